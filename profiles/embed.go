// Package profiles embeds the built-in scenarios in the binary.
package profiles

import "embed"

// Files holds the TOML files of this folder and of lessons.
//
//go:embed *.toml lessons/*.toml
var Files embed.FS
