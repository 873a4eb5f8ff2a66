package studio

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	wording "amrules/cmd/amrules/internal/text"
	"amrules/engine"
	"amrules/profiles"
)

// document is a scenario for the page to edit. That of a built-in one is the new file that a first change starts.
type document struct {
	source
	Version  string `json:"version"`
	Original string `json:"original"` // the text of the built-in file
}

func (s *Studio) open(c *call) error {
	var asked struct {
		ID    string
		Taken []string // by new files that only the browser knows of
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	if name, builtin := strings.CutPrefix(asked.ID, builtinPrefix); builtin {
		return s.openBuiltin(c, name, append(asked.Taken, s.folder.unsavedPaths()...))
	}
	data, err := s.folder.read(asked.ID)
	switch {
	case err != nil:
		return err
	case data == nil:
		return refuse(cannotRead, asked.ID)
	case !s.folder.holdsScenario(engine.Describe(asked.ID, s.folder)):
		return refuse(notAScenario, asked.ID)
	}
	return c.reply.Encode(document{source: source{Path: asked.ID, Text: engine.EditorText(data)}, Version: versionOf(data)})
}

func (s *Studio) openBuiltin(c *call, name string, taken []string) error {
	original, err := fs.ReadFile(profiles.Files, name+".toml")
	if err != nil {
		return refuse(cannotRead, builtinPrefix+name)
	}
	d := document{source: source{Builtin: name}, Original: string(original)}
	game, err := s.folder.load(d.source, engine.Options{})
	if err != nil {
		return err
	}
	title := wording.Fill(variantTitle, c.language, game.Scenario().Title.In(c.language))
	if d.Text, err = starter.Text(title, d.profile(), game, c.language); err != nil {
		return err
	}
	_, body, _ := strings.Cut(d.Text, "\n\n") // its opening is about the terminal
	d.Text = starterOpening.In(c.language) + body
	for number := 2; ; number++ {
		d.Path = fmt.Sprintf("%s-%d.toml", path.Base(name), number)
		if _, err := s.folder.root.Lstat(d.Path); err != nil && !slices.Contains(taken, d.Path) {
			return c.reply.Encode(d)
		}
	}
}

// look tells a page what has become of its scenario outside it: on disk, and in other tabs.
func (s *Studio) look(c *call) error {
	var asked struct {
		Path   string
		Inputs inputs
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	data, err := s.folder.read(asked.Path)
	if err != nil {
		return err
	}
	found := struct {
		Version       string  `json:"version"`
		Text          *string `json:"text"` // nil unless the file is there, and holds a scenario
		InputsChanged bool    `json:"inputsChanged"`
		Edits         []edits `json:"edits"`
	}{Version: versionOf(data), InputsChanged: s.folder.hasChanged(asked.Inputs)}
	if data != nil && s.folder.holdsScenario(engine.Describe(asked.Path, s.folder)) {
		found.Text = new(engine.EditorText(data))
	}
	found.Edits = slices.DeleteFunc(s.folder.unsavedEdits(), func(e edits) bool { return e.Path != asked.Path })
	return c.reply.Encode(found)
}

func (s *Studio) keep(c *call) error {
	var asked struct {
		Edits    *edits
		Replaces []string
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	if err := s.folder.keepEdits(asked.Edits, asked.Replaces); err != nil {
		return err
	}
	return c.reply.Encode(struct{}{})
}

func (s *Studio) save(c *call) error {
	var asked struct {
		document
		MayHide bool // a built-in scenario
	}
	err := json.Unmarshal(c.body, &asked)
	if err != nil {
		return err
	}
	var outcome struct {
		Version string `json:"version"`
		Written bool   `json:"written"`
		Hides   string `json:"hides,omitzero"` // the built-in scenario on account of which nothing was written
	}
	if !asked.MayHide && s.folder.version(asked.Path) == "" {
		outcome.Hides = builtinHiddenBy(asked.Path)
	}
	if outcome.Hides == "" {
		outcome.Version, outcome.Written, err = s.folder.write(asked.Path, asked.Text, asked.Version)
	}
	if err != nil {
		return err
	}
	return c.reply.Encode(outcome)
}

// builtinHiddenBy gives the built-in scenario, if any, in whose place the neighbours of a file would extend it. Case
// does not count, as on the disks of Windows and macOS.
func builtinHiddenBy(name string) string {
	for _, file := range engine.Builtin(engine.ProfileFile) {
		if strings.HasSuffix("/"+strings.ToLower(name), "/"+file.Name+".toml") {
			return file.Name
		}
	}
	return ""
}
