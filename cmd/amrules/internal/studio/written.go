package studio

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/engine"
)

// inForce gives what a game's files say at a path of keys, as a TOML value on one line. The rest of this file reads
// such values.
func inForce(game *engine.Game, path ...string) string {
	return game.Written(path...) // deprecated, but nothing else gives the rules as they are written
}

// pairsOf is empty for anything but a table.
func pairsOf(written string) []tomledit.Pair {
	if !strings.HasPrefix(written, "{") {
		return nil
	}
	return tomledit.Parse("value = " + written).Pairs("value")
}

// tablesOf is empty for anything but a list of tables.
func tablesOf(written string) [][]tomledit.Pair {
	if !strings.HasPrefix(written, "[{") {
		return nil
	}
	return tomledit.Parse("value = " + written).Items("value")
}

func valueIn(table []tomledit.Pair, key string) string {
	if i := slices.IndexFunc(table, func(p tomledit.Pair) bool { return p.Key == key }); i >= 0 {
		return table[i].Value
	}
	return ""
}

func isTranslation(table []tomledit.Pair) bool {
	isOtherKey := func(p tomledit.Pair) bool { return p.Key != "en" && p.Key != "fr" }
	return table != nil && !slices.ContainsFunc(table, isOtherKey)
}

// plainOf takes a string out of its quotes, and a translation into one language. Anything else stays as it is written.
func plainOf(written string, language engine.Language) string {
	if table := pairsOf(written); isTranslation(table) {
		written = cmp.Or(valueIn(table, string(language)), table[0].Value)
	}
	var quoted struct{ Value string }
	if err := toml.Unmarshal([]byte("Value = "+written), &quoted); err != nil {
		return written
	}
	return quoted.Value
}

// typedOf gives a value as one would type it in a field.
func typedOf(written string, language engine.Language) string {
	if !plainNumber.MatchString(written) {
		return plainOf(written, language)
	}
	written = strings.ReplaceAll(written, "_", "")
	if language == engine.French {
		return strings.Replace(written, ".", ",", 1)
	}
	return written
}
