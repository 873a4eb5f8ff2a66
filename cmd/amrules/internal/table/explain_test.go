package table

import (
	"testing"
)

func TestAnExplanationGivesTheLabelsOfTheRules(t *testing.T) {
	table := sit(t, "lessons/basic-income")
	watch(t, table, 0)
	labels := map[string]string{}
	var gather func(Reason)
	gather = func(r Reason) {
		labels[r.Text] = r.Label
		for _, part := range r.Parts {
			gather(part)
		}
	}
	for _, r := range table.reasons {
		gather(r)
	}
	for code, want := range map[string]string{
		"cell.price": "price", "player.holdings": "holdings", "rent(player, cell)": "rent",
		"yield_scale": "Multiplier of yields", "raised": "",
	} {
		if got, found := labels[code]; got != want || !found {
			t.Errorf("%s is labelled %q (found: %v)", code, got, found)
		}
	}
}

func TestAnAmountIsFoundWhole(t *testing.T) {
	for _, c := range [][3]string{
		{"Ada pays €5 of €500.", "€5", "Ada pays "},
		{"Ada pays €1,500.", "€1", ""},
		{"Player 2 gets €2.", "€2", "Player 2 gets "},
		{"Ada verse 200\u00a0€ sur 1\u202f200\u00a0€.", "200\u00a0€", "Ada verse "},
		{"Ada perd -5\u00a0€.", "5\u00a0€", ""},
	} {
		if before, found := textBefore(c[0], c[1]); found != (c[2] != "") || found && before != c[2] {
			t.Errorf("%q in %q comes after %q (%v)", c[1], c[0], before, found)
		}
	}
}

func TestAnExplanationOpensWithItsRuleInWords(t *testing.T) {
	table := sit(t, "socialiste")
	watch(t, table, 0)
	opening := map[string]bool{}
	for i, frame := range table.frames {
		for _, line := range frame.Lines {
			if reason, err := table.Why(0, i, line.Why); err == nil && reason.Rule != nil {
				opening[reason.Rule[0].Text] = true
			}
		}
	}
	if want := "The rent is the price of the cell × the yield of the cell."; !opening[want] {
		t.Errorf("no explanation opens with %q: %v", want, opening)
	}
}
