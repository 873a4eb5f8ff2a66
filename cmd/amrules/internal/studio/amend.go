package studio

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/engine"
)

// change is one use of the form.
type change struct {
	Of    string // "setting" at the top of the file, "param", "player", "add-player" or "remove-player"
	Name  string // of the setting, the param, or the key of a [[players]] table
	Type  string // as [engine.Param] has it
	Index int    // of the [[players]] table
	Value *string
	Rows  []bracket // in place of Value, for a scale
}

// amend gives the text of a scenario after some changes. It refuses those that would bring in an error.
func (s *Studio) amend(c *call) error {
	var asked struct {
		source
		Changes []change
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	const mostChanges = 8
	if len(asked.Text) > largestFile || len(asked.Changes) > mostChanges {
		return refuse(tooLarge)
	}
	text := tomledit.Parse(asked.Text)
	for _, one := range asked.Changes {
		if slices.ContainsFunc(one.Rows, bracket.isPartial) {
			return refuse(halfABracket)
		}
		switch one.Of {
		case "setting":
			one.apply(text, []string{one.Name})
		case "param":
			path := paramPath(one.Name)
			if declares(text, path) {
				path = append(path, "default")
			}
			one.apply(text, path)
		default:
			if err := s.amendPlayers(text, asked.source, one); err != nil {
				return err
			}
		}
	}
	amended, err := text.Text()
	if err != nil {
		return refuse(editTheText)
	}
	if _, failure := s.folder.load(source{Path: asked.Path, Text: amended}, engine.Options{}); failure != nil {
		if _, err := s.folder.load(asked.source, engine.Options{}); err == nil { // one that is already broken may be mended in several steps
			return failure
		}
	}
	return c.reply.Encode(map[string]string{"text": amended})
}

// apply sets a key or, without a value, leaves it to the earlier layers.
func (c change) apply(text *tomledit.Document, path []string) {
	switch {
	case c.Rows != nil:
		setScale(text, path, c.Rows)
	case c.Value == nil:
		text.Delete(path...)
	default:
		text.Set(path, literal(*c.Value, c.Type))
	}
}

func (s *Studio) amendPlayers(text *tomledit.Document, from source, one change) error {
	if !text.Has("players") { // a list replaces the earlier one whole, so all of it is copied first
		game, err := s.folder.load(from, engine.Options{})
		if err != nil {
			return refuse(editTheText)
		}
		for _, table := range playerTables(game) {
			text.Append("players", table)
		}
	}
	switch index := strconv.Itoa(one.Index); {
	case one.Of == "add-player" && one.Value != nil:
		text.Append("players", []tomledit.Pair{{Key: "strategy", Value: starter.Quote(*one.Value)}})
	case !text.Has("players", index):
		return refuse(editTheText)
	case one.Of == "remove-player" && !text.Has("players", "1"):
		return refuse(lastPlayers)
	case one.Of == "remove-player":
		text.Delete("players", index)
	default:
		one.apply(text, []string{"players", index, one.Name})
	}
	return nil
}

func paramPath(name string) []string {
	if strategy, param, found := strings.Cut(name, "."); found {
		return []string{"strategies", strategy, "params", param}
	}
	return []string{"params", name}
}

// declares tells a param that this file describes with a table from one to which it only gives a value.
func declares(text *tomledit.Document, path []string) bool {
	keys := []string{"type", "default", "min", "max", "label", "labels", "ask"}
	return slices.ContainsFunc(keys, func(key string) bool { return text.Has(append(path, key)...) })
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9](_?\d){0,17})(\.\d+)?$`)

// literal writes what was typed as TOML. What is not plainly a number is left for the engine to read, or to refuse.
func literal(typed, kind string) string {
	typed = strings.TrimSpace(typed)
	switch {
	case kind == "text":
		return starter.Quote(typed)
	case typed == "":
		return `"nil"`
	case kind == "bool" && (typed == "true" || typed == "false"), plainNumber.MatchString(typed):
		return typed
	case kind == "list" && strings.HasPrefix(typed, "[") && isOneValue(typed):
		return typed
	}
	return starter.Quote(typed)
}

func isOneValue(text string) bool {
	pairs := tomledit.Parse("key = " + text).Pairs()
	return len(pairs) == 1 && pairs[0].Value == text
}
