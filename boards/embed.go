// Package boards embeds the built-in boards in the binary.
package boards

import "embed"

// Files holds the TOML files of this folder.
//
//go:embed *.toml
var Files embed.FS
