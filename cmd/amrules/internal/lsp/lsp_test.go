package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"go.lsp.dev/uri"

	"amrules/engine"
)

// editor speaks the protocol as plain JSON, so that the tests do not share the server's library.
type editor struct {
	*testing.T
	folder   string
	stream   net.Conn
	messages chan message
	ended    chan error
	lastID   int
	texts    map[string]string
	shown    map[string][]problem // by file name
}

type object = map[string]any

type message struct {
	ID     any
	Method string
	Params struct {
		URI         string
		Diagnostics []problem
	}
	Result json.RawMessage
	Error  struct{ Code int }
}

type span struct{ Start, End struct{ Line, Character int } }

type problem struct {
	Range         span
	Severity      int
	Code, Message string
}

type edit struct {
	Range   span
	NewText string
}

func connect(t *testing.T, options Options) *editor {
	t.Parallel()
	near, far := net.Pipe()
	e := &editor{
		T: t, folder: filepath.Join(t.TempDir(), "mes scénarios #1"), stream: near,
		messages: make(chan message, 1000), ended: make(chan error, 1),
		texts: map[string]string{}, shown: map[string][]problem{},
	}
	e.must(os.Mkdir(e.folder, 0o755))
	options.Copies = filepath.Join(e.folder, "copies")
	go func() { e.ended <- Serve(t.Context(), far, options) }()
	go func() {
		for reader := bufio.NewReader(near); ; {
			header, _ := textproto.NewReader(reader).ReadMIMEHeader()
			length, _ := strconv.Atoi(header.Get("Content-Length"))
			var next message
			if json.NewDecoder(io.LimitReader(reader, int64(length))).Decode(&next) != nil {
				return
			}
			e.messages <- next
		}
	}()
	t.Cleanup(func() { _ = near.Close() })
	return e
}

// start connects an editor whose language is French.
func start(t *testing.T) *editor {
	e := connect(t, Options{Language: engine.English, FollowEditor: true})
	snippets := object{"textDocument": object{"completion": object{"completionItem": object{"snippetSupport": true}}}}
	e.call("initialize", object{"locale": "fr-CA", "capabilities": snippets}, nil)
	e.notify("initialized", object{})
	return e
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) send(fields object) {
	fields["jsonrpc"] = "2.0"
	body, _ := json.Marshal(fields)
	_, err := fmt.Fprintf(e.stream, "Content-Length: %d\r\n\r\n%s", len(body), body)
	e.must(err)
}

func (e *editor) notify(method string, params object) {
	e.send(object{"method": method, "params": params})
}

func (e *editor) receive() message {
	e.Helper()
	select {
	case next := <-e.messages:
		if next.Method == "textDocument/publishDiagnostics" {
			e.shown[filepath.Base(pathIn(next.Params.URI))] = next.Params.Diagnostics
		}
		return next
	case <-time.After(time.Minute):
		e.Fatalf("the server says no more; it has shown %+v", e.shown)
		return message{}
	}
}

// call gives the code of the error, or 0.
func (e *editor) call(method string, params object, result any) int {
	e.Helper()
	e.lastID++
	e.send(object{"id": e.lastID, "method": method, "params": params})
	for {
		if reply := e.receive(); reply.Method == "" && reply.ID == float64(e.lastID) {
			if result != nil {
				e.must(json.Unmarshal(reply.Result, result))
			}
			return reply.Error.Code
		}
	}
}

func pathIn(address string) string { return uri.MustParse(address).FsPath() }

func (e *editor) document(name string) object {
	path := "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(e.folder, name)), "/")
	return object{"uri": (&url.URL{Scheme: "file", Path: path}).String(), "version": 1, "languageId": "toml", "text": e.texts[name]}
}

func (e *editor) write(name, text string) {
	_, isOpen := e.texts[name]
	e.texts[name] = text
	if isOpen {
		e.notify("textDocument/didChange", object{"textDocument": e.document(name), "contentChanges": []object{{"text": text}}})
	} else {
		e.notify("textDocument/didOpen", object{"textDocument": e.document(name)})
	}
}

// expect waits until a file shows problems with these codes.
func (e *editor) expect(name string, codes ...string) []problem {
	e.Helper()
	for e.shown[name] == nil || !slices.EqualFunc(e.shown[name], codes, func(p problem, code string) bool { return p.Code == code }) {
		e.receive()
	}
	return e.shown[name]
}

// after is the position that follows the first place where a file has some words.
func (e *editor) after(name, words string) object {
	before, _, _ := strings.Cut(e.texts[name], words)
	lines := strings.Split(before+words, "\n")
	position := object{"line": len(lines) - 1, "character": len(utf16.Encode([]rune(lines[len(lines)-1])))}
	return object{"textDocument": e.document(name), "position": position}
}

// split cuts a text around a span that is within one line.
func split(text string, at span) (before, inside, after string) {
	lines := strings.SplitAfter(text, "\n")
	units := utf16.Encode([]rune(lines[at.Start.Line]))
	return strings.Join(lines[:at.Start.Line], "") + string(utf16.Decode(units[:at.Start.Character])),
		string(utf16.Decode(units[at.Start.Character:at.End.Character])),
		string(utf16.Decode(units[at.End.Character:])) + strings.Join(lines[at.Start.Line+1:], "")
}

func (e edit) appliedTo(text string) string {
	before, _, after := split(text, e.Range)
	return before + e.NewText + after
}

func TestAMistakeIsUnderlinedAndFixed(t *testing.T) {
	e := start(t)
	for name, c := range map[string][3]string{
		"été.toml": {"extends = 'socialiste'\r\n\r\n[formulas]\r\nrent = '/* é\u00a0😀 */ player.csah / 100'\r\n", "csah", "cash"},
		"bom.toml": {"\ufeffextends = 'socialsite'\r\n", "'socialsite'", "'socialiste'"},
	} {
		e.write(name, c[0])
		for len(e.shown[name]) == 0 {
			e.receive()
		}
		found := e.shown[name][0]
		if _, underlined, _ := split(c[0], found.Range); underlined != c[1] || !strings.Contains(found.Message, "vouliez-vous") {
			t.Errorf("%q is underlined, with %+v", underlined, found)
		}
		var actions []struct {
			Edit struct{ Changes map[string][]edit }
		}
		params := object{"textDocument": e.document(name), "context": object{"diagnostics": []object{}}, "range": object{
			"start": e.after(name, c[1])["position"], "end": e.after(name, c[1])["position"],
		}}
		e.call("textDocument/codeAction", params, &actions)
		if len(actions) != 1 {
			t.Fatalf("the fixes are %+v", actions)
		}
		for address, edits := range actions[0].Edit.Changes {
			e.write(filepath.Base(pathIn(address)), edits[0].appliedTo(c[0]))
		}
		if want := strings.Replace(c[0], c[1], c[2], 1); e.texts[name] != want {
			t.Errorf("the fix gives %q", e.texts[name])
		}
		e.expect(name)
	}
}

func TestCompletionHoverAndDefinition(t *testing.T) {
	e := start(t)
	const text = "extends = 'socialiste'\r\n[[events]]\r\non = 'turn_end'\r\n" +
		"steps = [{ say = \"Été 😀 : {buyback} {me} {player.ca\r\n"
	e.write("a.toml", text)
	for _, c := range [][3]string{{"player.ca", "cash", "{player.cash\r\n"}, {"{me", "mean", "{mean($0)}"}} {
		var items []struct {
			Label    string
			TextEdit edit
		}
		e.call("textDocument/completion", e.after("a.toml", c[0]), &items)
		written := ""
		for _, item := range items {
			if item.Label == c[1] {
				written = item.TextEdit.appliedTo(text)
			}
		}
		if !strings.Contains(written, c[2]) {
			t.Errorf("after %s, %s gives %q", c[0], c[1], written)
		}
	}

	var hover struct {
		Contents struct{ Value string }
		Range    span
	}
	e.call("textDocument/hover", e.after("a.toml", "{buy"), &hover)
	if _, word, _ := split(text, hover.Range); word != "buyback" || !strings.Contains(hover.Contents.Value, "l'État rembourse") {
		t.Errorf("%q is explained as %+v", word, hover)
	}

	for range 2 { // the second time, the copy is there already
		var location struct {
			URI   string
			Range span
		}
		e.call("textDocument/definition", e.after("a.toml", "{buy"), &location)
		copied, err := os.ReadFile(pathIn(location.URI))
		e.must(err)
		if _, word, _ := split(string(copied), location.Range); word != "buyback" {
			t.Errorf("%+v leads to %q", location, word)
		}
	}
}

func TestAFileFollowsItsUnsavedParent(t *testing.T) {
	e := start(t)
	const parent = "extends = 'socialiste'\n"
	e.must(os.WriteFile(filepath.Join(e.folder, "père.toml"), []byte(parent), 0o644))
	e.write("fils.toml", "# Le fils\nextends = 'père'\nformulas.rent = 'inherited + prime'\n")
	e.expect("fils.toml", "unknown-name")

	e.write("père.toml", parent+"params.prime = { type = 'money', default = 5 }\nignore = ['unused-param']\n")
	e.expect("fils.toml")
	var location struct{ URI string }
	e.call("textDocument/definition", e.after("fils.toml", "pri"), &location)
	if filepath.Base(pathIn(location.URI)) != "père.toml" {
		t.Errorf("the param is declared in %s", location.URI)
	}

	e.write("père.toml", parent+"params = \n")
	if found := e.expect("fils.toml", "toml-syntax")[0]; found.Range.Start.Line != 1 || !strings.HasPrefix(found.Message, "père.toml:2") {
		t.Errorf("the parent's error is shown as %+v", found)
	}

	e.notify("textDocument/didClose", object{"textDocument": e.document("père.toml")})
	e.expect("père.toml")
	e.expect("fils.toml", "unknown-name")
}

func TestTrialGamesArePlayedOnSaving(t *testing.T) {
	e := start(t)
	e.write("a.toml", "extends = 'socialiste'\n")
	e.expect("a.toml")
	e.write("a.toml", "extends = 'socialiste'\nmax_rounds = 3\n")
	e.notify("textDocument/didSave", object{"textDocument": e.document("a.toml")})
	if found := e.expect("a.toml", "rarely-ends")[0]; found.Severity != 2 {
		t.Errorf("the warning is shown as %+v", found)
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	e := start(t)
	e.write("Cargo.toml", "[package]\nname = 'x'\n[patch.crates-io]\nrules = 'y'\n[broken\n")
	e.write("new.toml", "ext")
	e.write("z.toml", "extends = 'socialiste'\n")
	e.expect("z.toml")
	var forCargo, forNew []object
	e.call("textDocument/completion", e.after("Cargo.toml", "[bro"), &forCargo)
	e.call("textDocument/completion", e.after("new.toml", "ext"), &forNew)
	if len(e.shown) != 1 || len(forCargo) != 0 || len(forNew) == 0 {
		t.Errorf("%+v is shown, with %d and %d completions", e.shown, len(forCargo), len(forNew))
	}
}

func TestTheServerKeepsToItsLifeCycle(t *testing.T) {
	e := connect(t, Options{Language: engine.English})
	e.write("early.toml", "extends = 'nothing'")
	codes := []int{
		e.call("textDocument/hover", e.after("early.toml", "ext"), nil),
		e.call("initialize", object{"locale": "fr", "capabilities": object{}}, nil),
		e.call("textDocument/rename", object{}, nil),
		e.call("textDocument/hover", object{"position": "nowhere"}, nil),
		e.call("textDocument/hover", e.after("early.toml", "ext"), nil),
	}
	e.notify("$/cancelRequest", object{"id": 1})
	e.write("a.toml", "extends = 'socialiste'\nmax_round = 1")
	if found := e.expect("a.toml", "unknown-key")[0]; !strings.Contains(found.Message, "did you mean") {
		t.Errorf("the language of the command line gave way: %s", found.Message)
	}
	far := object{"textDocument": e.document("a.toml"), "position": object{"line": 99, "character": 99}}
	codes = append(codes, e.call("textDocument/completion", far, nil), e.call("shutdown", nil, nil), e.call("shutdown", nil, nil))
	if want := []int{-32002, 0, -32601, -32602, 0, 0, 0, -32600}; !slices.Equal(codes, want) {
		t.Errorf("the answers have the codes %v, want %v", codes, want)
	}
	e.notify("exit", nil)
	e.must(<-e.ended)
}

func TestExitWithoutShutdownFails(t *testing.T) {
	e := start(t)
	e.notify("exit", nil)
	if err := <-e.ended; !errors.Is(err, ErrNoShutdown) {
		t.Errorf("the server ended with %v", err)
	}
}

func TestTheServerEndsWithItsEditor(t *testing.T) {
	e := start(t)
	e.must(e.stream.Close())
	e.must(<-e.ended)
}

// The server relies on this of its library, and the other tests show it only when they run on Windows.
func TestWindowsAddressesGiveOnePath(t *testing.T) {
	for _, address := range []string{"file:///C:/Mes%20sc%C3%A9narios/a.toml", "file:///c%3A/Mes scénarios/a.toml"} {
		if path := uri.FsPathFor(uri.MustParse(address), uri.PlatformWindows, false); path != `c:\Mes scénarios\a.toml` {
			t.Errorf("%s is the file %s", address, path)
		}
	}
}
