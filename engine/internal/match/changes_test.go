package match_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

type params = map[string]string

func after(t *testing.T, game *engine.Game, rounds int) *engine.Match {
	t.Helper()
	match := game.Start(engine.Setup{Seed: 1, Saveable: true})
	for range rounds {
		enginetest.MustAdvance(t, match)
	}
	return match
}

func resumedWith(t *testing.T, match *engine.Match, set params) *engine.Match {
	t.Helper()
	return enginetest.Resumed(t, match, engine.Options{Set: set}, engine.Setup{Verify: true})
}

// lastingValues gives each param the value that it has in a match, which steps may have changed.
func lastingValues(t *testing.T, match *engine.Match) params {
	t.Helper()
	var file struct {
		Game struct{ State map[string]json.RawMessage }
	}
	if data, err := match.Save(); err != nil || json.Unmarshal(data, &file) != nil {
		t.Fatal(err)
	}
	values := params{}
	for _, param := range match.Game().Scenario().Params {
		if param.Value.IsNil() || param.Type == "list" {
			continue
		}
		values[param.Name] = param.Value.String()
		for _, name := range []string{param.Name, "lasting " + param.Name} {
			if saved := file.Game.State[name]; saved != nil {
				values[param.Name] = strings.Trim(string(saved), `"`)
			}
		}
	}
	return values
}

func TestSettingEveryParamToItsValueChangesNothing(t *testing.T) {
	enginetest.ForEachProfile(t, func(t *testing.T, name string, _ *engine.Game) {
		game := enginetest.Load(t, name, engine.Options{Rounds: 24})
		for _, rounds := range []int{1, 12} { // europe-covid is then locked down
			match := after(t, game, rounds)
			got := enginetest.MustPlay(t, resumedWith(t, match, lastingValues(t, match)), nil)
			if want := enginetest.MustPlay(t, match, nil); !reflect.DeepEqual(got, want) {
				t.Errorf("after %d rounds: got %+v, want %+v", rounds, got, want)
			}
		}
	})
}

const changing = `extends = "socialiste"
max_rounds = 4
[params]
base = { type = "int", default = 1 }
double = { type = "int", default = "base * 2" }
boost = { type = "int", default = 10 }
temporary = { type = "int", default = "base" }
growing = { type = "int", default = "base" }
floor = { type = "int", default = 0 }
scale = { type = "brackets", default = [{ above = "floor", rate = 10 }] }
other = { type = "brackets", default = [{ above = 0, rate = 50 }] }
[variables]
began = { type = "int", start = "base * 100" }
first_scale = { type = "brackets", start = "scale" }
seen = { type = "list of int", start = "[]" }
[[patch]]
where = "cell.kind == 'investment'"
price = "inherited * base"
[[events]]
on = "round_end"
when = "round >= 1"
params = { temporary = "inherited * boost", other = "inherited" }
[[events]]
on = "round_start"
steps = [{ add = 1, to = "growing" }, { add = "temporary", to = "seen" }]
[results.game]
values = "[double, began, growing, cells[1].price]"
taxes = "map([scale, first_scale, other], round(brackets(1000, #)))"
seen = "seen"
`

func TestASetParamChangesOnlyTheFuture(t *testing.T) {
	game := enginetest.Load(t, enginetest.Write(t, "p.toml", changing), engine.Options{})
	price := enginetest.MustPlay(t, after(t, game, 0), nil).Values.Get("values").Items()[3]
	for _, c := range []struct {
		changes []params // one after the second round, one after the third
		want    string
	}{
		{[]params{nil, nil}, "2+100+5+P 100+100+500 1+10+10+10"},
		{[]params{{"temporary": "1"}, {"boost": "10"}}, "2+100+5+P 100+100+500 1+10+10+10"},
		{[]params{{"temporary": "3"}, nil}, "2+100+5+P 100+100+500 1+10+30+30"},
		{[]params{nil, {"boost": "7"}}, "2+100+5+P 100+100+500 1+10+10+7"},
		{[]params{{"base": "5"}, nil}, "10+100+5+P 100+100+500 1+10+50+50"},
		{[]params{{"base": "5"}, {"base": "inherited + 1", "growing": "40"}}, "4+100+41+P 100+100+500 1+10+50+20"},
		{[]params{{"floor": "500"}, nil}, "2+100+5+P 50+50+500 1+10+10+10"},
		{[]params{{"scale": "concat(other, [])"}, {"other": "[]"}}, "2+100+5+P 0+100+0 1+10+10+10"},
	} {
		match := resumedWith(t, after(t, game, 2), c.changes[0])
		enginetest.MustAdvance(t, match)
		values := enginetest.MustPlay(t, resumedWith(t, resumedWith(t, match, c.changes[1]), nil), nil).Values
		got := fmt.Sprint(values.Get("values"), " ", values.Get("taxes"), " ", values.Get("seen"))
		if want := strings.Replace(c.want, "P", price.String(), 1); got != want {
			t.Errorf("%v gives %s, want %s", c.changes, got, want)
		}
	}
}

func TestAParamOfSetUpNoLongerCounts(t *testing.T) {
	match := after(t, enginetest.Load(t, "socialiste", engine.Options{Rounds: 20}), 10)
	changed := resumedWith(t, match, params{"price_scale": "10"})
	warnings := changed.Game().Scenario().Warnings
	if len(warnings) != 1 || !strings.Contains(warnings[0].Message.En, `"price_scale" only counts at the start`) {
		t.Errorf("warnings: %v", warnings)
	}
	if got, want := enginetest.MustPlay(t, resumedWith(t, changed, nil), nil), enginetest.MustPlay(t, match, nil); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}

	// It does count in a match that begins again.
	changed.Restart(1)
	dear := enginetest.Load(t, "socialiste", engine.Options{Rounds: 20, Set: params{"price_scale": "10"}})
	if got, want := enginetest.MustPlay(t, changed, nil), enginetest.MustPlay(t, after(t, dear, 0), nil); !reflect.DeepEqual(got, want) {
		t.Errorf("begun again: got %+v, want %+v", got, want)
	}
}

func TestAStrategysParamChangesForThoseWhoTakeIt(t *testing.T) {
	game := enginetest.Load(t, enginetest.Write(t, "p.toml", `extends = "socialiste"
order = "listed"
max_rounds = 2
players = [{ strategy = "bidder" }, { strategy = "bidder", offer = 7 }]
strategies.bidder = { params.offer = 1, bid = "offer" }
decisions.bid.pick = "amount in 0..100"
variables.bids = { type = "list of int", start = "[]" }
events = [{ on = "turn_start", steps = [{ choose = "bid", by = "player", as = "bid" }, { add = "bid", to = "bids" }] }]
results.game.bids = "bids"`), engine.Options{})
	match := resumedWith(t, after(t, game, 1), params{"bidder.offer": "50"})
	if got := enginetest.MustPlay(t, match, nil).Values.Get("bids").String(); got != "1+7+50+7" {
		t.Errorf("the bids are %s", got)
	}
}
