package serve

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// saves presses Ctrl-S, and compares the file with what it should be.
func (b *tab) saves(name, want string) {
	b.Helper()
	b.press("s", kb.ModifierCtrl)
	b.see("#file-state", name+" · saved")
	if got := b.file(name); got != want {
		b.Errorf("the file is\n%s\nand should be\n%s", got, want)
	}
}

func TestBrowserKeepsTheCommentsOfAList(t *testing.T) {
	b := serveFolder(t, map[string]string{"a.toml": `extends = "lessons/basic-income"
players = [
  { strategy = "prudent", count = 2 },    # savers
]

[params]
scale = [    # as voted in class
  { above = 1_000, rate = "2 %" },    # nearly everyone
  { above = 8_000, rate = 10 },
  # From here on, the rich.
  { rate = 20.5,   above = 20_000 },    # the top
]
`}).browse("#edit/a.toml")
	b.enter("#rate-2-scale", "45\r")
	b.see("#file-state", "not saved")
	b.enter("#above-3-scale", "90000\r")
	b.see(".refusal", "a threshold and a rate")
	b.enter("#rate-3-scale", "60\r")
	b.until(element("#above-4-scale"))
	b.click("#remove-1-scale")
	b.until("!" + element("#above-4-scale"))
	b.click("#add-player")
	b.until(element("#strategy-1"))
	b.saves("a.toml", `extends = "lessons/basic-income"
players = [
  { strategy = "prudent", count = 2 },    # savers
  { strategy = "prudent" },
]

[params]
scale = [    # as voted in class
  { above = 1_000, rate = "2 %" },    # nearly everyone
  # From here on, the rich.
  { rate = 45,   above = 20_000 },    # the top
  { above = 90000, rate = 60 },
]
`)
}

func TestBrowserEditsAnyFileThatLoads(t *testing.T) {
	const before = "extends\u00a0= 'socialiste'    # à faire\u202f: comparer\n" + `
[params.start_cash]
max = 50_000

[strategies.prudent.params.max_share]
default = 25

[strategies.prudent]
label = "careful"
`
	b := serveFolder(t, map[string]string{"a.toml": before}).browse("#edit/a.toml")
	b.enter("#param-start_cash", "4321\r")
	b.see(".form", "€4,321")
	b.enter("#param-state_start_cash", "8765\r")
	b.see(".form", "€8,765")
	b.enter(`[id="param-prudent.max_investments"]`, "777\r")
	b.until("(editor => editor.value ?? editor.textContent)(" + element(anyEditor) + ").includes('777')")
	b.saves("a.toml", strings.Replace(before, "50_000\n", "50_000\ndefault = 4321\n", 1)+`
[params]
state_start_cash = 8765

[strategies.prudent.params]
max_investments = 777
`)
}
