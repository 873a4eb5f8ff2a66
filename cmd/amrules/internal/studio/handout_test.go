package studio

import (
	"strings"
	"testing"

	"amrules/engine"
)

// printed gives the rules of a handout in French: those that a class gets, or else the others.
func (f *fixture) printed(name string, detail bool) (sheet string) {
	f.Helper()
	for _, r := range ask[struct{ Rules []rule }](f, "handout?lang=fr", fields{"builtin": name}).Rules {
		if r.Detail == detail {
			sheet += r.Label + " | " + r.Name + " | " + r.Text + "\n"
		}
	}
	return sheet
}

func TestEveryKindOfGameHasAHandout(t *testing.T) {
	f := openStudio(t, nil)
	for _, name := range []string{"socialiste", "monopoly-quick", "playground", "rails", "roborally", "hanoi"} {
		got := ask[handout](f, "handout", fields{"builtin": name})
		if len(got.Rules) == 0 || got.Game.Title == "" || got.Start.Players.Length == 0 {
			t.Errorf("the handout of %s is %+v", name, got)
		}
	}
}

func TestAHandoutIsWholeAndInOneLanguage(t *testing.T) {
	f := openStudio(t, nil)
	for _, file := range engine.Builtin(engine.ProfileFile) {
		sheet := f.printed(file.Name, false)
		for line := range strings.Lines(sheet + f.printed(file.Name, true)) {
			if strings.Contains(line, "{ en = ") || strings.Contains(line, ", …") {
				t.Errorf("%s prints %s", file.Name, line)
			}
		}
		if strings.Contains(sheet, ".winners") || strings.Contains(sheet, "pull(") {
			t.Errorf("%s prints internals:\n%s", file.Name, sheet)
		}
	}
	sheet := f.printed("lessons/basic-income", false)
	for _, want := range []string{
		"loyer | rent(player, cell)",
		"impôt sur la fortune | wealth_tax | si round % levy_every == 0\n• pour chaque p in players verser",
		"annoncer « L'impôt sur la fortune rapporte", "Échec de l'État |  | L'État a échoué",
	} {
		if !strings.Contains(sheet, want) {
			t.Errorf("%q is not in:\n%s", want, sheet)
		}
	}
}
