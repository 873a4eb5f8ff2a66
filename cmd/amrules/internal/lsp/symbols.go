package lsp

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"amrules/cmd/amrules/internal/disk"
	"amrules/engine"
	"amrules/validate"
)

// icons gives the protocol's nearest kind for the sorts of symbol. Any other is a value.
var icons = map[string]protocol.CompletionItemKind{
	"key": protocol.CompletionItemKindProperty, "keyword": protocol.CompletionItemKindKeyword,
	"function": protocol.CompletionItemKindFunction, "formula": protocol.CompletionItemKindFunction,
	"action": protocol.CompletionItemKindMethod, "field": protocol.CompletionItemKindField,
	"param": protocol.CompletionItemKindConstant, "variable": protocol.CompletionItemKindVariable,
	"local": protocol.CompletionItemKindVariable, "global": protocol.CompletionItemKindVariable,
	"moment": protocol.CompletionItemKindEvent, "file": protocol.CompletionItemKindFile,
}

var snippetEscapes = strings.NewReplacer(`\`, `\\`, `$`, `\$`)

func (s *server) complete(ctx context.Context, params *protocol.CompletionParams) ([]protocol.CompletionItem, error) {
	items, d := []protocol.CompletionItem{}, s.documents.at(params.TextDocument.URI)
	if !d.takesHelp() {
		return items, nil
	}
	line, column := d.lineAndColumn(params.Position)
	symbols, err := validate.Checker{Files: s.documents}.Complete(ctx, d.path, line, column)
	for i, symbol := range symbols {
		edit := &protocol.TextEdit{Range: d.rangeOf(symbol.Word), NewText: symbol.Insert + symbol.Closing}
		item := protocol.CompletionItem{
			Label: symbol.Name, Kind: cmp.Or(icons[symbol.Sort], protocol.CompletionItemKindValue), TextEdit: edit,
			SortText: protocol.NewOptional(fmt.Sprintf("%06d", i)), FilterText: protocol.NewOptional(symbol.Name),
		}
		if detail := symbol.Detail.In(s.Language); detail != "" {
			item.Detail = protocol.NewOptional(detail)
		}
		if len(symbol.Help) > 0 {
			item.Documentation = s.plainText(symbol.Help)
		}
		if s.takesSnippets && symbol.Closing != "" {
			item.InsertTextFormat = protocol.InsertTextFormatSnippet
			edit.NewText = snippetEscapes.Replace(symbol.Insert) + "$0" + snippetEscapes.Replace(symbol.Closing)
		}
		items = append(items, item)
	}
	return items, err
}

// plainText is not Markdown, so that whatever a file says stays text.
func (s *server) plainText(texts []engine.Text) *protocol.MarkupContent {
	lines := make([]string, len(texts))
	for i, text := range texts {
		lines[i] = text.In(s.Language)
	}
	return &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(lines, "\n")}
}

func (s *server) lookup(ctx context.Context, at protocol.TextDocumentPositionParams) (*engine.Symbol, error) {
	d := s.documents.at(at.TextDocument.URI)
	if !d.takesHelp() {
		return nil, nil
	}
	line, column := d.lineAndColumn(at.Position)
	return validate.Checker{Files: s.documents}.Lookup(ctx, d.path, line, column)
}

func (s *server) hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	symbol, err := s.lookup(ctx, params.TextDocumentPositionParams)
	if symbol == nil {
		return nil, err
	}
	return &protocol.Hover{
		Contents: s.plainText(append([]engine.Text{symbol.Heading}, symbol.Help...)),
		Range:    new(s.documents.at(params.TextDocument.URI).rangeOf(symbol.Word)),
	}, nil
}

// definition gives the declaration alone, since with several places an editor asks which is meant.
func (s *server) definition(ctx context.Context, params *protocol.DefinitionParams) (*protocol.Location, error) {
	symbol, err := s.lookup(ctx, params.TextDocumentPositionParams)
	if symbol == nil || symbol.Declaration == nil {
		return nil, err
	}
	at := *symbol.Declaration
	if open := s.documents[keyOf(at.File)]; open != nil {
		return &protocol.Location{URI: open.uri, Range: open.rangeOf(at)}, nil
	}
	if name, isBuiltin := strings.CutPrefix(at.File, "builtin:"); isBuiltin {
		if at.File, err = s.copyOf(name, at.Source); err != nil {
			return nil, err
		}
	}
	closed := &document{lines: strings.Split(at.Source, "\n")}
	return &protocol.Location{URI: uri.File(at.File), Range: closed.rangeOf(at)}, nil
}

// copyOf writes a built-in file for the editor to open. The copy is read-only, since changing it would change nothing.
// Its folder is named after its text, so that two versions of the program do not share it.
func (s *server) copyOf(name, text string) (path string, err error) {
	path = filepath.Join(s.Copies, fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))), filepath.FromSlash(name))
	if kept, err := os.ReadFile(path); err == nil && string(kept) == text {
		return path, nil
	}
	_ = os.Remove(path) // it is most likely not there; if it stays, writing says why
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	if err := disk.Write(disk.System, path, []byte(text)); err != nil {
		return "", err
	}
	return path, os.Chmod(path, 0o444)
}
