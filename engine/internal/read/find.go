package read

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

const (
	builtinPrefix = "builtin:"
	extension     = ".toml"
)

// Location is where a file is.
type Location struct {
	Path    string // on disk, or within the built-in folder
	Builtin Role   // that folder, or nothing for a file on disk
}

// String is how a user would name the file.
func (l Location) String() string {
	if l.Builtin != "" {
		return builtinPrefix + strings.TrimSuffix(l.Path, extension)
	}
	return l.Path
}

// IsBuiltin tells a file that ships with the program.
func IsBuiltin(file *diag.File) bool {
	return file != nil && strings.HasPrefix(file.Name, builtinPrefix)
}

// Name is the file's name without its folder and extension.
func (l Location) Name() string {
	return words.Clean(strings.TrimSuffix(filepath.Base(l.Path), filepath.Ext(l.Path)))
}

// Stem is Name for a bare name too, whose ending may be no extension, as in "tax-2.5".
func (l Location) Stem() string { return strings.TrimSuffix(filepath.Base(l.Path), extension) }

// Library looks files up on disk and among those built in.
type Library struct {
	Builtin map[Role]fs.FS
	Disk    fs.FS  // nil for the real one
	Shelf   *Shelf // if not nil, keeps what is found
}

// realDisk opens paths as the system writes them, which an [fs.FS] is not asked to.
type realDisk struct{}

func (realDisk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (realDisk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// holder gives the files that a location is among, and its name there.
func (l Library) holder(where Location) (fs.FS, string) {
	switch {
	case where.Builtin != "":
		return l.Builtin[where.Builtin], where.Path
	case l.Disk != nil:
		return l.Disk, filepath.ToSlash(filepath.Clean(where.Path))
	}
	return realDisk{}, where.Path
}

// Same tells whether two locations are one file.
func (l Library) Same(a, b Location) bool {
	if a == b || a.Builtin != "" || b.Builtin != "" || l.Shelf != nil && l.Shelf.Closed {
		return a == b
	}
	infoA, errA := fs.Stat(l.holder(a))
	infoB, errB := fs.Stat(l.holder(b))
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Names lists the built-in files of a role.
func (l Library) Names(role Role) []string {
	files := l.Builtin[role.home()]
	if files == nil {
		return nil
	}
	var names []string
	_ = fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, _ error) error { // embedded files always read
		name, isTOML := strings.CutSuffix(file, extension)
		if isTOML && (role == Policy) == (path.Dir(file) == string(Policy)) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// Find reads the file of a role that a name stands for. The name is written in the file at from; for the command
// line, from is the zero location.
func (l Library) Find(name string, role Role, from Location, at diag.Span) (*Document, *diag.Problem) {
	if l.Shelf != nil && l.Shelf.Closed {
		return l.Shelf.take(name, from, at)
	}
	document, problem := l.search(name, role, from, at)
	if l.Shelf != nil && problem == nil {
		l.Shelf.put(name, from, document)
	}
	return document, problem
}

func (l Library) search(name string, role Role, from Location, at diag.Span) (*Document, *diag.Problem) {
	if isPath(name) && !strings.HasPrefix(name, builtinPrefix) {
		return l.atPath(name, role, from, at)
	}
	roles := []Role{role}
	if role == AnyRole {
		roles = []Role{Profile, Rules, Board, Policy}
	}
	// A file whose main role it is comes first. Failing that, any that serves will do, such as rules that list players.
	var serving, otherRole *Document
	var unreadable *diag.Problem
	for _, sought := range roles {
		for _, where := range l.candidates(name, sought, from) {
			if l.Same(where, from) || !l.exists(where) {
				continue
			}
			document, problem := l.Open(where, at)
			if problem != nil {
				unreadable = cmp.Or(unreadable, problem)
				break
			}
			switch {
			case document.Role() == sought && !givesWay(document, serving, role):
				return document, nil
			case document.Serves(sought):
				serving = cmp.Or(serving, document)
			default:
				otherRole = cmp.Or(otherRole, document)
			}
		}
	}
	switch {
	case unreadable != nil:
		return nil, unreadable
	case serving != nil:
		return serving, nil
	}
	// A game in one file may be kept with the rules or with the profiles.
	if other, found := map[Role]Role{Profile: Rules, Rules: Profile}[role]; found {
		for _, where := range l.candidates(name, other, from) {
			if l.Same(where, from) || !l.exists(where) {
				continue
			}
			if document, problem := l.Open(where, at); problem == nil && document.Serves(role) {
				return document, nil
			}
		}
	}
	if otherRole != nil {
		return nil, wrongRole(otherRole, roles[0], at)
	}
	return nil, l.notFound(name, roles[0], at)
}

// givesWay tells a built-in file that must not hide one found before it. A user's own piece of a scenario hides a policy,
// and when any role will do, a game hides a board.
func givesWay(document, earlier *Document, role Role) bool {
	if earlier == nil || document.Builtin == "" {
		return false
	}
	return role == Policy && !earlier.BuildsOnAnother() || role == AnyRole && earlier.Serves(Profile)
}

func (l Library) notFound(name string, role Role, at diag.Span) *diag.Problem {
	problem := diag.NameNotFound.At(at, role.plural(), words.Quote(name))
	bare, known := strings.TrimPrefix(name, builtinPrefix), l.Names(role)
	if i := slices.IndexFunc(known, func(other string) bool { return strings.HasSuffix(other, "/"+bare) }); i >= 0 {
		return problem.Means(bare, known[i])
	}
	if role == Policy && !strings.Contains(bare, "/") {
		short := bare
		bare = path.Join(string(Policy), short)
		if nearest, found := words.Nearest(bare, known); found {
			problem.Rename(at, short, path.Base(nearest))
		}
	}
	return problem.Suggest(bare, known)
}

// isPath tells "my.toml" from "classic", and from "tax-2.5", whose ending is no extension.
func isPath(name string) bool {
	return strings.Trim(filepath.Ext(name), ".0123456789") != ""
}

func (l Library) atPath(name string, role Role, from Location, at diag.Span) (*Document, *diag.Problem) {
	if !strings.EqualFold(filepath.Ext(name), extension) && !IsTable(name) {
		return nil, diag.NotTOML.At(at, words.Quote(name))
	}
	where := Location{Path: filepath.FromSlash(name)}
	if !filepath.IsAbs(where.Path) {
		where.Path = filepath.Join(filepath.Dir(from.Path), where.Path)
	}
	if from.Builtin != "" {
		where = Location{path.Join(path.Dir(from.Path), name), from.Builtin}
	}
	// The commands of the manual name profiles/socialiste.toml, and must work away from a copy of the project.
	folder, inside, _ := strings.Cut(path.Clean(filepath.ToSlash(name)), "/")
	builtin := Role(folder).builtin(inside)
	if l.Builtin[builtin.Builtin] != nil && !l.exists(where) && l.exists(builtin) {
		where = builtin
	}
	document, problem := l.Open(where, at)
	if problem != nil && problem.Is(diag.FileNotFound) {
		if nearest, found := words.Nearest(filepath.Base(name), l.siblings(where)); found {
			problem.Means(filepath.Base(name), nearest)
		}
	}
	if problem == nil && !document.Serves(role) {
		return nil, wrongRole(document, role, at)
	}
	return document, problem
}

// siblings lists the files of the same folder and extension.
func (l Library) siblings(of Location) []string {
	return slices.DeleteFunc(l.Beside(of), func(name string) bool { return filepath.Ext(name) != filepath.Ext(of.Path) })
}

// Beside lists what the folder of a file holds.
func (l Library) Beside(of Location) (names []string) {
	entries, _ := fs.ReadDir(l.holder(Location{filepath.Dir(of.Path), of.Builtin})) // it only serves a hint
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func wrongRole(found *Document, wanted Role, at diag.Span) *diag.Problem {
	problem := diag.WrongRole.At(at, words.Quote(found.String()), found.Role().Noun(), wanted.Noun())
	switch {
	case wanted == Profile && found.Role() == Policy:
		return problem.Hint(diag.IncludeThePolicy, words.Plain(strings.TrimPrefix(found.String(), builtinPrefix)))
	case wanted == Profile:
		return problem.Hint(diag.ProfileNamesRules)
	}
	return problem
}

// candidates lists, in order, the places where a bare name may be.
func (l Library) candidates(name string, role Role, from Location) []Location {
	name, onlyBuiltin := strings.CutPrefix(name, builtinPrefix)
	file := strings.TrimSuffix(name, extension) + extension
	home, files := role.home(), []string{file}
	if role == Policy { // "policies/rent-control" may be shortened
		files = append(files, path.Join(string(Policy), file))
	}
	var places []Location
	for _, file := range files {
		switch {
		case onlyBuiltin:
		case from.Builtin == home:
			places = append(places, Location{path.Join(path.Dir(from.Path), file), home})
		case filepath.IsAbs(file):
			return []Location{{Path: file}}
		case from.Builtin == "":
			folder := filepath.Dir(from.Path)
			places = append(places, Location{Path: filepath.Join(folder, file)})
			for _, up := range []string{".", "..", "../.."} {
				places = append(places, Location{Path: filepath.Join(folder, up, string(home), file)})
			}
		}
	}
	for _, file := range files {
		places = append(places, Location{file, home})
	}
	return places
}

func (l Library) exists(where Location) bool {
	files, name := l.holder(where)
	if files == nil {
		return false
	}
	_, err := fs.Stat(files, name)
	return err == nil
}
