package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/starter"
	"amrules/engine"
)

// A policy is no game by itself. To explain it or to start from it, the commands include it in a profile, its host.

// isPolicy is false for a name that also loads as a profile.
func isPolicy(name string) bool {
	if engine.Describe(name, nil).Role != engine.PolicyFile {
		return false
	}
	_, err := engine.Load(name, engine.Options{})
	return err != nil
}

// refusePolicy says how to use a policy that was named in place of a profile. A lesson may bear the same name.
func (a *app) refusePolicy(name string) error {
	lines := []string{a.in(policyAlone, name, starter.Quote(filepath.ToSlash(name)), batch.ShellWord(name))}
	for _, profile := range engine.Builtin(engine.ProfileFile) {
		if path.Base(profile.Name) == name {
			lines = append(lines, a.in(profileOfSameName, profile.Name))
		}
	}
	return errors.New(strings.Join(lines, "\n"))
}

// hostOf names the game that a policy fits or, if those are only rules, a built-in profile of them.
func hostOf(policy string) string {
	fits := engine.Describe(policy, nil).BuildsOn
	beside := filepath.Join(filepath.Dir(policy), strings.TrimSuffix(fits, ".toml")+".toml")
	if _, err := os.Stat(beside); err == nil {
		return beside
	}
	profiles := engine.Builtin(engine.ProfileFile)
	isNamed := slices.ContainsFunc(profiles, func(f engine.File) bool { return f.Name == fits })
	ofRules := slices.IndexFunc(profiles, func(f engine.File) bool { return f.BuildsOn == fits })
	switch {
	case fits == engine.Describe("builtin:"+defaultParent, nil).BuildsOn:
		return defaultParent
	case !isNamed && ofRules >= 0:
		return profiles[ofRules].Name
	}
	return fits
}

// checkPolicy reports the errors of a policy in its own file. Without any, it tells where the policy was found: its
// path, or "builtin:" and its name.
func checkPolicy(policy string) (file string, err error) {
	found, _ := engine.Inspector{Static: true}.Inspect(context.Background(), policy) // its only error is that of ctx
	if slices.ContainsFunc(found.Diagnostics, func(d engine.Diagnostic) bool { return !d.Warning }) {
		return "", &engine.Error{Diagnostics: found.Diagnostics}
	}
	return found.Files[len(found.Files)-1], nil
}

// hostingProfile is the name of the file, in memory only, that includes a policy in its host.
const hostingProfile = "(policy).toml"

// loadHosted loads a policy in its host.
func loadHosted(policy string, options engine.Options) (*engine.Game, error) {
	host, folder := hostOf(policy), "."
	if !filepath.IsLocal(policy) && !strings.HasPrefix(policy, "builtin:") { // no path may leave Options.Files
		folder, policy = filepath.Split(policy)
		if !filepath.IsLocal(host) {
			host = filepath.Base(host)
		}
	}
	quote := func(path string) string { return starter.Quote(filepath.ToSlash(path)) }
	source := "extends = " + quote(host) + "\ninclude = [" + quote(policy) + "]\n"
	options.Files = overlay{os.DirFS(folder), fstest.MapFS{hostingProfile: {Data: []byte(source)}}}
	return engine.Load(hostingProfile, options)
}

// overlay is a folder with some more files.
type overlay struct {
	folder fs.FS
	added  fstest.MapFS
}

func (o overlay) Open(name string) (fs.File, error) {
	if o.added[name] != nil {
		return o.added.Open(name)
	}
	return o.folder.Open(name)
}

// policyRules describes a policy, and lists the rules that it adds to its host or changes there.
func policyRules(policy string, options engine.Options) (engine.Scenario, []engine.Rule, error) {
	_, err := checkPolicy(policy)
	if err != nil {
		return engine.Scenario{}, nil, err
	}
	game, err := loadHosted(policy, options)
	if err != nil {
		return engine.Scenario{}, nil, err
	}
	host, err := engine.Load(hostOf(policy), engine.Options{})
	if err != nil {
		return engine.Scenario{}, nil, err
	}
	before := host.Rules()
	rules := slices.DeleteFunc(game.Rules(), func(rule engine.Rule) bool {
		return rule.Origins[0].File == hostingProfile || slices.ContainsFunc(before, func(old engine.Rule) bool {
			return old.Section == rule.Section && old.Name == rule.Name && len(old.Origins) == len(rule.Origins)
		})
	})
	scenario, file := game.Scenario(), engine.Describe(policy, nil)
	scenario.Name, scenario.Title = strings.TrimSuffix(filepath.Base(policy), ".toml"), file.Title
	scenario.Files = slices.DeleteFunc(scenario.Files, func(name string) bool { return name == hostingProfile })
	return scenario, rules, nil
}
