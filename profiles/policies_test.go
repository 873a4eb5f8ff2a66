package profiles_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"

	"amrules/engine"
	"amrules/profiles"
)

// hosts gives, for each game, the profile on which its policies are tried.
var hosts = map[string]string{"antimonopoly": "socialiste", "monopoly": "monopoly"}

// policy is what these tests read of a shipped policy's file.
type policy struct {
	Name   string
	Fits   string
	Params map[string]struct{ Label map[string]string }
	source map[string]any
}

func shippedPolicies(t *testing.T) []policy {
	t.Helper()
	files, err := fs.Glob(profiles.Files, "policies/*.toml")
	if err != nil || len(files) < 15 {
		t.Fatalf("found the policies %v: %v", files, err)
	}
	policies := make([]policy, len(files))
	for i, file := range files {
		p := &policies[i]
		p.Name = strings.TrimSuffix(path.Base(file), ".toml")
		for _, into := range []any{p, &p.source} {
			_, err := toml.DecodeFS(profiles.Files, file, into)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return policies
}

// loadWith loads a profile with some policies, and fails the test on any error or warning.
func loadWith(t *testing.T, profile string, policies ...string) *engine.Game {
	t.Helper()
	text := fmt.Sprintf("extends = '%s'\ninclude = ['%s']", profile, strings.Join(policies, "', '"))
	files := fstest.MapFS{"mine.toml": {Data: []byte(text)}}
	game, err := engine.Load("mine.toml", engine.Options{Files: files, Rounds: 40})
	if err != nil {
		t.Fatalf("%s with %v: %v", profile, policies, err)
	}
	warnings := game.Scenario().Warnings
	if len(warnings) > 0 {
		t.Errorf("%s with %v: %v", profile, policies, &engine.Error{Diagnostics: warnings})
	}
	return game
}

// untranslated lists the texts, at any depth under a key of a file, that lack English or French.
func untranslated(key string, value any) (found []string) {
	switch value := value.(type) {
	case string:
		if slices.Contains([]string{"title", "about", "label", "say", "ask"}, key) {
			return []string{value}
		}
	case map[string]any:
		if (value["en"] == nil) != (value["fr"] == nil) {
			return []string{fmt.Sprint(value)}
		}
		for inner, item := range value {
			if key == "payments" {
				inner = "label"
			}
			found = append(found, untranslated(inner, item)...)
		}
	case []map[string]any:
		for _, item := range value {
			found = append(found, untranslated(key, item)...)
		}
	case []any:
		for _, item := range value {
			found = append(found, untranslated(key, item)...)
		}
	}
	return found
}

func TestEveryPolicyIsDescribedInBothLanguages(t *testing.T) {
	for _, p := range shippedPolicies(t) {
		if p.source["title"] == nil || p.source["about"] == nil {
			t.Errorf("%s lacks a title or an about", p.Name)
		}
		for _, text := range untranslated("", p.source) {
			t.Errorf("%s has a text in one language only: %s", p.Name, text)
		}
		hasRounds := false
		for name, param := range p.Params {
			if len(param.Label) == 0 {
				t.Errorf("%s has no label for %s", p.Name, name)
			}
			prefix, isFirstRound := strings.CutSuffix(name, "_from")
			_, hasLastRound := p.Params[prefix+"_until"]
			hasRounds = hasRounds || isFirstRound && hasLastRound
		}
		if !hasRounds {
			t.Errorf("%s has no params for its rounds among %v", p.Name, slices.Sorted(maps.Keys(p.Params)))
		}
	}
}

func TestEveryPolicyPassesItsOwnTests(t *testing.T) {
	for _, p := range shippedPolicies(t) {
		results, err := engine.Test("builtin:policies/"+p.Name, nil)
		if err != nil || len(results) < 2 {
			t.Errorf("%s has %d tests: %v", p.Name, len(results), err)
		}
		for _, result := range results {
			if len(result.Failures) > 0 {
				t.Errorf("%s, %s: %v", p.Name, result.Name.En, &engine.Error{Diagnostics: result.Failures})
			}
		}
	}
}

// Every policy builds on `inherited`, so no pair has a reason to warn, in either order.
func TestAnyTwoPoliciesPlayTogetherWithoutAWarning(t *testing.T) {
	policies := shippedPolicies(t)
	for _, first := range policies {
		for _, second := range policies {
			if first.Fits == second.Fits && first.Name != second.Name {
				game := loadWith(t, hosts[first.Fits], first.Name, second.Name)
				_, err := game.Start(engine.Setup{Verify: true}).Play(nil)
				if err != nil {
					t.Errorf("%s with %s: %v", first.Name, second.Name, err)
				}
			}
		}
	}
}

// Trial games find what loading alone cannot, such as an amount that turns negative.
func TestEachPolicyChecksCleanInAScenario(t *testing.T) {
	for _, p := range shippedPolicies(t) {
		text := fmt.Sprintf("extends = '%s'\ninclude = ['%s']\nignore = ['rarely-ends']", hosts[p.Fits], p.Name)
		found := engine.Inspect("mine.toml", fstest.MapFS{"mine.toml": {Data: []byte(text)}}).Diagnostics
		if len(found) > 0 {
			t.Errorf("%s: %v", p.Name, &engine.Error{Diagnostics: found})
		}
	}
}

func TestTheManualListsEveryPolicyAndItsParams(t *testing.T) {
	for _, page := range []string{"../docs/policies.md", "../docs/fr/policies.md"} {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range shippedPolicies(t) {
			for _, name := range append(slices.Collect(maps.Keys(p.Params)), p.Name) {
				if !strings.Contains(string(text), "`"+name+"`") {
					t.Errorf("%s does not list %s", page, name)
				}
			}
		}
	}
}

// declarations names the params, events and the like that a file declares, as "params.salary".
func declarations(source map[string]any) (names []string) {
	for _, section := range []string{"params", "variables", "formulas", "payments", "decisions", "metrics"} {
		entries, _ := source[section].(map[string]any)
		for name, entry := range entries {
			_, isDeclaration := entry.(map[string]any)
			if isDeclaration {
				names = append(names, section+"."+name)
			}
		}
	}
	events, _ := source["events"].([]map[string]any)
	for _, event := range events {
		name, isNamed := event["name"].(string)
		if isNamed {
			names = append(names, "events."+name)
		}
	}
	return names
}

// A profile's param or event would silently amend a policy's that had the same name.
func TestNoOtherShippedFileDeclaresAPolicysName(t *testing.T) {
	owners := map[string]string{}
	for _, p := range shippedPolicies(t) {
		for _, name := range declarations(p.source) {
			owners[name] = "policies/" + p.Name + ".toml"
		}
	}
	err := fs.WalkDir(profiles.Files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		var source map[string]any
		_, err = toml.DecodeFS(profiles.Files, file, &source)
		for _, name := range declarations(source) {
			if owners[name] != "" && owners[name] != file {
				t.Errorf("%s and %s both declare %s", file, owners[name], name)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAllPoliciesTogetherKeepTheInvariants(t *testing.T) {
	policiesOf := map[string][]string{}
	for _, p := range shippedPolicies(t) {
		policiesOf[p.Fits] = append(policiesOf[p.Fits], p.Name)
	}
	for profile, rules := range map[string]string{
		"neoliberal": "antimonopoly", "socialiste": "antimonopoly", "progressiste": "antimonopoly",
		"europe-covid": "antimonopoly", "lessons/state-loans": "antimonopoly", "lessons/public-debt": "antimonopoly",
		"monopoly": "monopoly", "monopoly-quick": "monopoly",
	} {
		game := loadWith(t, profile, policiesOf[rules]...)
		for seed := range int64(3) {
			// With a listener, the sentences are worked out too.
			_, err := game.Start(engine.Setup{Seed: seed, Verify: true, Listen: func(engine.Event) {}}).Play(nil)
			if err != nil {
				t.Errorf("%s, seed %d: %v", profile, seed, err)
			}
		}
	}
}
