package lsp

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"amrules/engine"
	"amrules/validate"
)

// pause lets a burst of keystrokes end before the files are checked.
const pause = 40 * time.Millisecond

// checker checks the open files in the background. Any of them may build on the one that changed, so it checks all.
type checker struct {
	session  context.Context
	conn     jsonrpc2.Conn
	language engine.Language
	cancel   context.CancelFunc // ends the latest run

	running sync.Mutex       // held by a run, so that an older one never publishes after a newer one
	shown   map[uri.URI]bool // the files that have had diagnostics published
}

func (c *checker) stop() {
	if c.cancel != nil {
		c.cancel()
	}
}

// start replaces any run under way. The file that was edited, if any, goes first. Trial games come last.
func (c *checker) start(open documents, edited *document, withTrials bool) {
	c.stop()
	ctx, cancel := context.WithCancel(c.session)
	c.cancel = cancel
	var ours []*document
	for _, key := range slices.Sorted(maps.Keys(open)) {
		if d := open[key]; d.isOurs && edited != nil && d.path == edited.path {
			ours = slices.Insert(ours, 0, d)
		} else if d.isOurs {
			ours = append(ours, d)
		}
	}
	time.AfterFunc(pause, func() {
		c.running.Lock()
		defer c.running.Unlock()
		for address := range c.shown {
			if open.at(address) == nil && ctx.Err() == nil {
				c.publish(&protocol.PublishDiagnosticsParams{URI: address, Diagnostics: []protocol.Diagnostic{}})
				delete(c.shown, address)
			}
		}
		for _, d := range ours {
			c.check(ctx, open, d, true)
		}
		for i := 0; withTrials && i < len(ours); i++ {
			c.check(ctx, open, ours[i], false)
		}
	})
}

func (c *checker) check(ctx context.Context, open documents, d *document, static bool) {
	defer func() {
		if failure := recover(); failure != nil { // the user's other files still deserve help
			what := fmt.Sprint(d.path, ": ", failure)
			c.notify("window/logMessage", &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: what})
		}
	}()
	report, err := open.check(ctx, d, static)
	if err != nil {
		return
	}
	d.report.Store(&report)
	found := []protocol.Diagnostic{}
	for _, diagnostic := range report.Diagnostics {
		if other := open[keyOf(diagnostic.File)]; other == d || other == nil || !diagnostic.Warning {
			found = append(found, d.diagnostic(diagnostic, c.language))
		}
	}
	if c.shown == nil {
		c.shown = map[uri.URI]bool{}
	}
	c.shown[d.uri] = true
	version := protocol.NewOptional(d.version)
	c.publish(&protocol.PublishDiagnosticsParams{URI: d.uri, Version: version, Diagnostics: found})
}

func (c *checker) publish(params *protocol.PublishDiagnosticsParams) {
	c.notify("textDocument/publishDiagnostics", params)
}

func (c *checker) notify(method string, params any) {
	_ = c.conn.Notify(c.session, method, params) // if the editor has gone, the session is ending
}

// check reports on one file. A board may need the kinds of a profile that uses it, so it is checked with those open.
func (open documents) check(ctx context.Context, d *document, static bool) (validate.Report, error) {
	paths := []string{d.path}
	isBoard := engine.Describe(d.path, open).Role == engine.BoardFile
	for _, other := range open {
		if isBoard && other.isOurs {
			paths = append(paths, other.path)
		}
	}
	report, err := validate.Checker{Files: open, Static: static || isBoard}.Check(ctx, paths...)
	if isBoard {
		isElsewhere := func(found engine.Diagnostic) bool { return !d.is(found.File) }
		report.Diagnostics = slices.DeleteFunc(report.Diagnostics, isElsewhere)
	}
	return report, err
}

func (d *document) is(path string) bool { return keyOf(path) == keyOf(d.path) }

var namesAnotherFile = regexp.MustCompile(`^\W*(extends|rules|fits|include|board)\s*=`)

// diagnostic places a problem. One that is in another file is shown on the line that brings other files in.
func (d *document) diagnostic(found engine.Diagnostic, language engine.Language) protocol.Diagnostic {
	shown := protocol.Diagnostic{
		Severity: protocol.DiagnosticSeverityError, Code: protocol.String(found.Code),
		Source: protocol.NewOptional("amrules"), Message: protocol.String(found.Sentence(language)),
	}
	if found.Warning {
		shown.Severity = protocol.DiagnosticSeverityWarning
	}
	if d.is(found.File) {
		shown.Range = protocol.Range{
			Start: d.position(found.Line, found.Column), End: d.position(found.Line, found.Column+found.Width),
		}
		return shown
	}
	line := max(0, slices.IndexFunc(d.lines, namesAnotherFile.MatchString)) + 1
	shown.Range = protocol.Range{Start: d.position(line, 1), End: d.position(line, len(d.lines[line-1])+1)}
	place := fmt.Sprintf("%s:%d: ", filepath.Base(found.File), found.Line)
	shown.Message = protocol.String(place + found.Sentence(language))
	if filepath.IsAbs(found.File) && found.Line > 0 {
		start := protocol.Position{Line: uint32(found.Line - 1)}
		shown.RelatedInformation = []protocol.DiagnosticRelatedInformation{{
			Location: protocol.Location{URI: uri.File(found.File), Range: protocol.Range{Start: start, End: start}},
			Message:  found.Sentence(language),
		}}
	}
	return shown
}

// codeActions offers the fixes of the problems that are on some lines.
func (s *server) codeActions(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	actions, d := []protocol.CodeAction{}, s.documents.at(params.TextDocument.URI)
	only := params.Context.Only
	if d == nil || !d.isOurs || len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
		return actions, nil
	}
	report := d.report.Load() // some editors ask each time that the cursor moves
	if report == nil {
		fresh, err := s.documents.check(ctx, d, true)
		if err != nil {
			return nil, err
		}
		report = &fresh
	}
	for _, found := range report.Diagnostics {
		shown := d.diagnostic(found, s.Language)
		isAsked := params.Range.Start.Line <= shown.Range.Start.Line && shown.Range.Start.Line <= params.Range.End.Line
		for i, fix := range report.Fixes[found] {
			if !isAsked || !d.is(fix.Place.File) {
				continue
			}
			edits := map[uri.URI][]protocol.TextEdit{d.uri: {{Range: d.rangeOf(fix.Place), NewText: fix.Text}}}
			actions = append(actions, protocol.CodeAction{
				Title: fix.Title.In(s.Language), Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(i == 0),
				Diagnostics: []protocol.Diagnostic{shown}, Edit: &protocol.WorkspaceEdit{Changes: edits},
			})
		}
	}
	return actions, nil
}
