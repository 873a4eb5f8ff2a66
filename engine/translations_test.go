package engine_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// englishOnly lists the pages for programmers, which need no French.
var englishOnly = []string{"architecture.md", "commands/json.md", "performance.md", "studio/internals.md"}

// frenchNames gives, for the pages whose French examples name things in French, what each English name becomes.
var frenchNames = map[string]map[string]string{
	"tutorial.md": {
		"ceiling": "plafond", "collected": "total", "levy": "contribution", "levy_total": "recette_totale",
		"paid": "recette", "aid": "aide", "salary": "salaire", "wage": "salaire", "recession": "récession",
		"cautious": "econome", "workers": "ouvriers", "aggressive": "agressif", "overtaken": "rattrapage",
		"food": "alimentaire", "Bakery": "Boulangerie", "Farm": "Ferme", "drought": "sécheresse",
	},
	"new-game.md": {
		"cash": "argent", "shop": "magasin", "row_cost": "prix_du_rang", "rows": "rangs", "plant": "planter",
		"price": "prix", "prices": "prix", "sun": "soleil", "harvest": "récolte", "modest": "modeste",
		"greedy": "gourmand", "mean_cash": "argent_moyen",
	},
	"policies.md": {"holiday_every": "treve_periode", "rent-holiday": "treve"},
}

func TestTheFrenchManualFollowsTheEnglish(t *testing.T) {
	t.Parallel()
	pages, compared := manual(t), 0
	for _, path := range slices.Sorted(maps.Keys(pages)) {
		page, inDocs := strings.CutPrefix(path, "../docs/")
		original, isFrench := strings.CutPrefix(page, "fr/")
		french, translated := pages["../docs/fr/"+page]
		switch {
		case !inDocs:
		case isFrench:
			if pages["../docs/"+original] == "" {
				t.Errorf("docs/%s has no English page: write docs/%s", page, original)
			}
		case translated:
			compared++
			for _, difference := range translationDifferences(pages[path], french, frenchNames[page]) {
				t.Errorf("docs/%s and docs/fr/%s differ in %s", page, page, difference)
			}
		case !slices.Contains(englishOnly, page):
			t.Errorf("docs/%s has no French page: write docs/fr/%s", page, page)
		}
	}
	if compared < 40 {
		t.Errorf("only %d pages were compared", compared)
	}
}

// A part is a heading, an example or a table's row.
type part struct {
	line  int
	text  string   // its first line, by which a reader finds it
	facts []string // what a translation must keep of it
}

// translationDifferences gives the first difference in each sort of part, since the later ones often follow from it.
func translationDifferences(english, french string, names map[string]string) (differences []string) {
	report := func(sort string, english, french []part) {
		difference := firstDifferentPart(english, french)
		if difference != "" {
			differences = append(differences, sort+" "+difference)
		}
	}
	report("heading", headingsOf(english), headingsOf(french))
	report("example", examplesOf(english, names), examplesOf(french, names))
	report("table row", tableRowsOf(english), tableRowsOf(french))
	return differences
}

func firstDifferentPart(english, french []part) string {
	for i := range max(len(english), len(french)) {
		switch {
		case i == len(french):
			return fmt.Sprintf("%d, which the French lacks\nEnglish, %s", i+1, english[i].place())
		case i == len(english):
			return fmt.Sprintf("%d, which the English lacks\nFrench, %s", i+1, french[i].place())
		case !slices.Equal(english[i].facts, french[i].facts):
			return fmt.Sprintf("%d\nEnglish, %s\nFrench, %s",
				i+1, english[i].against(french[i]), french[i].against(english[i]))
		}
	}
	return ""
}

func (p part) place() string {
	return fmt.Sprintf("line %d: %s", p.line, p.text)
}

// against says where a part is, and what it has that the other has not.
func (p part) against(other part) string {
	shared := func(fact string) bool { return slices.Contains(other.facts, fact) }
	own := slices.DeleteFunc(slices.Clone(p.facts), shared)
	return p.place() + "\n    only here: " + cmp.Or(strings.Join(own, "; "), "nothing")
}

// proseLines gives the lines of a page, with those of its fenced blocks left empty.
func proseLines(page string) []string {
	return strings.Split(fencedCode.ReplaceAllStringFunc(page, func(block string) string {
		return strings.Repeat("\n", strings.Count(block, "\n"))
	}), "\n")
}

func headingsOf(page string) (headings []part) {
	for i, line := range proseLines(page) {
		if heading.MatchString(line) {
			level := fmt.Sprint("level ", strings.Index(line, " "))
			headings = append(headings, part{i + 1, line, []string{level}})
		}
	}
	return headings
}

// The header of a table of expressions or of diagnostics, and a cell of it that is nothing but code.
var (
	examplesHeader = regexp.MustCompile(`^\| (Expression \| (Result|Résultat)|Code \| Cause) \|`)
	codeCell       = regexp.MustCompile("^`[^`]*`(<br>`[^`]*`)*$")
)

func tableRowsOf(page string) (rows []part) {
	rank, ofExamples := 0, false
	for i, line := range proseLines(page) {
		if !strings.HasPrefix(line, "|") {
			rank, ofExamples = 0, false
			continue
		}
		rank++
		facts := []string{fmt.Sprintf("line %d of its table", rank)}
		for cell := range strings.SplitSeq(strings.Trim(line, "| "), " | ") {
			if ofExamples && codeCell.MatchString(cell) {
				facts = append(facts, cell)
			}
		}
		rows = append(rows, part{i + 1, line, facts})
		ofExamples = ofExamples || examplesHeader.MatchString(line)
	}
	return rows
}

var (
	nameInExample = regexp.MustCompile(`[\pL\d_-]+`)
	flagInExample = regexp.MustCompile(`--[a-z][a-z-]*`)
	shellComment  = regexp.MustCompile(`(?m)(^|\s)# .*$`)
	notADigit     = regexp.MustCompile(`\D`)
)

// examplesOf reads the fenced blocks of a page, with the given names put into French.
func examplesOf(page string, names map[string]string) (examples []part) {
	for _, span := range fencedCode.FindAllStringIndex(page, -1) {
		opening, code, _ := strings.Cut(strings.Trim(page[span[0]:span[1]], "`"), "\n")
		format, _, _ := strings.Cut(opening, " ")
		firstLine, _, _ := strings.Cut(code, "\n")
		facts := []string{"a block of " + format}
		switch {
		case format == "toml":
			inFrench := func(name string) string { return cmp.Or(names[name], name) }
			facts = append(facts, tomlFacts(nameInExample.ReplaceAllStringFunc(code, inFrench))...)
		case format == "csv" && names == nil:
			facts = append(facts, strings.Split(code, "\n")...)
		default:
			// Output and the names of files are translated, and numbers are punctuated otherwise.
			code = shellComment.ReplaceAllString(code, "")
			facts = append(facts, "the digits "+notADigit.ReplaceAllString(code, ""))
			facts = append(facts, flagInExample.FindAllString(code, -1)...)
		}
		examples = append(examples, part{1 + strings.Count(page[:span[0]], "\n"), firstLine, facts})
	}
	return examples
}

// The keys whose values are sentences, and the expressions between braces that a translated sentence must keep.
var (
	sentenceKey = regexp.MustCompile(`\.(say|ask|label|title|about|note|option|none|noun|legend|[xy]_label|explain|printed` +
		`|aim|setup|turn|lines|shows|questions)(\[\d+\])?$|^\.tests\[\d+\]\.name$|^\.entities\.\w+\.name$`)
	placeholder = regexp.MustCompile(`\{[^{}]*\}`)
)

// tomlFacts lists each value of a file with its key, as "events[0].when = round > 10".
func tomlFacts(text string) []string {
	var document object
	err := toml.Unmarshal([]byte(text), &document)
	if err != nil {
		return []string{err.Error()}
	}
	return valueFacts("", document)
}

func valueFacts(key string, value any) (facts []string) {
	switch value := value.(type) {
	case object:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			facts = append(facts, valueFacts(key+"."+name, value[name])...)
		}
	case []object:
		for i, table := range value {
			facts = append(facts, valueFacts(fmt.Sprintf("%s[%d]", key, i), table)...)
		}
	case []any:
		for i, item := range value {
			facts = append(facts, valueFacts(fmt.Sprintf("%s[%d]", key, i), item)...)
		}
	case string:
		if sentenceKey.MatchString(key) {
			shown := slices.Sorted(slices.Values(placeholder.FindAllString(value, -1)))
			return []string{fmt.Sprintf("%s is a sentence that shows %v", key[1:], shown)}
		}
	}
	if facts == nil {
		return []string{fmt.Sprintf("%s = %#v", strings.TrimPrefix(key, "."), value)}
	}
	return facts
}
