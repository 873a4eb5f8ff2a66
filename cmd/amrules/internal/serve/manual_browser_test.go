package serve

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserGoesFromAMessageToTheManualAndBack(t *testing.T) {
	t.Parallel()
	b := serveFolder(t, map[string]string{"a.toml": child}).browse("#edit/a.toml")
	b.write("max_round = 5")
	b.see("#findings", "max_rounds")
	b.click("#findings .help")
	b.see("tr.target", "unknown-key")
	b.click("#lang-fr")
	b.see("tr.target", "clé")
	b.load(chromedp.Reload())
	b.see("#file-state", "a.toml")

	b.enter("#search", "deux langues")
	b.click(`.hits a[href="#manual/language/texts.md#deux-langues"]`)
	b.see("h2.target", "Deux langues")
	b.click("#lang-en")
	b.see("h2.target", "Two languages")
	b.until(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	b.use("Copy")
	b.until(`window.copied?.startsWith('extends = "socialiste"\n')`)

	b.use("Edit")
	b.reads("max_round = 5")
	b.use("Manual")
	b.see("h2.target", "Two languages")
	b.click(`article a[href="#manual/language/expressions.md"]`)
	b.see("h1", "Expressions")
	b.until(`location.hash = "manual/studio.md"`)
	b.until(element("article img") + "?.naturalWidth > 0")
	b.until(`location.hash = "manual/profiles/hanoi.toml"`)
	b.use("Open this scenario")
	b.until(`location.hash === "#play/builtin:hanoi"`)
}
