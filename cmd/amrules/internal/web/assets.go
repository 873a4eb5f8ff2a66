package web

import (
	"net/http"
	"path"
	"strings"
)

// assetTypes are listed here because the Windows registry may call a script plain text.
var assetTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

// ServeAsset serves the scripts and styles under [Prefix], for the studio and for a class.
func ServeAsset(w http.ResponseWriter, r *http.Request) {
	mediaType, isServed := assetTypes[path.Ext(r.URL.Path)]
	if !isServed {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
	http.ServeFileFS(w, r, Files, strings.TrimPrefix(r.URL.Path, Prefix))
}
