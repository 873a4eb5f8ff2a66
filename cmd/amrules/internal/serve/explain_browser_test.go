package serve

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestBrowserEndsAnExplanationWithItsAmount(t *testing.T) {
	b := serveFolder(t, nil).browse("")
	for _, c := range []struct {
		profile, seed string
		turn          int
		amount        string
		shows         []string
	}{
		{"neoliberal", "2", 58, "€66", []string{"€3,300", "2%"}}, // after a forced sale
		{"socialiste", "42", 17, "€1,739", []string{"€6,959 shared among 4", "state.cash"}},
	} {
		b.until(fmt.Sprintf("location.hash = %q", "play/builtin:"+c.profile))
		b.see("#clock", "Set-up")
		b.click("#new-game")
		b.enter("#seed", c.seed+"\r")
		b.seeSeed(c.seed)
		for range c.turn {
			b.press(kb.ArrowRight)
		}
		b.see("#clock", fmt.Sprint("turn ", c.turn))
		b.until(fmt.Sprintf(`(link => link && (link.id = "asked"))([...document.querySelectorAll("#story .amount")].findLast(a => a.textContent == %q))`, c.amount))
		b.click("#asked")
		for _, words := range c.shows {
			b.see("dialog .reasons", words)
		}
		if lines := strings.TrimSpace(b.text("dialog .reasons")); !strings.HasSuffix(lines, " "+c.amount) {
			t.Errorf("%s is explained as:\n%s", c.amount, lines)
		}
		b.press(kb.Escape)
	}
}
