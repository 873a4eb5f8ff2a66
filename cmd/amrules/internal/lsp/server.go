// Package lsp is the language server: it carries the language service of package validate to a text editor, by the
// Language Server Protocol. It keeps the texts that the editor has open, and converts positions and addresses. All that
// it says of a file comes from validate.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"amrules/engine"
)

// Options is what the command line says.
type Options struct {
	Language engine.Language
	// FollowEditor has the editor's own language, if it tells it, replace Language.
	FollowEditor bool
	Version      string
	// Copies is the folder in which built-in files are written, for the editor to open.
	Copies string
}

// ErrNoShutdown tells that the editor asked the server to exit without first shutting it down.
var ErrNoShutdown = errors.New("exit came before shutdown")

// server handles one message at a time, in order. Only checking goes on in the background.
type server struct {
	Options
	conn      jsonrpc2.Conn
	documents documents
	checker   *checker // nil until the editor has initialized the server

	takesSnippets, watchesFiles bool
	isShutDown                  bool
	exit                        context.CancelCauseFunc
}

// Serve answers an editor until it asks the server to exit, closes the stream, or ctx ends.
func Serve(ctx context.Context, stream io.ReadWriteCloser, options Options) error {
	ctx, exit := context.WithCancelCause(ctx)
	defer exit(nil)
	s := &server{Options: options, documents: documents{}, exit: exit}
	s.conn = jsonrpc2.NewConn(jsonrpc2.NewStream(stream), jsonrpc2.WithCodec(codec{}))
	s.conn.Go(ctx, s.handler(ctx))
	select {
	case <-ctx.Done():
		if cause := context.Cause(ctx); errors.Is(cause, ErrNoShutdown) {
			return cause
		}
		return nil
	case <-s.conn.Done():
		return s.conn.Err()
	}
}

// codec knows the protocol's unions of types, which plain JSON decoding does not.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

type method func(ctx context.Context, params []byte) (any, error)

func request[Params, Result any](answer func(context.Context, *Params) (Result, error)) method {
	return func(ctx context.Context, raw []byte) (any, error) {
		var params Params
		if err := protocol.Unmarshal(raw, &params); err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
		}
		return answer(ctx, &params)
	}
}

func notification[Params any](heed func(*Params)) method {
	return request(func(_ context.Context, params *Params) (*struct{}, error) {
		heed(params)
		return nil, nil
	})
}

// signal makes a method that reads no params, and has no result.
func signal(heed func()) method {
	return func(context.Context, []byte) (any, error) {
		heed()
		return nil, nil
	}
}

// handler routes messages. What it starts in the background ends with the session's context.
func (s *server) handler(session context.Context) jsonrpc2.Handler {
	methods := map[string]method{
		"initialize": request(func(_ context.Context, p *protocol.InitializeParams) (any, error) {
			return s.initialize(session, p), nil
		}),
		"initialized": signal(func() { s.watchFiles(session) }),
		"shutdown":    signal(s.shutDown),
		"exit":        signal(s.leave),

		"textDocument/didOpen":            notification(s.didOpen),
		"textDocument/didChange":          notification(s.didChange),
		"textDocument/didClose":           notification(s.didClose),
		"textDocument/didSave":            signal(s.checkFully),
		"workspace/didChangeWatchedFiles": signal(s.checkFully),

		"textDocument/completion": request(s.complete),
		"textDocument/hover":      request(s.hover),
		"textDocument/definition": request(s.definition),
		"textDocument/codeAction": request(s.codeActions),
	}
	return func(ctx context.Context, message *jsonrpc2.Request) (result any, err error) {
		defer func() {
			if failure := recover(); failure != nil { // the user's other files still deserve help
				err = jsonrpc2.NewError(jsonrpc2.InternalError, fmt.Sprint(failure))
			}
			if !message.IsCall() { // a notification has no answer, and an error would end the connection
				result, err = nil, nil
			}
		}()
		switch name := message.Method(); {
		case s.checker == nil && name != "initialize" && name != "exit":
			return nil, jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "not initialized")
		case s.isShutDown && name != "exit", s.checker != nil && name == "initialize":
			return nil, jsonrpc2.ErrInvalidRequest
		case methods[name] == nil:
			return nil, jsonrpc2.ErrMethodNotFound
		default:
			return methods[name](ctx, message.Params())
		}
	}
}

func (s *server) initialize(session context.Context, params *protocol.InitializeParams) *protocol.InitializeResult {
	if params.Locale != nil && *params.Locale != "" && s.FollowEditor {
		s.Language = engine.English
		if strings.HasPrefix(strings.ToLower(*params.Locale), "fr") {
			s.Language = engine.French
		}
	}
	if can := params.Capabilities.TextDocument; can != nil && can.Completion != nil {
		item := can.Completion.CompletionItem
		s.takesSnippets = item != nil && isSet(item.SnippetSupport)
	}
	if can := params.Capabilities.Workspace; can != nil && can.DidChangeWatchedFiles != nil {
		s.watchesFiles = isSet(can.DidChangeWatchedFiles.DynamicRegistration)
	}
	s.checker = &checker{session: session, conn: s.conn, language: s.Language}
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "amrules", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: protocol.Boolean(true),
			},
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{".", `"`, "'", "{", "["}},
			HoverProvider:      protocol.Boolean(true),
			DefinitionProvider: protocol.Boolean(true),
			CodeActionProvider: protocol.Boolean(true),
		},
	}
}

func isSet(flag *bool) bool { return flag != nil && *flag }

// watchFiles asks to hear of the parents and the boards that other programs change.
func (s *server) watchFiles(session context.Context) {
	if !s.watchesFiles {
		return
	}
	params := &protocol.RegistrationParams{Registrations: []protocol.Registration{{
		ID: "files", Method: "workspace/didChangeWatchedFiles",
		RegisterOptions: protocol.LSPAny(`{"watchers": [{"globPattern": "**/*.{toml,csv,tsv,txt,xlsx}"}]}`),
	}}}
	// The answer can be read only once this message has been handled. If it is a refusal, edits and saves still count.
	go func() { _, _ = s.conn.Call(session, "client/registerCapability", params, nil) }()
}

func (s *server) shutDown() {
	s.isShutDown = true
	s.checker.stop()
}

func (s *server) leave() {
	if s.isShutDown {
		s.exit(nil)
	} else {
		s.exit(ErrNoShutdown)
	}
}
