package lsp

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"
	"testing/fstest"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"amrules/engine"
	"amrules/validate"
)

// document is a text that the editor has open. An edit makes a new one.
type document struct {
	uri     uri.URI
	path    string
	version int32
	text    string
	lines   []string
	isOurs  bool
	report  atomic.Pointer[validate.Report] // that of its latest check, if there has been one
}

// documents holds the open texts, by the key of their path. It is also the disk, as it will be once they are saved.
type documents map[string]*document

// keyOf is the same for all the ways of writing one path.
func keyOf(path string) string {
	path = filepath.Clean(filepath.FromSlash(path))
	if runtime.GOOS == "windows" {
		return strings.ToLower(path)
	}
	return path
}

// pathOf gives a text that has never been saved a place in the current folder, where it finds the built-in files.
func pathOf(address uri.URI) string {
	if address.IsFile() {
		return filepath.Clean(address.FsPath())
	}
	path, _ := filepath.Abs(strings.TrimSuffix(uri.Basename(address), ".toml") + ".unsaved.toml")
	return path
}

func (d documents) at(address uri.URI) *document { return d[keyOf(pathOf(address))] }

// Open takes paths as the system writes them, since a scenario may name any file.
func (d documents) Open(name string) (fs.File, error) {
	if open := d[keyOf(name)]; open != nil {
		return fstest.MapFS{"text": {Data: []byte(open.text)}}.Open("text")
	}
	return os.Open(name)
}

// Stat does not open a file on disk, which for a pipe would wait for ever.
func (d documents) Stat(name string) (fs.FileInfo, error) {
	if open := d[keyOf(name)]; open != nil {
		return fstest.MapFS{"text": {Data: []byte(open.text)}}.Stat("text")
	}
	return os.Stat(name)
}

func (s *server) didOpen(params *protocol.DidOpenTextDocumentParams) {
	opened := params.TextDocument
	s.keep(opened.URI, opened.Version, opened.Text, opened.LanguageID == "amrules")
	s.checkFully()
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) {
	last := s.documents.at(params.TextDocument.URI)
	for _, change := range params.ContentChanges {
		if whole, ok := change.(*protocol.TextDocumentContentChangeWholeDocument); ok && last != nil {
			// A file stays ours while the line that showed it to be is being rewritten.
			s.keep(last.uri, params.TextDocument.Version, whole.Text, last.isOurs)
		}
	}
	s.checker.start(maps.Clone(s.documents), last, false)
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) {
	delete(s.documents, keyOf(pathOf(params.TextDocument.URI)))
	s.checkFully()
}

func (s *server) checkFully() { s.checker.start(maps.Clone(s.documents), nil, true) }

func (s *server) keep(address uri.URI, version int32, text string, isOurs bool) {
	d := &document{uri: address, path: pathOf(address), version: version, text: text, lines: lineEnd.Split(text, -1)}
	d.isOurs = strings.EqualFold(filepath.Ext(d.path), ".toml") && (isOurs || looksLikeOurs(d.lines))
	s.documents[keyOf(d.path)] = d
}

var (
	lineEnd = regexp.MustCompile(`\r\n|\r|\n`)
	// An editor sends every TOML file. These match lines that ours have, above their first table or anywhere.
	ourOpening = regexp.MustCompile(`^\s*(#.*\bamrules\b|(extends|rules|fits|board)\s*=\s*["'“«]|(fits|cells)\s*=)`)
	ourTable   = regexp.MustCompile(`^\s*\[(\[(cells|patch)\]|actions\.(turn|round)\]|entities\.player\b|formulas\])`)
)

func looksLikeOurs(lines []string) bool {
	isAtTop := true
	for _, line := range lines {
		line = strings.TrimPrefix(line, byteOrderMark)
		isAtTop = isAtTop && !strings.HasPrefix(strings.TrimSpace(line), "[")
		if isAtTop && ourOpening.MatchString(line) || ourTable.MatchString(line) {
			return true
		}
	}
	return false
}

// takesHelp is also true of a file that says nothing yet, and may become ours.
func (d *document) takesHelp() bool {
	return d != nil && (d.isOurs || filepath.Ext(d.path) == ".toml" && !strings.ContainsAny(d.text, "=["))
}

// The engine counts lines and characters from 1, and does not count a byte order mark. The protocol counts lines and
// UTF-16 units from 0.

const byteOrderMark = "\ufeff"

// markWidth is 1 for a line that starts with a byte order mark.
func (d *document) markWidth(line uint32) uint32 {
	if line == 0 && strings.HasPrefix(d.text, byteOrderMark) {
		return 1
	}
	return 0
}

func (d *document) lineAndColumn(at protocol.Position) (line, column int) {
	if int(at.Line) >= len(d.lines) {
		return len(d.lines) + 1, 1
	}
	units := utf16.Encode([]rune(d.lines[at.Line]))
	before := utf16.Decode(units[:min(int(at.Character), len(units))])
	return int(at.Line) + 1, len(before) - int(d.markWidth(at.Line)) + 1
}

func (d *document) position(line, column int) protocol.Position {
	at := protocol.Position{Line: uint32(max(0, min(line, len(d.lines))-1))}
	runes := []rune(d.lines[at.Line])
	at.Character = uint32(len(utf16.Encode(runes[:min(len(runes), max(0, column-1)+int(d.markWidth(at.Line)))])))
	return at
}

func (d *document) rangeOf(at engine.Place) protocol.Range {
	return protocol.Range{Start: d.position(at.Line, at.Column), End: d.position(at.EndLine, at.EndColumn)}
}
