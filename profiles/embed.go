// Package profiles embeds the built-in scenarios in the binary.
package profiles

import "embed"

// Files holds the TOML files of this folder.
//
//go:embed *.toml
var Files embed.FS
