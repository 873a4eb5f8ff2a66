package studio

import (
	"crypto/rand"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
)

// The folder also holds the editor's bundle, if `make build` has made it.
//
//go:embed web
var web embed.FS

const editorBundle = "web/editor.bundle.js"

var index = template.Must(template.ParseFS(web, "web/index.html"))

func (s *Studio) page(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text() // for the styles that the editor makes
	w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-"+nonce+"'; "+
		"img-src 'self' data:; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	page := map[string]string{
		"Nonce": nonce, "Language": string(s.language), "Folder": s.folder.root.Name(), "FolderID": s.folder.id(),
	}
	if _, err := fs.Stat(web, editorBundle); err == nil {
		page["Editor"] = "/" + editorBundle
	}
	_ = index.Execute(w, page) // the browser may have gone
}

// assets names their types itself, since the Windows registry may call a script plain text.
func assets() http.Handler {
	types := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		kind, served := types[path.Ext(r.URL.Path)]
		if !served {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		http.ServeFileFS(w, r, web, r.URL.Path)
	})
}
