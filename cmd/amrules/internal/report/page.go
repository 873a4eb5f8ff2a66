package report

import (
	_ "embed" // for the page
	"html/template"
	"io"
)

//go:embed page.html
var page string

// WriteHTML writes the report as one page that needs no network, and runs no script.
func (r *Report) WriteHTML(out io.Writer) error {
	return template.Must(template.New("").Parse(page)).Execute(out, r)
}
