package serve

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) undo() { b.press("z", kb.ModifierCtrl) }

func (b *tab) lacks(words string) {
	b.Helper()
	b.until("!" + shown(words))
}

func TestBrowserUndoesAcrossTheFormAndTheText(t *testing.T) {
	t.Parallel()
	b := serveFolder(t, nil).browse("#edit/builtin:socialiste")
	b.fillIn("Most rounds", "1")
	b.reads("max_rounds = 1")
	b.press("3\r") // the same step as the 1
	b.reads("max_rounds = 13")
	b.undo()
	b.see("#file-state", "built in")
	b.until(`location.hash === "#edit/builtin:socialiste"`)

	b.click("#lang-fr")
	b.reads("Réglages")
	b.use("Rétablir")
	b.holds("Nombre maximal", "13")
	b.click("#lang-en")
	b.choose("#setting-order", "random")
	b.reads(`order = "random"`)
	b.use("Play")
	b.see("#clock", "Set-up")
	b.use("Edit")
	b.use("Save")
	b.fillIn("Name of the new file", "mine")
	b.undo() // the dialog's own
	b.fillIn("Name of the new file", "mine\r")
	b.reads("mine.toml · saved")
	b.holds("Order of play", "random")

	b.undo()
	b.lacks(`order = "random"`)
	b.undo()
	b.lacks("max_rounds = 13")
	b.reads("mine.toml · not saved")
	b.press("y", kb.ModifierCtrl)
	b.press("Z", kb.ModifierCtrl, kb.ModifierShift)
	b.reads("mine.toml · saved")

	b.fillIn("Most rounds", "many\r")
	b.reads("Not changed")
	b.undo() // the field's own
	b.until(control("Most rounds") + `.value !== "many"`)
	b.reads("mine.toml · saved")

	b.use("Rules")
	b.load(chromedp.Reload())
	b.see("[role=tab][aria-selected=true]", "Rules")
}

func TestBrowserUndoesTypingLineByLine(t *testing.T) {
	t.Parallel()
	b := serveFolder(t, map[string]string{"a.toml": child + "# end"}).browse("")
	b.until(`delete document.documentElement.dataset.editor`)
	b.until(`performance.now = () => 0`) // so that a slow machine makes no pause
	b.use("Edit a.toml")
	holds := func(text string) { b.until(element(".editor textarea") + ".value === " + strconv.Quote(text)) }
	b.click(".editor textarea")
	b.press(kb.Home, kb.ModifierCtrl)
	b.press("# one\r# two")
	b.undo()
	holds("# one\n" + child + "# end")
	b.press("#") // the cursor is where the change was
	holds("# one\n#" + child + "# end")
	b.undo()
	b.until(element(".editor textarea") +
		`.dispatchEvent(new InputEvent("beforeinput", { inputType: "historyUndo", bubbles: true }))`)
	holds(child + "# end")
	b.reads("a.toml · saved")
}
