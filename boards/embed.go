// Package boards embeds the built-in boards in the binary.
package boards

import "embed"

// Files holds the boards of this folder.
//
//go:embed *.toml *.txt
var Files embed.FS
