// Package starter writes the first version of a teacher's scenario: a profile that runs as it is, and lists in
// comments what can be changed.
package starter

import (
	_ "embed" // for the templates
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"text/template"
	"unicode"

	"amrules/engine"
)

var (
	//go:embed en.tmpl
	english string
	//go:embed fr.tmpl
	french string
)

// line is a setting, commented out, with what it means.
type line struct{ Setting, Comment string }

var formulaName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// Text is a profile that extends parent, which is loaded as game, and shows all that can be changed in it. As it stands
// it changes nothing; with any one line uncommented, it still changes nothing. If it is to include policies, game must
// have them too.
func Text(title, parent string, game *engine.Game, language engine.Language, policies ...string) (string, error) {
	page := struct {
		Title, Parent    string
		Policies         []string
		Params, Formulas []line
		Players          []engine.Player
	}{Title: Quote(title), Parent: Quote(parent), Policies: policies}
	for _, rule := range game.Rules() {
		switch {
		case !formulaName.MatchString(rule.Name): // a strategy's param, or a name that TOML would need quotes for
		case rule.Section == "params" && fitsOnOneLine(rule):
			page.Params = append(page.Params, line{rule.Name + " = " + setting(rule), rule.Label.In(language)})
		case rule.Section == "formulas" && !isInternal(rule, game):
			definition := fmt.Sprintf("(%s) %s", strings.Join(rule.Takes, ", "), rule.Origins[0].Text)
			page.Formulas = append(page.Formulas, line{rule.Name + ` = "inherited"`, definition})
		}
	}
	start, _ := game.Start(engine.Setup{}).Result() // a value may fail before set-up, but only the seats are needed
	page.Players = start.Players
	var text strings.Builder
	source := engine.Text{En: english, Fr: french}.In(language)
	layout := template.Must(template.New("").Funcs(template.FuncMap{"quote": Quote}).Parse(source))
	err := layout.Execute(&text, page)
	return text.String(), err
}

// fitsOnOneLine is false for a param that is a table, or a list so long that the engine has cut it short.
func fitsOnOneLine(param engine.Rule) bool {
	return !strings.ContainsAny(param.Origins[0].Text, "{…")
}

// isInternal tells a formula that the rules file keeps for its own use, which it shows by giving it no label.
func isInternal(formula engine.Rule, game *engine.Game) bool {
	return formula.Label == engine.Text{} && formula.Origins[0].File == game.Scenario().Files[0]
}

// setting writes a param's value so that it reads back the same. A param that is worked out from others keeps its
// expression, so that it still follows them.
func setting(rule engine.Rule) string {
	value, written := rule.Value, rule.Origins[0].Text
	switch x := value.Float(); {
	case strings.Contains(written, "inherited"):
		return `"inherited"`
	case written == "true", written == "false", strings.HasPrefix(written, "[") && !strings.Contains(written, "'"):
		return written
	case strings.ContainsFunc(written, unicode.IsLetter), !value.IsNil() && !value.IsNumber():
		return Quote(written)
	case value.IsNil():
		return `"nil"`
	case x > 0 && x < 1 && strings.HasSuffix(value.Format(engine.English), "%"):
		return Quote(value.String() + " %")
	}
	return value.String()
}

// Quote writes a TOML string, of which JSON's are a subset.
func Quote(s string) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // any string can be encoded
	return strings.TrimSpace(text.String())
}
