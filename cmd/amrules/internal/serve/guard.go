package serve

import (
	"net/http"
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
)

const (
	largestHeader  = 64 << 10
	largestRequest = 4 * workspace.LargestFile // JSON's escapes make a text longer
)

var (
	foreignRequest = text.New(
		"The studio answers only its own page. Type its address in the address bar.",
		"Le studio ne répond qu'à sa propre page. Saisissez son adresse dans la barre d'adresse.")
	otherFolder = text.New(
		"The studio at this address serves another folder than the one that this page shows. Reload the page.",
		"À cette adresse, le studio sert un autre dossier que celui de cette page. Rechargez la page.")
)

// guard lets through only what the studio's own page asks, or its user types in the address bar.
func guard(port int, next http.Handler) http.Handler {
	hosts := []string{"127.0.0.1:" + strconv.Itoa(port), "localhost:" + strconv.Itoa(port)}
	if port == 80 { // which browsers leave out
		hosts = append(hosts, "127.0.0.1", "localhost")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		isOtherHost := !slices.Contains(hosts, r.Host)               // another site's name, made to point here
		isJSON := r.Header.Get("Content-Type") == "application/json" // which no HTML form can send
		switch {
		case isOtherHost || isCrossOrigin(r):
			http.Error(w, foreignRequest.En+"\n"+foreignRequest.Fr, http.StatusForbidden)
		case r.Method == http.MethodPost && !isJSON:
			http.Error(w, text.BadRequest.In(languageOf(r)), http.StatusUnsupportedMediaType)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, largestRequest)
			next.ServeHTTP(w, r)
		}
	})
}

var crossOrigin = http.NewCrossOriginProtection()

// isCrossOrigin holds every request to the rule for those that write: another site has no business reading, either.
func isCrossOrigin(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	return crossOrigin.Check(&asPost) != nil
}

// ownFolderOnly refuses a page that was left open while a studio served another folder at the same address.
func (s *Server) ownFolderOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if id := r.URL.Query().Get("folder"); id != "" && id != s.storage.ID() {
			sendProblem(w, r, text.Refuse(otherFolder))
			return
		}
		next.ServeHTTP(w, r)
	})
}
