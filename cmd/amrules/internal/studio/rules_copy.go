package studio

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Copying a policy makes one file of two layers. Where both speak of one thing, it does what the layering did.

// notCopied are the keys that are about a policy's own file, and the lists that are joined to the scenario's.
var notCopied = []string{"title", "about", "fits", "tests", "include", "ignore"}

// copyPolicy puts the text of an included policy in the scenario's own file.
func (s *Studio) copyPolicy(c call, request policyRequest) (amendReply, error) {
	open, err := s.openScenario(request.Source)
	if err != nil {
		return amendReply{}, err
	}
	p, includes := s.readPolicy(request.ID), open.includes()
	if err := open.takeOut(p.file, p.names("include")...); err != nil {
		return amendReply{}, err
	}
	for _, key := range slices.Sorted(maps.Keys(p.values)) {
		if !slices.Contains(notCopied, key) {
			reconcile(open.tomlFile, p.tomlFile, []string{key}, open.values[key], p.values[key])
		}
	}
	open.doc.Absorb(p.doc, text.Fill(copyHeading, c.language, p.title(c.language)), notCopied...)
	open.ignoreToo(p.names("ignore")...)
	after, err := s.changed(open)
	if err == nil && !playAlike(c.ctx, open.game, after.game) {
		err = text.Refuse(copyPlaysOtherwise)
	}
	if err != nil {
		if last := includes[len(includes)-1]; last.file != p.file { // it would now come after the others
			return amendReply{}, text.Refuse(copyTheLastFirst, s.readPolicy(last.file).title(c.language))
		}
		return amendReply{}, err
	}

	// A policy has events for settings that the scenario may not use. Only in one's own file do they raise a warning.
	const idle = "idle-event"
	found, err := s.newInTrials(c, open.Source, after.Text, func(d engine.Diagnostic) bool { return d.Code == idle })
	if err != nil {
		return amendReply{}, err
	}
	if found != nil {
		after.ignoreToo(idle)
	}
	return s.accept(after.doc, open.Source)
}

func (f tomlFile) ignoreToo(codes ...string) {
	own := f.names("ignore")
	if codes = slices.DeleteFunc(codes, func(code string) bool { return slices.Contains(own, code) }); len(codes) > 0 {
		f.setNames("ignore", append(own, codes...))
	}
}

// valueKeys gives the key of a declaration that a plain value in a later file stands for.
var valueKeys = map[string]string{"params": "default", "formulas": "is", "metrics": "is", "variables": "start"}

// reconcile leaves each key under a path to one of the two files, with the value that was in force.
func reconcile(own, earlier tomlFile, path []string, ownValue, earlierValue any) {
	ownTable, isOwnTable := ownValue.(map[string]any)
	table, isTable := earlierValue.(map[string]any)
	isTranslation := table["en"] != nil || table["fr"] != nil
	switch {
	case ownValue == nil, path[0] == "events", path[0] == "patch": // the two lists are joined
	case isOwnTable && isTable && !isTranslation:
		for _, key := range slices.Sorted(maps.Keys(table)) {
			reconcile(own, earlier, append(slices.Clip(path), key), ownTable[key], table[key])
		}
	case isTable && len(path) > 1 && valueKeys[path[len(path)-2]] != "" && own.doc.Written(path...) != "":
		key := valueKeys[path[len(path)-2]]
		earlier.doc.Set(append(slices.Clip(path), key), overlaid(own.doc.Written(path...), ownValue, table[key]))
		own.doc.Delete(path...)
		own.doc.DeleteIfEmpty(path[:len(path)-1]...)
	default:
		if written := own.doc.Written(path...); overlaid(written, ownValue, earlierValue) != written {
			own.doc.Set(path, overlaid(written, ownValue, earlierValue))
		}
		earlier.doc.Delete(path...)
	}
}

var inheritedWord = regexp.MustCompile(`\binherited\b`)

// overlaid gives a value with the earlier one in place of `inherited`.
func overlaid(written string, value, earlier any) string {
	expression, _ := value.(string)
	if earlier == nil || !inheritedWord.MatchString(expression) {
		return written
	}
	inner := fmt.Sprint(earlier)
	if strings.Contains(inner, " ") {
		inner = "(" + inner + ")"
	}
	return starter.Quote(inheritedWord.ReplaceAllLiteralString(expression, inner))
}

// playAlike tells whether a few games tell the same story under two sets of rules.
func playAlike(ctx context.Context, a, b *engine.Game) bool {
	const games, mostRounds = 4, 100
	story := func(game *engine.Game, seed int64) (told []string) {
		match := game.Start(engine.Setup{Seed: seed, Listen: func(e engine.Event) { told = append(told, e.Text) }})
		for rounds := 0; rounds < mostRounds && ctx.Err() == nil; {
			status, err := match.Advance()
			if status == engine.Deciding {
				decision, _ := match.Decision()
				err = match.Answer(decision.Suggested)
			} else {
				rounds++
			}
			if err != nil || status == engine.Over {
				break
			}
		}
		return told
	}
	for seed := range int64(games) {
		if !slices.Equal(story(a, seed), story(b, seed)) {
			return false
		}
	}
	return true
}
