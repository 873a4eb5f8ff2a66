// Package profiles embeds the built-in scenarios in the binary.
package profiles

import "embed"

// Files holds the TOML files of this folder, of lessons and of policies.
//
//go:embed *.toml */*.toml
var Files embed.FS
