package studio

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	wording "amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// call is one request of the page.
type call struct {
	ctx      context.Context
	body     []byte
	reply    *json.Encoder
	language engine.Language
}

// refusal is a failure that is told to the user in their language.
type refusal struct {
	text engine.Text
	args []string
}

func refuse(text engine.Text, args ...string) error { return &refusal{text, args} }

func (r *refusal) Error() string { return wording.Fill(r.text, engine.English, r.args...) }

// problem is what the page shows of a failure.
type problem struct {
	Message     string       `json:"message"`
	Diagnostics []diagnostic `json:"diagnostics,omitzero"`
}

func languageOf(r *http.Request) engine.Language {
	if r.URL.Query().Get("lang") == string(engine.French) {
		return engine.French
	}
	return engine.English
}

// serve answers a call. A mistake in a scenario is an ordinary answer; only a request that the page would never send
// gets an error status.
func serve(w http.ResponseWriter, r *http.Request, work func(*call) error) {
	body, err := io.ReadAll(r.Body)
	c := &call{r.Context(), body, json.NewEncoder(w), languageOf(r)}
	w.Header().Set("Content-Type", "application/json")
	if err == nil {
		err = work(c)
	}
	switch {
	case err == nil:
		return
	case errors.As(err, new(*http.MaxBytesError)):
		w.WriteHeader(http.StatusRequestEntityTooLarge)
		err = refuse(tooLarge)
	case errors.As(err, new(*json.SyntaxError)), errors.As(err, new(*json.UnmarshalTypeError)):
		w.WriteHeader(http.StatusBadRequest)
		err = refuse(badRequest)
	}
	_ = c.reply.Encode(map[string]*problem{"problem": problemOf(err, c.language)}) // the page may have gone
}

func problemOf(err error, language engine.Language) *problem {
	if err == nil {
		return nil
	}
	p := &problem{Message: err.Error()}
	if failure, ok := errors.AsType[*engine.Error](err); ok {
		p.Message, p.Diagnostics = hasErrors.In(language), diagnosticsOf(failure.Diagnostics, language)
	}
	if r, ok := errors.AsType[*refusal](err); ok {
		p.Message = wording.Fill(r.text, language, r.args...)
	}
	return p
}

type diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Width   int    `json:"width"`
	Warning bool   `json:"warning"`
	Message string `json:"message"`
}

func diagnosticsOf(found []engine.Diagnostic, language engine.Language) []diagnostic {
	list := []diagnostic{}
	for _, d := range found {
		if d.InOptions {
			d.File, d.Line = "", 0
		}
		list = append(list, diagnostic{d.File, d.Line, d.Column, d.Width, d.Warning, d.Sentence(language)})
	}
	return list
}
