package engine

import (
	"io/fs"
	"maps"
	"slices"

	"amrules/boards"
	"amrules/engine/internal/check"
	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/model"
	"amrules/engine/internal/optimize"
	"amrules/engine/internal/read"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
	"amrules/profiles"
	"amrules/rules"
)

var library = read.Library{Builtin: map[read.Role]fs.FS{
	read.Rules: rules.Files, read.Board: boards.Files, read.Profile: profiles.Files,
}}

// Options changes a profile as the flags of the command do. The zero value changes nothing.
type Options struct {
	// Set gives values to params, written as in a profile. A strategy's param is called "STRATEGY.PARAM".
	Set map[string]string
	// Board is another board: a name or a path.
	Board string
	// Players seats exactly these players, in this order.
	Players []Seats
	// Rounds, if above 0, replaces max_rounds.
	Rounds int
	// Explain has a match that is listened to report how each amount comes about. It then runs more slowly.
	Explain bool
	// Names gives names to the players of some seats, from 1.
	Names map[int]string
	// Files, if not nil, stands in for the disk: paths are then relative to its root, and cannot leave it.
	Files fs.FS
}

// Seats asks for some players of a group of the profile, or else of a strategy.
type Seats struct {
	Group string `json:"group"`
	Count int    `json:"count"`
}

// Game is a profile that has been checked and compiled.
type Game struct {
	name         string
	files        []string
	warnings     []Diagnostic
	options      Options
	changes      []settings // to its params, since the match that it serves began
	anew         *Game      // with those changes counting from the start, if there are some
	profile      string
	shelf        *read.Shelf // its files, for a save
	root         *read.Node  // the files, layered
	model        *model.Game
	teller       tell.Teller
	fast, traced *compile.Program
}

// Load reads and compiles a profile: the path of a .toml file, or a bare name, which is looked for in the current
// folder, in a profiles folder there or up to two levels above, then among the built-in profiles.
// Its error is an [*Error].
func Load(profile string, options Options) (*Game, error) {
	return recipe{Options: options, shelf: &read.Shelf{}}.load(profile)
}

func (r recipe) load(profile string) (*Game, error) {
	top, problem := r.library().Find(profile, read.Profile, read.Location{}, diag.Span{})
	if problem != nil {
		return nil, failureOf(problem)
	}
	game, report := build(top, r)
	if report.Failed() {
		return nil, &Error{diagnostics(report)}
	}
	game.profile = profile
	return game, nil
}

// reload builds the game again from the files as they were, with other options.
func (g *Game) reload(r recipe) (*Game, error) {
	r.shelf = &read.Shelf{Files: g.shelf.Files, Closed: true}
	return r.load(g.profile)
}

func (r recipe) library() read.Library {
	return read.Library{Builtin: library.Builtin, Disk: r.Files, Shelf: r.shelf}
}

// recipe adds to the caller's options what a game is loaded for.
type recipe struct {
	Options
	test            *read.Node
	trial, pastGoal bool
	changes         []settings
	shelf           *read.Shelf
}

// build runs the stages. After a failure, the game holds only the files that were read.
func build(top *read.Document, options recipe) (*Game, *diag.Report) {
	game, report := &Game{name: top.Name(), options: options.Options, changes: options.changes, shelf: options.shelf}, &diag.Report{}
	game.options.Set, game.options.Names = maps.Clone(options.Set), maps.Clone(options.Names)
	layering := layer.Options{Board: options.Board}
	for _, name := range slices.Sorted(maps.Keys(options.Set)) {
		layering.Settings = append(layering.Settings, layer.Setting{Name: name, Value: options.Set[name]})
	}
	if options.test != nil {
		layering.Test = options.test.Copy()
		for _, key := range check.TestKeys {
			if own := layering.Test.Get(key); own != nil {
				layering.Test.Remove(own)
			}
		}
	}
	stack := layer.Load(options.library(), top, layering, report)
	for _, document := range stack.Documents {
		game.files = append(game.files, words.Clean(document.String()))
	}
	game.root = stack.Root
	if report.Failed() {
		return game, report
	}

	checking := check.Options{
		Rounds: options.Rounds, Names: options.Names, Alone: !top.Serves(read.Profile),
		Test: options.test, Trial: options.trial, Explain: options.Explain, PastGoal: options.pastGoal,
		Changes: changesToCheck(options.changes),
	}
	for _, seats := range options.Players {
		checking.Players = append(checking.Players, check.Group{Name: seats.Group, Count: seats.Count})
	}
	game.model = check.Game(stack.Root, checking, report)
	if report.Failed() {
		return game, report
	}
	optimize.Game(game.model)
	game.fast, game.traced = compile.Game(game.model, report)
	if report.Failed() {
		return game, report
	}
	game.teller = game.fast.Teller()
	for name, param := range game.model.NamedParams() {
		if value, set := options.Set[name]; set && !game.model.Used[param] {
			report.Warn(diag.UselessFlag.At(layer.Setting{Name: name, Value: value}.Node().KeyAt, words.Quote(name)))
		}
	}
	game.warnings = diagnostics(report)
	return game, report
}
