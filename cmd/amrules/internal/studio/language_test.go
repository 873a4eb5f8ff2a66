package studio

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestPeopleWhoDecideTogetherTakeTheScreenInTurn(t *testing.T) {
	f := openStudio(t, nil)
	id := f.follow("match/start", fields{"builtin": "public-goods", "seed": "1", "seats": []int{1, 2}}).ID
	give := func(seat int, amount string) {
		t.Helper()
		waiting := f.follow("match/next", fields{"id": id})
		if waiting.HandOver != seat || waiting.Question != nil {
			t.Fatalf("before seat %d: hand-over to %d, question %v", seat, waiting.HandOver, waiting.Question)
		}
		f.refuses("match/answer", fields{"id": id, "from": len(waiting.Frames), "answer": amount}, "not possible")
		asked := f.follow("match/reveal", fields{"id": id})
		reply := f.post("match/answer", fields{"id": id, "from": len(asked.Frames), "answer": amount})
		hasSecrets := strings.Contains(reply, `"mine"`) || strings.Contains(reply, "€"+amount)
		if hasSecrets || !strings.Contains(reply, `"game":`) {
			t.Errorf("after seat %d, the screen is not told anew for everybody: %s", seat, reply)
		}
	}
	give(1, "17")
	give(2, "19")
	story := f.follow("match/reveal", fields{"id": id}).story()
	if !strings.Contains(story, "€17") || strings.Contains(story, "€19") {
		t.Errorf("seat 1 reads:\n%s", story)
	}
}

func TestASeatedPersonKeepsTheSeatsGroupAndCash(t *testing.T) {
	f := openStudio(t, nil)
	start := func(seats ...int) seen {
		return f.follow("match/start", fields{"builtin": "lessons/social-classes", "seed": "1", "seats": seats})
	}
	seated := start(1)
	bot, person := start().Frames[0].Players.Set[0], seated.Frames[0].Players.Set[0]
	if seated.Question == nil || !person.OwnGroup || !reflect.DeepEqual(person, bot) {
		t.Errorf("the bot was %+v, and the person is %+v", bot, person)
	}
}

// pond is a game in one file, without a title, turns or players.
const pond = `min_players = 0
max_rounds = 3
params.growth = { type = "int", default = 10 }    # fish
variables.stock = { type = "int", start = 100 }
actions.round.steps = [{ add = "growth", to = "stock" }]
results.game.stock = "stock"
metrics.stock = "stock"
`

func TestAGameInOneFileIsAScenario(t *testing.T) {
	rulesAlone := strings.Replace(pond, "min_players = 0", "", 1)
	f := openStudio(t, map[string]string{"pond.toml": pond, "rules.toml": rulesAlone, "tool.toml": "actions = 3"})
	if files := ask[library](f, "library", nil).Files; len(files) != 1 || files[0].ID != "pond.toml" {
		t.Errorf("listed: %+v", files)
	}
	source := fields{"path": "pond.toml", "text": ask[document](f, "open", fields{"id": "pond.toml"}).Text}
	source["changes"] = []fields{{"of": "param", "name": "growth", "type": "int", "value": "7"}}
	source["text"] = ask[amendReply](f, "amend", source).Text
	if source["text"] != strings.Replace(pond, "= 10 }", "= 7 }", 1) {
		t.Errorf("amended:\n%s", source["text"])
	}

	source["seed"], source["games"] = "1", 5
	if game := f.follow("match/start", source); game.Ending == nil || game.Frames[3].Values.Set[0].Text != "121" {
		t.Errorf("played: %+v", game)
	}
	if compared := f.awaitComparison(ask[progress](f, "comparison/start", source)); compared.Played != 5 {
		t.Errorf("compared: %+v", compared)
	}
	if printed := ask[handoutReply](f, "handout", source).HTML; !strings.Contains(printed, "rises by 7") {
		t.Errorf("printed: %s", printed)
	}
}

func TestAPolicysParamIsSetInTheFileThatIncludesIt(t *testing.T) {
	const policy = "title = 'Gift'\nfits = 'antimonopoly'\nparams.gift = { type = 'money', default = 5 }\n"
	const scenario = child + "include = ['gift', 'policies/rent-control']\n"
	f := openStudio(t, map[string]string{"a.toml": scenario, "gift.toml": policy})
	all := ask[library](f, "library", nil)
	for _, listed := range slices.Concat(all.Files, all.Games, all.Lessons) {
		if listed.ID == "gift.toml" || strings.Contains(listed.ID, "policies/") {
			t.Errorf("%s is listed", listed.ID)
		}
	}
	source := fields{"path": "a.toml", "text": scenario, "changes": []fields{
		{"of": "param", "name": "gift", "type": "money", "value": "9"},
		{"of": "param", "name": "rent_control_cap", "type": "percent", "value": "12"},
	}}
	source["text"] = ask[amendReply](f, "amend", source).Text
	params := ask[checked](f, "check", source).Form.Params
	wanted := []checkedParam{{"gift", "money", "9", "€9"}, {"rent_control_cap", "percent", "12", "12%"}}
	if !slices.Contains(params, wanted[0]) || !slices.Contains(params, wanted[1]) || f.file("gift.toml") != policy {
		t.Errorf("%s\nhas the params %v", source["text"], params)
	}
}
