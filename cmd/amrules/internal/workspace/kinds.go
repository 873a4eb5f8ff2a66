package workspace

import (
	"context"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"amrules/engine"
	"amrules/validate"
)

// Kind is what a file is to the studio. It is empty for a file that the studio leaves alone.
type Kind string

// A scenario can be played. The other kinds are the parts that scenarios are made from.
const (
	Scenario Kind = "scenario"
	Board    Kind = "board"
	Rules    Kind = "rules"
	Policy   Kind = "policy"
	Table    Kind = "table" // rows of cells or of players, in CSV or in plain text
)

var kinds = []Kind{Scenario, Board, Rules, Policy, Table}

// A workspace may be as large as a home folder, so the search for files is bounded.
const (
	mostVisited = 20_000
	mostListed  = 300
	mostTried   = 30 // files that are loaded only to see whether they are boards
)

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func isTOML(name string) bool  { return hasExtension(name, ".toml") }
func isTable(name string) bool { return hasExtension(name, ".csv", ".tsv", ".txt") }

// Entry is a file that the studio can open.
type Entry struct {
	engine.File
	Kind Kind
}

// List gives the files that the studio can open, leaving out whatever cannot be read.
func (w *Workspace) List() []Entry { return w.list(func(string) bool { return true }) }

// Scenarios lists the files that can be played, or could once they are mended.
func (w *Workspace) Scenarios() (found []engine.File) {
	for _, entry := range w.list(isTOML) {
		if entry.Kind == Scenario {
			found = append(found, entry.File)
		}
	}
	return found
}

func (w *Workspace) list(isWanted func(name string) bool) (found []Entry) {
	s := w.survey()
	for _, name := range s.names() {
		if !isWanted(name) || len(found) == mostListed {
			continue
		}
		if entry := s.describe(name); entry.Kind != "" {
			found = append(found, entry)
		}
	}
	return found
}

// KindOf tells what a stored file is. Of one that is missing, it tells what a new file of that name would be.
func (w *Workspace) KindOf(name string) Kind {
	if !w.Exists(name) {
		return KindOfNew(name)
	}
	return w.survey().describe(name).Kind
}

// KindOfNew is what a file is taken for when only its name is known.
func KindOfNew(name string) Kind {
	if isTable(name) {
		return Table
	}
	return Scenario
}

// UsersOf lists the files that name a file, and are loaded with it.
func (w *Workspace) UsersOf(ctx context.Context, name string) []string {
	users := []string{}
	for _, other := range w.survey().naming(name) {
		files := Overlay{Inputs: Inputs{}, workspace: w}
		_, err := validate.Checker{Files: files, Static: true}.Check(ctx, other)
		if err == nil && files.Inputs[name] != "" {
			users = append(users, other)
		}
	}
	return users
}

// survey tells the files of a game from those of other programs. It reads the folder only if it must, and only once.
type survey struct {
	*Workspace
	found  []string
	quoted map[string][]string // for each name that stands between quotes, the TOML files where it does
	tried  int
}

func (w *Workspace) survey() *survey { return &survey{Workspace: w} }

// names lists the files that have a suitable name.
func (s *survey) names() []string {
	if s.found != nil {
		return s.found
	}
	s.found = []string{}
	visited := 0
	_ = fs.WalkDir(s.storage, ".", func(name string, entry fs.DirEntry, err error) error {
		visited++
		if visited > mostVisited {
			return fs.SkipAll
		}
		if err == nil && !entry.IsDir() && s.checkName(name) == nil {
			s.found = append(s.found, name)
		}
		return nil
	})
	return s.found
}

var quotedText = regexp.MustCompile(`"[^"\n]+"|'[^'\n]+'`)

// naming lists the other files that seem to name a file, whether by its path or by its bare name.
func (s *survey) naming(name string) []string {
	if s.quoted == nil {
		s.quoted = map[string][]string{}
		for _, file := range s.names() {
			if !isTOML(file) {
				continue
			}
			data, _ := s.readUpTo(file, LargestFile) // what cannot be read names nothing
			for _, quoted := range quotedText.FindAllString(engine.EditorText(data), -1) {
				key := referenceKey(quoted[1 : len(quoted)-1])
				s.quoted[key] = append(s.quoted[key], file)
			}
		}
	}
	files := slices.Compact(slices.Clone(s.quoted[referenceKey(name)]))
	return slices.DeleteFunc(files, func(file string) bool { return file == name })
}

// referenceKey is the same for all the ways to name a file.
func referenceKey(name string) string {
	return strings.TrimSuffix(strings.ToLower(path.Base(name)), ".toml")
}

func (s *survey) describe(name string) Entry {
	if isTable(name) {
		entry := Entry{File: engine.File{Name: name}}
		if s.markOf(name) != "" || s.isBoard(name) {
			entry.Kind = Table
		}
		return entry
	}
	outline := engine.Describe(name, s.storage)
	mark := s.markOf(name)
	switch {
	case isPlainlyAScenario(outline):
		return Entry{outline, Scenario}
	case outline.Role == engine.PolicyFile:
		return Entry{outline, Policy}
	case mark != "":
		return Entry{outline, mark}
	case outline.Role == "": // it may well be a scenario that is waiting to be mended
		return Entry{outline, Scenario}
	case outline.Role == engine.RulesFile:
		return Entry{outline, Rules}
	case outline.Role == engine.BoardFile && (outline.Title != engine.Text{} || s.isBoard(name)):
		return Entry{outline, Board}
	case outline.Role == engine.ProfileFile && len(s.naming(name)) > 0: // any piece of a scenario can be included
		return Entry{outline, Policy}
	}
	return Entry{File: outline}
}

// isPlainlyAScenario is false for parts, and for other programs' settings.
func isPlainlyAScenario(outline engine.File) bool {
	return outline.Role == engine.ProfileFile &&
		(outline.BuildsOn != "" || outline.Title != engine.Text{} || outline.HasRules)
}

// isBoard tells a file of rows that is meant for a game from one such as a list of marks.
func (s *survey) isBoard(name string) bool {
	if info, err := fs.Stat(s.storage, name); err != nil || info.Size() > LargestFile {
		return false
	}
	if path.Base(path.Dir(name)) == string(engine.BoardFile) || len(s.naming(name)) > 0 {
		return true
	}
	if hasExtension(name, ".txt") || s.tried == mostTried {
		return false
	}
	s.tried++
	report, err := validate.Checker{Files: s.storage, Static: true}.Check(context.Background(), name)
	return err == nil && report.Errors() == 0
}

// A mark is a note that says what a file was when the studio saved it, although it no longer looks like it, as when a
// scenario's `extends` is missing. Without the mark, the file could not be opened again.
func markName(name string, kind Kind) string { return noteName(name, "."+string(kind)) }

func (w *Workspace) markOf(name string) Kind {
	for _, kind := range kinds {
		if _, err := fs.Lstat(w.storage.Notes(), markName(name, kind)); err == nil {
			return kind
		}
	}
	return ""
}

func (w *Workspace) unmark(name string) {
	if kind := w.markOf(name); kind != "" {
		w.storage.RemoveNote(markName(name, kind))
	}
}

// mark leaves a note if a file needs one to stay of a kind.
func (w *Workspace) mark(name string, kind Kind) {
	w.unmark(name)
	if w.KindOf(name) != kind {
		_ = w.storage.WriteNote(markName(name, kind), []byte(name)) // the file itself is saved, which is what matters
	}
}
