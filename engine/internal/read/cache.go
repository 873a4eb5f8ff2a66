package read

import (
	"bytes"
	"sync"

	"amrules/engine/internal/diag"
)

// builtinTrees holds a *Document for the Location of each built-in file that has been parsed. An editor loads the same
// rules at each keystroke, and parsing them would take most of its time.
var builtinTrees sync.Map

// parseTOML gives a document that is the caller's own to change.
func parseTOML(where Location, data []byte) (*Document, *diag.Problem) {
	// A save holds the built-in files of its day, which may not be those of this program.
	if kept, ok := builtinTrees.Load(where); ok && bytes.Equal(kept.(*Document).data, data) {
		return &Document{where, kept.(*Document).Root.Copy(), data}, nil
	}
	root, problem := Parse(&diag.File{Name: where.String(), Text: Decode(data)})
	if where.Builtin != "" && problem == nil {
		builtinTrees.Store(where, &Document{where, root.Copy(), data})
	}
	return &Document{where, root, data}, problem
}
