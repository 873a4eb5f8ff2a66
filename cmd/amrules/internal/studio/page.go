package studio

import (
	"crypto/rand"
	"net/http"
	"path"
	"strings"

	"amrules/cmd/amrules/internal/web"
)

func (s *Studio) page(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text() // for the styles that the editor makes
	w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-"+nonce+"'; "+
		"img-src 'self' data:; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	page := web.StudioPage{Nonce: nonce, Language: string(s.language), Folder: s.folder.root.Name(), FolderID: s.folder.id()}
	_ = page.Write(w) // the browser may have gone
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
		http.ServeFileFS(w, r, web.Files, strings.TrimPrefix(r.URL.Path, web.Prefix))
	})
}
