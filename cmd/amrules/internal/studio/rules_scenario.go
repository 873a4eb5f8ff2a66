package studio

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/studio/builder"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// tomlFile is a text that can be both read and changed. values stays as the text was at first.
type tomlFile struct {
	doc    *tomledit.Document
	values map[string]any
}

// asTheEngineReads puts right what an editor may have put in a file, and TOML refuses.
var asTheEngineReads = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ")

func parseFile(contents string) tomlFile {
	file := tomlFile{doc: tomledit.Parse(contents)}
	_ = toml.Unmarshal([]byte(asTheEngineReads.Replace(contents)), &file.values) // doc tells of a text that is not TOML
	return file
}

// names gives what a top key holds, be it one name or a list of them.
func (f tomlFile) names(key string) (names []string) {
	items, isList := f.values[key].([]any)
	if !isList {
		items = []any{f.values[key]}
	}
	for _, item := range items {
		if name, isName := item.(string); isName {
			names = append(names, name)
		}
	}
	return names
}

func (f tomlFile) setNames(key string, names []string) {
	if len(names) == 0 {
		f.doc.Delete(key)
		return
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = starter.Quote(name)
	}
	f.doc.Set([]string{key}, "["+strings.Join(quoted, ", ")+"]")
}

// openScenario is the text of a scenario that loads, with its game.
type openScenario struct {
	workspace.Source
	tomlFile
	game  *engine.Game
	files []string // all that it reads, in the order applied
}

// openScenario takes a built-in scenario as the new file that a first change starts.
func (s *Studio) openScenario(source workspace.Source) (*openScenario, error) {
	source.Builtin = ""
	game, err := s.workspace.Load(source, engine.Options{})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", text.Refuse(mendTheText), err)
	}
	open := &openScenario{Source: source, tomlFile: parseFile(source.Text), game: game}
	for _, file := range game.Scenario().Files {
		open.files = append(open.files, slashed(file))
	}
	return open, nil
}

// slashed gives the name of a file as the workspace has it, on Windows too.
func slashed(file string) string { return strings.ReplaceAll(file, `\`, "/") }

// changed opens the text that the document has become. If that fails, [Studio.accept] says why.
func (s *Studio) changed(open *openScenario) (*openScenario, error) {
	if contents, err := open.doc.Text(); err == nil {
		if after, err := s.openScenario(workspace.Source{Path: open.Path, Text: contents}); err == nil {
			return after, nil
		}
	}
	_, err := s.accept(open.doc, open.Source)
	return nil, cmp.Or(err, text.Refuse(mendTheText))
}

func (o *openScenario) builder(language engine.Language) *builder.Builder {
	menus := builder.New(o.game, language)
	menus.LastRound, _ = strconv.Atoi(strings.ReplaceAll(inForce(o.game, "max_rounds"), "_", ""))
	return menus
}

// warnings counts those of a code.
func (o *openScenario) warnings(code string) int {
	return len(slices.DeleteFunc(o.game.Scenario().Warnings, func(d engine.Diagnostic) bool { return d.Code != code }))
}

// eventNames lists all those in force. An event without a name has its number.
func (o *openScenario) eventNames() (names []string) {
	for i, table := range tablesOf(inForce(o.game, "events")) {
		name := strconv.Itoa(i + 1)
		if written := valueIn(table, "name"); written != "" {
			name = plainOf(written, engine.English)
		}
		names = append(names, name)
	}
	return names
}

// ownEvent is an [[events]] table of the scenario's own file.
type ownEvent struct {
	index     int
	name      string // as [engine.PlainRule] has it
	key       string // differs with what it says, and not with its place, so a change never lands on another event
	isUnnamed bool
	amends    bool // an earlier file has an event of its name
	table     map[string]any
}

func (o *openScenario) events() (events []ownEvent) {
	tables, _ := o.values["events"].([]any)
	var elsewhere []string
	for _, rule := range o.game.Rules() {
		isElsewhere := func(origin engine.Origin) bool { return slashed(origin.File) != o.Path }
		if rule.Section == "events" && slices.ContainsFunc(rule.Origins, isElsewhere) {
			elsewhere = append(elsewhere, rule.Name[:max(0, strings.LastIndex(rule.Name, "."))])
		}
	}
	names := o.eventNames()
	for i, item := range slices.Backward(tables) { // those that it adds are the last of all
		e := ownEvent{index: i, key: fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, item)))}
		e.table, _ = item.(map[string]any)
		e.name, _ = e.table["name"].(string)
		e.isUnnamed, e.amends = e.name == "", slices.Contains(elsewhere, e.name)
		if !e.amends && len(names) > 0 {
			if e.isUnnamed {
				e.name = names[len(names)-1]
			}
			names = names[:len(names)-1]
		}
		events = slices.Insert(events, 0, e)
	}
	return events
}

func (o *openScenario) event(key string) (ownEvent, error) {
	for _, event := range o.events() {
		if event.key == key {
			return event, nil
		}
	}
	return ownEvent{}, text.Refuse(ruleIsGone)
}

func (e ownEvent) is(rule engine.PlainRule) bool {
	return rule.Section == "events" && rule.Name == e.name
}

// read gives the event in the builder's menus, and as the builder writes it, if they can hold all of it.
func (e ownEvent) read(menus *builder.Builder) (builder.Rule, builder.Event, bool) {
	event, fits := builder.EventOf(e.table)
	if !fits || e.amends {
		return builder.Rule{}, builder.Event{}, false
	}
	rule, isExact := menus.Read(event)
	if !isExact {
		return builder.Rule{}, builder.Event{}, false
	}
	return rule, menus.Write(rule), true
}

// inclusion is an item of `include`.
type inclusion struct{ name, file string }

// includes matches each name with the file that the engine found for it.
func (o *openScenario) includes() (all []inclusion) {
	for _, name := range o.names("include") {
		stem := strings.TrimSuffix(strings.TrimPrefix(name, "profiles/"), ".toml")
		found := slices.Index(o.files, path.Join(path.Dir(o.Path), name))
		for i := len(o.files) - 1; found < 0 && i >= 0; i-- {
			file := strings.TrimSuffix(o.files[i], ".toml")
			isNamed := file == stem || file == workspace.BuiltinPrefix+stem ||
				strings.HasSuffix(file, "/"+strings.TrimPrefix(stem, workspace.BuiltinPrefix))
			if isNamed && o.files[i] != o.Path {
				found = i
			}
		}
		if found >= 0 {
			all = append(all, inclusion{name, o.files[found]})
		}
	}
	return all
}
