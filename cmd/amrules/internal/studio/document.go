package studio

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
	"amrules/profiles"
)

// document is a scenario for the page to edit. For a built-in scenario, it is the new file that a first change starts.
type document struct {
	workspace.Source
	Kind     workspace.Kind `json:"kind"`
	Version  string         `json:"version"`
	Original string         `json:"original"` // the text of the built-in file
}

type openRequest struct {
	ID    string
	Taken []string // the paths of new files that only the browser knows of
}

func (s *Studio) open(c call, request openRequest) (document, error) {
	if name, isBuiltin := strings.CutPrefix(request.ID, workspace.BuiltinPrefix); isBuiltin {
		return s.openBuiltin(name, request.Taken, c.language)
	}
	file, err := s.workspace.ReadText(request.ID)
	source := workspace.Source{Path: request.ID, Text: file.Text}
	return document{Source: source, Kind: file.Kind, Version: file.Version}, err
}

func (s *Studio) openBuiltin(name string, taken []string, language engine.Language) (document, error) {
	source := workspace.Source{Builtin: name}
	original, err := fs.ReadFile(profiles.Files, name+".toml")
	if err != nil {
		return document{}, text.Refuse(workspace.CannotRead, workspace.BuiltinPrefix+name)
	}
	game, err := s.workspace.Load(source, engine.Options{})
	if err != nil {
		return document{}, err
	}
	title := s.freeTitle(variantTitle, game.Scenario().Title.In(language), language)
	started, err := starter.Text(title, source.Profile(), game, language)
	if err != nil {
		return document{}, err
	}
	_, body, _ := strings.Cut(started, "\n\n") // its opening is about the terminal
	source.Text = starterOpening.In(language) + withAbout(body, game.Scenario().About)
	source.Path = s.freePath(path.Base(name)+".toml", taken)
	return document{Source: source, Kind: workspace.Scenario, Original: string(original)}, nil
}

// withAbout gives a new file the description of its parent, which is not inherited.
func withAbout(contents string, about engine.Text) string {
	if about == (engine.Text{}) {
		return contents
	}
	title, rest, _ := strings.Cut(contents, "\n")
	return title + "\nabout.en = " + starter.Quote(about.En) + "\nabout.fr = " + starter.Quote(about.Fr) + "\n" + rest
}

type lookRequest struct {
	Path   string
	Inputs workspace.Inputs
}

type lookReply struct {
	Version       string            `json:"version"`
	Text          *string           `json:"text"` // nil unless the file exists, and the studio can open it
	Kind          workspace.Kind    `json:"kind"`
	InputsChanged bool              `json:"inputsChanged"`
	Drafts        []workspace.Draft `json:"edits"`
}

// look tells a page what has become of its scenario elsewhere: in the workspace, and in other tabs.
func (s *Studio) look(_ call, request lookRequest) (lookReply, error) {
	file, err := s.workspace.Look(request.Path)
	if err != nil {
		return lookReply{}, err
	}
	isOfAnotherFile := func(draft workspace.Draft) bool { return draft.Path != request.Path }
	reply := lookReply{
		Version:       file.Version,
		Kind:          cmp.Or(file.Kind, workspace.KindOfNew(request.Path)),
		InputsChanged: s.workspace.HasChanged(request.Inputs),
		Drafts:        slices.DeleteFunc(s.workspace.Drafts(), isOfAnotherFile),
	}
	if file.Kind != "" {
		reply.Text = &file.Text
	}
	return reply, nil
}

type keepRequest struct {
	Draft    *workspace.Draft `json:"edits"`
	Replaces []string
}

// keep stores a draft in place of earlier ones.
func (s *Studio) keep(_ call, request keepRequest) (struct{}, error) {
	return struct{}{}, s.workspace.KeepDraft(request.Draft, request.Replaces)
}

type saveRequest struct {
	document
	MayHide bool // the user agrees that the file may hide a built-in scenario
}

type saveReply struct {
	Version string `json:"version"`
	Written bool   `json:"written"`
	Hides   string `json:"hides,omitzero"` // the built-in scenario on account of which nothing was written
}

func (s *Studio) save(_ call, request saveRequest) (saveReply, error) {
	if !request.MayHide && s.workspace.Version(request.Path) == "" {
		if hidden := builtinHiddenBy(request.Path, request.Kind); hidden != "" {
			return saveReply{Hides: hidden}, nil
		}
	}
	version, written, err := s.workspace.WriteText(request.Path, request.Text, request.Version)
	return saveReply{Version: version, Written: written}, err
}

// builtinHiddenBy gives the built-in file, if any, in whose place the neighbours of a file would find that file. Case
// does not count, as on the disks of Windows and macOS.
func builtinHiddenBy(name string, kind workspace.Kind) string {
	roles := map[workspace.Kind]engine.Role{
		workspace.Board: engine.BoardFile, workspace.Rules: engine.RulesFile, workspace.Policy: engine.PolicyFile,
	}
	for _, file := range engine.Builtin(cmp.Or(roles[kind], engine.ProfileFile)) {
		bare := strings.TrimPrefix(file.Name, string(engine.PolicyFile)+"/") // as `include` may shorten it
		if strings.HasSuffix("/"+strings.ToLower(name), "/"+bare+".toml") {
			return bare
		}
	}
	return ""
}
