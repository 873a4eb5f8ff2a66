package manual

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

func flatten(nodes []Node) (all []Node) {
	for _, node := range nodes {
		all = append(append(all, node), flatten(node.Children)...)
	}
	return all
}

func open(t *testing.T, name, anchor string, language engine.Language) Page {
	t.Helper()
	page, err := Open(name, anchor, language)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func (p Page) target() (Node, bool) {
	all := flatten(p.Nodes)
	i := slices.IndexFunc(all, func(n Node) bool { return n.Tag != "a" && n.Anchor == p.Anchor })
	return all[max(i, 0)], i >= 0
}

func TestEveryLinkLeadsSomewhereInBothLanguages(t *testing.T) {
	t.Parallel()
	for _, language := range []engine.Language{engine.English, engine.French} {
		links := map[[2]string]string{}
		for _, name := range pageNames() {
			for _, node := range flatten(open(t, name, "", language).Nodes) {
				if node.Page != "" {
					links[[2]string{node.Page, node.Anchor}] = name
				}
			}
		}
		for to, from := range links {
			if _, found := open(t, to[0], to[1], language).target(); !found {
				t.Errorf("%s (%s) links to %v, which is not there", from, language, to)
			}
		}
		if len(links) < 100 {
			t.Errorf("only %d links were found", len(links))
		}
	}
}

func TestMarkdownBecomesATree(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"## L'été `x`\n## L'été x": `"anchor":"lété-x-1"`,
		"a\\*b &lt;\nc <b>":        `{"text":"a*b \u003c c \u003cb\u003e"}`,
		"|a|\n|-|\n|`x\\|y`|":      `{"tag":"tr","anchor":"xy","children":[{"tag":"td","children":[{"tag":"code","text":"x|y"}]}]}`,
		"```toml a.toml\nx\n```":   `{"tag":"pre","text":"x\n","children":[{"tag":"code","text":"a.toml"}]}`,
		"3. **a**":                 `{"tag":"ol","start":3,"children":[{"tag":"li","children":[{"tag":"strong"`,
		"[a](tutorial.md#%C3%A9)":  `"anchor":"é","page":"tutorial.md"`,
		"[a](../../profiles)":      `"page":"profiles"`,
		"[a](../../README.md)":     `[{"tag":"p","children":[{"text":"a"}]}]`,
		"[a](javascript:alert)":    `[{"tag":"p","children":[{"text":"a"}]}]`,
		"![a](../gini.svg)":        `{"tag":"img","text":"a","url":"data:image/svg+xml;base64,`,
	} {
		got, err := json.Marshal(parse("fr/page.md", []byte(source)))
		if err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%q gave %.300s", source, got)
		}
	}
}

func TestAnAnchorHoldsInEitherLanguage(t *testing.T) {
	t.Parallel()
	french := open(t, "language/texts.md", "two-languages", engine.French)
	if heading, _ := french.target(); !strings.Contains(heading.words(), "langues") || french.Notice != "" {
		t.Errorf("it leads to %q", heading.words())
	}
	if back := open(t, "language/texts.md", french.Anchor, engine.English); back.Anchor != "two-languages" {
		t.Errorf("it leads back to %q", back.Anchor)
	}
	if row, _ := open(t, "diagnostics.md", "unknown-name", engine.French).target(); row.Tag != "tr" {
		t.Errorf("a code leads to %+v", row)
	}
}

func TestPagesThatAreNotInTheManual(t *testing.T) {
	t.Parallel()
	if page := open(t, "architecture.md", "", engine.French); page.Language != engine.English || page.Notice == "" {
		t.Errorf("an English page is said to be in %s", page.Language)
	}
	opens := func(n Node) bool { return n.Scenario != "" }
	for name, isScenario := range map[string]bool{
		"profiles/lessons/inflation.toml": true, "profiles/policies/salary.toml": false, "rules/hanoi.toml": false,
	} {
		if got := slices.ContainsFunc(flatten(open(t, name, "", engine.English).Nodes), opens); got != isScenario {
			t.Errorf("%s can be opened: %v", name, got)
		}
	}
	for _, name := range []string{"", "nothing.md", "../README.md", "profiles/../../go.mod", "nothing.png"} {
		if _, err := Open(name, "", engine.French); err == nil {
			t.Errorf("%q was opened", name)
		}
	}
}

func TestSearch(t *testing.T) {
	t.Parallel()
	if hits := Search("EVENEMENTS", engine.French); len(hits) == 0 || !strings.Contains(fold(hits[0].Title), "evenements") {
		t.Errorf("got %+v", hits)
	}
	if hits := Search("extends-loop", engine.English); hits[0].Page != "diagnostics.md" || hits[0].Anchor != "extends-loop" {
		t.Errorf("got %+v", hits)
	}
	for _, query := range []string{" ", "rent xyzzy"} {
		if hits := Search(query, engine.English); len(hits) > 0 {
			t.Errorf("%q gave %+v", query, hits)
		}
	}
}
