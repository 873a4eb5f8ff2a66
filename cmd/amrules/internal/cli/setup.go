package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/console"
	"amrules/engine"
)

// askSetup completes a request with a form. Go asks only for the profile: the groups, the params and the words to ask
// for them in come from the files. What a flag has already said is not asked.
// If a saved game is chosen instead, it gives its path.
func (p *player) askSetup(ctx context.Context, r *request) (save string, err error) {
	form, choices := p.form(), p.profileChoices()
	for _, saved := range p.saveChoices() {
		saved.Key = "s" + saved.Key
		choices = append(choices, saved)
	}
	r.profile, err = form.Choose(ctx, p.in(whichProfile), choices)
	if err != nil || filepath.Ext(r.profile) == ".json" {
		return r.profile, err
	}
	type step func(context.Context, console.Form, *request, engine.Scenario) error
	for _, ask := range []step{p.askPlayers, p.askParams} {
		game, err := engine.Load(r.profile, r.options)
		if err == nil {
			err = ask(ctx, form, r, game.Scenario())
		}
		if err != nil {
			return "", err
		}
	}
	screen := p.out
	if p.format != "text" {
		screen = p.err
	}
	screen.Say(repeatSetup, r.command())
	return "", nil
}

func (p *player) form() console.Form {
	if isTerminal(os.Stdin) && isRichTerminal(os.Stderr) {
		return console.TerminalForm{In: os.Stdin, Out: os.Stderr, Language: p.language, Colour: p.inColour(os.Stderr)}
	}
	return p.prompter
}

// profileChoices offers the profiles of the current folder, then the built-in ones.
func (p *player) profileChoices() []console.Choice {
	var choices []console.Choice
	offer := func(name string, title engine.Text) {
		choices = append(choices, console.Choice{Value: name, Label: p.in(titled, name, title.In(p.language))})
	}
	files, _ := filepath.Glob("*.toml") // the pattern is valid
	for _, file := range files {
		if game, err := engine.Load(file, engine.Options{}); err == nil {
			offer(file, game.Scenario().Title)
		}
	}
	for _, file := range engine.Builtin(engine.ProfileFile) {
		offer(file.Name, file.Title)
	}
	return choices
}

// askPlayers asks how many players each group has, unless --players says so.
func (p *player) askPlayers(ctx context.Context, form console.Form, r *request, scenario engine.Scenario) error {
	if r.options.Players != nil {
		return nil
	}
	// The strategies that every game has would lengthen every form; --players seats them.
	scenario.Groups = slices.DeleteFunc(scenario.Groups, func(g engine.Group) bool {
		return g.Players == 0 && (g.Name == "random" || g.Name == "search")
	})
	var listed []engine.Seats
	for _, group := range scenario.Groups {
		listed = append(listed, engine.Seats{Group: group.Name, Count: group.Players})
	}
	answers := slices.Clone(listed)
	fields := make([]*console.Field, len(listed))
	for i, group := range scenario.Groups {
		question := p.in(howMany, group.Label.In(p.language))
		fields[i] = &console.Field{Question: question, Default: strconv.Itoa(group.Players)}
		fields[i].Accept = func(answer string) error {
			count, err := strconv.Atoi(answer)
			if err != nil || count < 0 {
				return errors.New(p.in(notACount))
			}
			answers[i].Count = count
			r.options.Players = nil
			if !slices.Equal(answers, listed) {
				isEmpty := func(s engine.Seats) bool { return s.Count == 0 }
				r.options.Players = slices.DeleteFunc(slices.Clone(answers), isEmpty)
			}
			return nil
		}
	}
	// The total can only be judged once all are in, and any of them may be the one to change.
	for {
		if err := form.Fill(ctx, fields); err != nil {
			return err
		}
		problem := p.problemWith(*r)
		if problem == nil {
			return nil
		}
		p.err.Failure(problem.Error())
		_ = p.err.Flush()
	}
}

// askParams asks for each param that has a question, unless --set gives its value.
func (p *player) askParams(ctx context.Context, form console.Form, r *request, scenario engine.Scenario) error {
	var fields []*console.Field
	for _, param := range scenario.Params {
		if _, given := r.options.Set[param.Name]; given || !param.Used || param.Question == (engine.Text{}) {
			continue
		}
		shown := param.Value.Format(p.language)
		accept := func(answer string) error {
			r.options.Set[param.Name] = answer
			if answer == shown || answer == param.Value.String() {
				delete(r.options.Set, param.Name)
			}
			problem := p.problemWith(*r)
			if problem != nil {
				delete(r.options.Set, param.Name)
			}
			return problem
		}
		question := param.Question.In(p.language)
		fields = append(fields, &console.Field{Question: question, Default: shown, Accept: accept})
	}
	return form.Fill(ctx, fields)
}

// problemWith loads the game with the answers so far, and gives the first error, if there is one.
func (p *player) problemWith(r request) error {
	var failure *engine.Error
	if _, err := engine.Load(r.profile, r.options); errors.As(err, &failure) {
		first := slices.IndexFunc(failure.Diagnostics, func(d engine.Diagnostic) bool { return !d.Warning })
		return errors.New(failure.Diagnostics[first].Message.In(p.language))
	}
	return nil
}
