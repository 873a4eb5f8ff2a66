package trial_test

import (
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// A test that cannot fail proves nothing, so each kind of expectation is shown failing here, and passing.
func TestTestsAsData(t *testing.T) {
	for test, want := range map[string]string{
		`dice = [1], expect = ["seats[0].cash == 9_200", "seats[1].at.index == 0"]`: "",
		`dice = [1], expect = ["seats[0].cash == 9_000"]`:                           "seats[0].cash is €9,200",
		`dice = [1, 1], expect = ["true"]`:                                          "never rolled",
		`dice = [1, 1], turns = 2, told = ["€120 to Player 1", "120 € à Joueur 1"]`: "",
		`told = ["no such words"]`:                                                  "never told",
		`dice = [1], answers = ["Non"], expect = ["seats[0].holdings == 0"]`:        "",
		`dice = [2], answers = [true], expect = ["true"]`:                           "no decision was left",
		`round = 7, rounds = 2, end = "round_limit", expect = ["round == 8"]`:       "",
		`rounds = 1, end = "last_player"`:                                           `end is "round_limit"`,
		`do = [{ pay = 5, from = "state", to = "seats[2]" }], told = ["pays €5"]`:   "",
		`do = [{ pay = -5, from = "state", to = "seats[2]" }], fails = "overflow"`:  "cannot be negative",
		`fails = "overflow"`:                                                                      "did not happen",
		`params.buyback = -1, fails = "out-of-range"`:                                             "",
		`do = [{ add = 1, to = "state.cash" }], expect = ["true"]`:                                "money_is_conserved",
		`given = [{ set = "seats[0].cash", to = 5 }], dice = [1], expect = ["seats[0].cash < 6"]`: "",
		`dice = [1]`:                             "could never fail",
		`expcet = ["true"]`:                      "could never fail",
		`expect = ["seats[9].out"]`:              "index 9",
		`turns = 1, rounds = 1, end = "stopped"`: "only one of",
		`do = [{ pay = 1200, from = "state", to = "seats[0]" }], told = ["pays €1"]`: "never told",
		`do = [{ pay = 1200, from = "state", to = "seats[0]" }], told = ["200 €"]`:   "never told",
		`told = [""]`: "must be a text",
		`fails = "unknown-field", expect = ["state.csah == 1"]`: "write two tests",
		`fails = "out-of-rnage"`:                                `did you mean "out-of-range"`,
		`dice = [7], expect = ["true"]`:                         "p.toml:2:",
		`expcet = ["true"], told = ["rolls"]`:                   `did you mean "expect"`,
	} {
		results, err := engine.Test(enginetest.Write(t, "p.toml", "extends = 'socialiste'\ntests = [{ "+test+" }]"), nil)
		if err != nil || len(results) != 1 {
			t.Fatalf("%s\ngives %d results (%v)", test, len(results), err)
		}
		got := (&engine.Error{Diagnostics: results[0].Failures}).Error()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngives %q, want %q", test, got, want)
		}
	}
}

// A parent's idle declarations are not the business of someone who only extends it.
func TestTrialWarningsConcernOnlyTheFileItself(t *testing.T) {
	const idle = "extends = 'socialiste'\nparams.x = { type = 'int', default = 1 }\nends.never.when = 'round < 0'\nevents = [{ when = 'round < 0', steps = [] }]\n"
	for text, want := range map[string]int{idle: 3, "extends = 'parent'": 0, idle + "ignore = ['idle-end', 'unused-param']": 1} {
		if found := engine.Inspect(enginetest.Write(t, "p.toml", text, "parent.toml", idle), nil).Diagnostics; len(found) != want {
			t.Errorf("%s\ngives %v", text, &engine.Error{Diagnostics: found})
		}
	}
}

// Each turn here is just within the limit, and there are thousands of them in a round.
func TestTrialsAreBounded(t *testing.T) {
	found := engine.Inspect(enginetest.Write(t, "p.toml", `extends = "socialiste"
		players = [{ strategy = "prudent", count = 5000 }]
		variables.n = { type = "int", start = 0 }
		events = [{ on = "turn_start", steps = [{ each = "i in 1..1_000_000", set = "n", to = "i" }] }]`), nil).Diagnostics
	if len(found) > 0 {
		t.Errorf("so few rounds prove nothing, yet: %v", &engine.Error{Diagnostics: found})
	}
}
