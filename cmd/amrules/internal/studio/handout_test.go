package studio

import (
	"strings"
	"testing"
)

func TestTheHandoutFollowsTheUnsavedText(t *testing.T) {
	f := openStudio(t, nil)
	source := fields{"path": "a.toml", "text": "extends = 'lessons/inheritance-tax'\nparams.estate_rate = 35\n"}
	students := ask[handoutReply](f, "handout?lang=fr", source).HTML
	source["teacher"] = true
	teacher := ask[handoutReply](f, "handout?lang=fr", source).HTML
	if !strings.Contains(students, "35\u00a0%") || strings.Contains(students, "Page de l&#39;enseignant") {
		t.Errorf("the students get:\n%s", students)
	}
	if !strings.Contains(teacher, "<svg") || strings.Contains(teacher, "Mise en place") {
		t.Errorf("the teacher gets:\n%s", teacher)
	}
}

func TestTheFormSaysWhatAParamDoes(t *testing.T) {
	const scenario = `extends = "socialiste"
params.gift = { type = "money", default = 70 }
events = [{ when = "round == 3", steps = [{ each = "p in players", pay = "gift", from = "state", to = "p" }] }]`
	type param struct {
		Name string
		Rule []struct{ Text string }
	}
	source := fields{"path": "a.toml", "text": scenario}
	form := ask[struct{ Form struct{ Params []param } }](openStudio(t, nil), "check?lang=fr", source).Form
	gift := form.Params[len(form.Params)-1]
	if want := "À la manche 3, en début de manche, l'État verse 70 € à chaque joueur."; len(gift.Rule) != 1 || gift.Rule[0].Text != want {
		t.Errorf("%s has %+v", gift.Name, gift.Rule)
	}
}
