// Package web holds the pages that run in a browser: their scripts, styles and texts. They are embedded, so that the
// program needs no file beside it. A page only draws: all that it shows is worked out, worded and filtered in Go.
package web

import (
	"embed"
	"html/template"
	"io"
	"io/fs"
	"sync"
)

// The folder also holds the editor's bundle, if `make build` has made it.
//
//go:embed static
var embedded embed.FS

// Prefix is the path under which the pages expect to find [Files].
const Prefix = "/web/"

const editorBundle = "editor.bundle.js"

// Files holds what the pages load.
var Files, _ = fs.Sub(embedded, "static") // it fails only for a name that is not valid

var studioTemplate = template.Must(template.ParseFS(Files, "index.html"))

// StudioPage is what the studio's page must know before its first call.
type StudioPage struct {
	Nonce    string // lets the editor make its styles under a content security policy
	Language string // until the user chooses one
	Folder   string // the name of the workspace
	FolderID string
}

// Editor gives the address of the editor's bundle. It is empty if the program was built without npm.
func (StudioPage) Editor() string {
	if _, err := fs.Stat(Files, editorBundle); err != nil {
		return ""
	}
	return Prefix + editorBundle
}

// Write gives the page's HTML.
func (page StudioPage) Write(w io.Writer) error { return studioTemplate.Execute(w, page) }

// ClassPage is what the page of a class must know before its first call.
type ClassPage struct {
	Language string // the class's own
	View     string // "student", "teacher" or "projector"
}

var classTemplate = sync.OnceValues(func() (*template.Template, error) { return template.ParseFS(Files, "class.html") })

// Write gives the page's HTML.
func (page ClassPage) Write(w io.Writer) error {
	parsed, err := classTemplate()
	if err != nil {
		return err
	}
	return parsed.Execute(w, page)
}
