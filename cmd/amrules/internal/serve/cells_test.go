package serve

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func (f *fixture) editBoard(scenario string) *tab {
	f.Helper()
	b := f.browse("#edit/" + scenario)
	b.click("#panel-cells")
	return b
}

func drawnCell(position int) string { return fmt.Sprintf(".drawing .cell:nth-child(%d)", position+1) }

// paste sends what a spreadsheet puts in the clipboard to whatever has the focus.
func (b *tab) paste(text string) {
	b.Helper()
	b.until(fmt.Sprintf(`(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
		return true;
	})()`, text))
}

func (b *tab) drag(from, to string) {
	b.Helper()
	x, y := b.aim(from)
	b.do("take", chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft))
	x, y = b.aim(to)
	b.do("drop", chromedp.MouseEvent("mouseMoved", x, y, chromedp.ButtonLeft))
	b.until(element(".dragging"))
	b.do("drop", chromedp.MouseEvent("mouseReleased", x, y, chromedp.ButtonLeft))
}

func TestEditingTheDrawnBoard(t *testing.T) {
	t.Parallel()
	const start = "extends = \"socialiste\" # mine\n"
	f := serveFolder(t, map[string]string{"mine.toml": start})
	b := f.editBoard("mine.toml")

	b.click(drawnCell(1))
	b.enter("#cell-price", "dear\r")
	b.see(".row-form .refusal", "will not do")
	b.holds("price", "dear")
	b.enter("#cell-price", "1 500\t20\r") // the second is typed before the board shows the first
	b.see(drawnCell(1), "€1,500 · 20%")

	b.use("Add a cell")
	b.until(`document.activeElement.value === "New cell"`)
	b.press("Toll\r")
	b.choose("#cell-kind", "tax")
	b.enter("#cell-rate", "7\r")
	b.see(drawnCell(2), "7%")
	b.use("Move later")
	b.see(drawnCell(3), "Toll")
	b.until(element("#add-cell") + " && !" + element(".workbench [aria-busy=true]"))
	b.drag(drawnCell(3), drawnCell(5))
	b.see(drawnCell(5)+"[aria-current]", "Toll")

	b.click(drawnCell(6))
	b.doubleClick("Remove", "!"+shown("Property Tax\n"))
	b.see(drawnCell(6), "Farm")
	b.click("#undo")
	b.see(drawnCell(6), "Property Tax")

	b.press("s", chromedp.ModifierCtrl)
	b.see("#notices", "mine.toml")
	want := start + `
[[patch]]
where = "cell.name == 'Bakery'"
price = 1_500
yield = 20

[[patch]]
where = "cell.name == 'Family Allowance'"
insert-after = [
  { kind = "tax", name = "Toll", on = "cash", rate = 7 },
]
`
	if got := f.file("mine.toml"); got != want {
		t.Errorf("got:\n%s", got)
	}

	f.put("mine.toml", want+"price = ")
	b.comeBack()
	b.see(".board-editor .trouble", "cannot be edited")
	b.until(element(".workbench[inert]"))
}

func TestPastingInTheTableOfCells(t *testing.T) {
	t.Parallel()
	f := serveFolder(t, map[string]string{"mine.toml": "extends = \"socialiste\"\n"})
	b := f.editBoard("mine.toml")
	b.click("#show-table")
	b.click(`[data-row="6"][data-key="price"] input`)
	b.paste("1 600 €\t2,5 %\r\n1 900 €\t3 %\r\n")
	b.holds("yield · Brewery", "3")
	b.holds("price · Farm", "1600")
	b.paste("1\t2\r\n3\t4\r\n5\t6\r\n")
	b.see("#cells-refusal", "Pasted row 3")

	b.paste("Type\tNom\tMontant (€)\r\nRepos\tSortie\t\r\nSubvention\t\"Prime \"\"vélo\"\"\"\t1 500 €\r\n")
	b.see("dialog", "Rows once it is replaced: 2")
	b.use("Save as a board file")
	b.holds(`amount · Prime "vélo"`, "1500")
	want := `# The board of mine.toml.

cells = [
  { kind = "rest", name = { en = "Start", fr = "Sortie" } },
  { kind = "subsidy", name = "Prime \"vélo\"", amount = 1_500 },
]
`
	if got := f.file("mine-board.toml"); got != want {
		t.Errorf("got:\n%s", got)
	}
}
