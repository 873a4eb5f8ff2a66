// Package serve is the studio's HTTP host.
package serve

import (
	"amrules/cmd/amrules/internal/studio"
	"amrules/engine"
)

// Server serves the studio of one folder.
type Server struct{ *studio.Studio }

// Open prepares a server that reads and writes in one folder, and nowhere else.
func Open(path string, language engine.Language) (*Server, error) {
	opened, err := studio.Open(path, language)
	return &Server{opened}, err
}
