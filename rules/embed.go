// Package rules embeds the rules of the built-in games in the binary.
package rules

import "embed"

// Files holds the TOML files of this folder.
//
//go:embed *.toml
var Files embed.FS
