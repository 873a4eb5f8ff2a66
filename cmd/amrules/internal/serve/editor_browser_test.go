package serve

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"amrules/cmd/amrules/internal/web"
)

// toEndOfText puts the cursor at the end of the scenario, in either editor.
func (b *tab) toEndOfText() {
	b.Helper()
	b.click(".editor")
	b.press(kb.End, chromedp.ModifierCtrl)
}

func TestBrowserFixesTheTextAndPutsItIntoWords(t *testing.T) {
	t.Parallel()
	f := serveFolder(t, map[string]string{"a.toml": "extends = 'socialiste'\n[formulas]\nrent = '/* é😀 */ player.csah / 100'\n"})
	b := f.browse("#edit/a.toml")
	b.doubleClick("Line 3: Write cash", shown("No problem found"))
	b.toEndOfText()
	b.press(kb.ArrowUp)
	b.see("#rule-in-words", "cash")
	b.press("s", chromedp.ModifierCtrl)
	b.until(`!document.querySelector("#discard")`)
	if want := "extends = 'socialiste'\n[formulas]\nrent = '/* é😀 */ player.cash / 100'\n"; f.file("a.toml") != want {
		t.Errorf("the fix gave %q", f.file("a.toml"))
	}
}

func TestBrowserCompletesAndExplainsTheText(t *testing.T) {
	t.Parallel()
	if (web.StudioPage{}).Editor() == "" {
		t.Skip("the program was built without CodeMirror")
	}
	f := serveFolder(t, map[string]string{
		"a.toml": "extends = 'socialiste'\nparams.prime = { type = 'money', default = 5 }\n[formulas]\n",
	})
	b := f.browse("#edit/a.toml")
	accept := func(typed, name string) {
		t.Helper()
		b.press(typed)
		b.see(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected]", name)
		b.click(".cm-tooltip-autocomplete [aria-selected]")
	}
	b.toEndOfText()
	accept("ren", "rent")
	accept("/* é */ cell.pri", "price")
	accept(" * buyb", "buyback")
	b.see(".cm-content", `rent = "/* é */ cell.price * buyback"`)

	b.press(kb.F12)
	b.see("dialog mark", "buyback")
	b.press(kb.Escape)
	b.until(`!document.querySelector("dialog")`)

	accept(" / 100 + prim", "prime")
	b.reads("No problem found")
	b.press(kb.F12)
	b.see(".cm-activeLine", "params.prime")

	x, y := b.aimAt(`[...document.querySelectorAll(".cm-line span")].find((span) => span.textContent === "rent")`)
	b.do("hover", chromedp.MouseEvent("mouseMoved", x, y))
	b.see(".cm-tooltip-hover", "rent(player, cell)")
}
