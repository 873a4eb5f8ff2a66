package studio

import (
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/profiles"
)

const (
	wealthTax   = "builtin:policies/wealth-tax"
	rentControl = "builtin:policies/rent-control"
)

func (s *scenario) offers() map[string]string {
	obstacles := map[string]string{}
	for _, p := range ask[galleryReply](s.fixture, "policies/gallery", s.request(nil)).Policies {
		obstacles[p.ID] = p.Obstacle
	}
	return obstacles
}

func (s *scenario) setParam(name, value string) {
	s.rewrite("amend", fields{"changes": []fields{{"of": "param", "name": name, "value": value}}})
}

func TestThePoliciesThatFitAreIncludedAndRemoved(t *testing.T) {
	t.Parallel()
	const parent = "extends = \"parent.toml\"    # ours\n"
	s := &scenario{openStudio(t, map[string]string{
		"parent.toml":      child + `include = ["rent-control"]`,
		"ours/gratis.toml": "title.fr = 'Gratis'\nfits = ['monopoly', 'antimonopoly']\nformulas.rent = '0'",
		"other.toml":       "fits = 'monopoly'",
	}), parent}
	offers := s.offers()
	_, hasOwn := offers["ours/gratis.toml"]
	if len(offers) != 13 || !hasOwn || offers[wealthTax] != "" || !strings.Contains(offers[rentControl], "builds on") {
		t.Errorf("the gallery has %q", offers)
	}
	if told := s.post("policies/explain?lang=fr", s.request(fields{"id": wealthTax})); !strings.Contains(told, "patrimoine") {
		t.Errorf("it is explained as %s", told)
	}
	s.refuses("policies/include", s.request(fields{"id": "ours/gratis.toml"}), "would undo another")
	s.refuses("policies/include", s.request(fields{"id": "other.toml"}), "monopoly")

	s.rewrite("policies/include", fields{"id": wealthTax})
	s.refuses("policies/include", s.request(fields{"id": wealthTax}), "Already in your scenario")
	s.setParam("wealth_tax_rate", "25")
	listed := s.list().Policies
	if len(listed) != 1 || listed[0].Title != "Impôt sur la fortune" || !slices.Contains(listed[0].Params, "wealth_tax_rate") {
		t.Errorf("listed as %+v", listed)
	}
	if s.rewrite("policies/remove", fields{"id": wealthTax}); s.text != parent {
		t.Errorf("removing it leaves\n%s", s.text)
	}
}

func (s *scenario) results() (all []engine.Result) {
	game := s.game()
	for seed := range int64(3) {
		result, err := game.Start(engine.Setup{Seed: 100 + seed}).Play(nil)
		s.must(err)
		all = append(all, result)
	}
	return all
}

func (s *scenario) copiesAlike(id string) {
	s.Helper()
	before := s.results()
	s.rewrite("policies/copy", fields{"id": id})
	for i, after := range s.results() {
		if !reflect.DeepEqual(after.Players, before[i].Players) || after.Rounds != before[i].Rounds {
			s.Errorf("game %d differs with\n%s", i, s.text)
		}
	}
}

func TestEveryPolicyCanBeCopiedAndPlaysTheSame(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	const own = `max_rounds = 22
ignore = ["rarely-ends", "idle-event"]

[formulas]
rent = "inherited + 1"    # mine

# Mine too.
[[events]]
name = "gift"
steps = [{ each = "p in players", when = "p.cash > 5", pay = 1, from = "p", to = "seats[0]" }]

[payments]
gift = "gift"
`
	for _, file := range engine.Builtin(engine.PolicyFile) {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			parent := map[string]string{"antimonopoly": "socialiste", "monopoly": "monopoly"}[file.BuildsOn]
			s, id := &scenario{&fixture{t, f.Studio, f.dir}, "extends = '" + parent + "'\n" + own}, "builtin:"+file.Name
			s.rewrite("policies/include", fields{"id": id})
			listed := s.list().Policies[0]
			if len(listed.Lines) == 0 {
				t.Error("it has no sentence")
			}
			params := listed.Params
			s.setParam(params[slices.IndexFunc(params, func(name string) bool { return strings.HasSuffix(name, "_from") })], "3")
			s.copiesAlike(id)

			original, err := fs.ReadFile(profiles.Files, file.Name+".toml")
			s.must(err)
			kept, _, _ := strings.Cut(string(original), "# ---- Tests")
			for line := range strings.Lines(kept + own) {
				if _, comment, found := strings.Cut(line, "# "); found && !strings.Contains(s.text, comment) {
					t.Errorf("the comment %q is lost", comment)
				}
			}
			for _, gone := range []string{"include", "fits", "[[tests]]", "Tests"} {
				if strings.Contains(s.text, gone+" ") || strings.Contains(s.text, gone+"\n") {
					t.Errorf("%s is left in\n%s", gone, s.text)
				}
			}
			if !strings.Contains(s.offers()[id], "already in your file") {
				t.Errorf("the gallery says %q", s.offers()[id])
			}
		})
	}
}

func TestCopiedPoliciesKeepTheirOrder(t *testing.T) {
	t.Parallel()
	const lockdown = "builtin:policies/lockdown"
	s := &scenario{openStudio(t, nil), ""}
	s.text = ask[document](s.fixture, "open?lang=fr", fields{"id": "builtin:socialiste"}).Text
	for _, id := range []string{rentControl, lockdown, wealthTax} {
		s.rewrite("policies/include", fields{"id": id})
	}
	s.setParam("shutdown_aid", "inherited * 2")
	s.refuses("policies/copy", s.request(fields{"id": rentControl}), "Copy the text of “Wealth tax” first")
	for _, id := range []string{wealthTax, lockdown, rentControl} {
		s.copiesAlike(id)
	}
	s.checksClean()
}
