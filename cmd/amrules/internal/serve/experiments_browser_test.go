package serve

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserTwoPeopleGiveInSecret(t *testing.T) {
	b := serveFolder(t, nil).browse("#play/builtin:public-goods")
	b.takeSeats("7", 2)
	b.click("#reveal")
	b.until(element("#card-2 .secret") + " && !" + element("#card-1 .secret") + " && !" + element(".suggested"))
	b.until(`document.activeElement.id === "number" && document.activeElement.value === ""`)
	b.until("!" + shown("free rider"))
	b.load(chromedp.Reload()) // anybody may have done that, so the screen is covered again
	b.see("#hand-over", "Player 1")
	b.click("#reveal")
	for _, wrong := range []string{"1,5", "1.5", "21", "1e1"} {
		b.enter("#number", wrong+"\r")
		b.until(`document.querySelector("#number").validationMessage.includes("whole number from €0 to €20")`)
	}
	b.enter("#number", "17\r")

	b.see("#hand-over", "Player 2")
	b.load(chromedp.Reload())
	b.click("#reveal")
	b.until(element("#card-1 .secret") + " && !" + element("#card-2 .secret") + " && !" + shown("€17"))
	b.click("#slider") // in its middle
	b.answer("#give-number")

	b.see("#headline", "€37")
	b.see("#hand-over", "Player 1")
	if story := b.text("#story"); strings.Contains(story, "Player 1") || strings.Contains(story, "Player 2") {
		t.Errorf("everybody reads: %s", story)
	}
	b.click("#reveal")
	b.see("#card-1", "€17")
}

func TestBrowserShowsTwentyTradersAndTheirMarket(t *testing.T) {
	b := serveFolder(t, nil).browse("#play/builtin:market")
	b.resize(1280, 720)
	b.click("#step")
	b.until(element("#clock") + `.textContent === "Round 1"`)
	b.click("#toEnd")
	b.until(`document.querySelectorAll(".plot .steps polyline").length === 2`)
	const box = ".getBoundingClientRect()"
	b.until(element("#card-20") + box + ".bottom < " + element("#clock") + box + ".top")
	b.use("Enlarge the chart")
	b.until(element(".plot") + ".clientWidth > 1000")
	b.press(kb.Escape)
	b.until(element(".plot") + ".clientWidth < 600")
}

func TestBrowserPaintsALargeGrid(t *testing.T) {
	b := serveFolder(t, map[string]string{"tide.toml": `min_players = 0
max_rounds = 4
entities.cell = { list = "cells", grid = [50, 50] }
params = { left = { type = "int", default = 0 }, top = { type = "int", default = 0 } }
actions.round.steps = []

[view]
shape = "grid"
cells = "cells"
x = "cell.x"
y = "cell.y"
colour = "cell.x - left < round * 10 && cell.y >= top ? '#0000ff' : '#ffff00'"
markers.corner = { x = "left", y = "top", label = "Corner" }
`}).browse("#play/tide.toml")
	middleIs := func(pixel string) {
		t.Helper()
		const read = `(c => c?.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data.join())`
		b.until(read + "(" + element(".mosaic") + `) === "` + pixel + `"`)
	}
	middleIs("255,255,0,255")
	b.click("#toEnd")
	middleIs("0,0,255,255")
	b.click("#toStart")
	middleIs("255,255,0,255")
	b.click("#marker-0")
	b.click(".mosaic")
	b.see("#file-state", "not saved")
	b.click("#tab-edit")
	b.holds("left", "24")
}
