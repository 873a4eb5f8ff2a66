package console

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/huh/v2"
	"github.com/charmbracelet/colorprofile"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Form asks the questions of a set-up. If it is interrupted, its error is [context.Canceled].
type Form interface {
	Choose(ctx context.Context, question string, choices []Choice) (string, error)
	Fill(ctx context.Context, fields []*Field) error
}

// Choice is one answer to choose from.
type Choice struct {
	Value, Label string
	Key          string // what to type for it; by default, its place among those without one
}

// Field is a question with a typed answer.
type Field struct {
	Question, Default string
	// Accept takes an answer in, or says what is wrong with it. It may be called several times; the last one counts.
	Accept func(answer string) error
}

func (f *Field) answer(typed string) error {
	return f.Accept(cmp.Or(strings.TrimSpace(typed), f.Default))
}

// TerminalForm is a [Form] for a real terminal, with arrow keys and answers that can be gone back to.
type TerminalForm struct {
	In       io.Reader
	Out      io.Writer
	Language engine.Language
	Colour   bool
}

var (
	chooseHelp = text.New(
		"↑ ↓ choose · Enter confirm · Ctrl-C cancel",
		"↑ ↓ choisir · Entrée valider · Ctrl-C annuler")
	fillHelp = text.New(
		"Enter keeps the value shown · Shift-Tab goes back · Ctrl-C cancels",
		"Entrée garde la valeur proposée · Maj-Tab revient en arrière · Ctrl-C annule")
)

// Choose implements [Form].
func (t TerminalForm) Choose(ctx context.Context, question string, choices []Choice) (string, error) {
	var chosen string
	options := make([]huh.Option[string], len(choices))
	for i, choice := range choices {
		options[i] = huh.NewOption(choice.Label, choice.Value)
	}
	err := t.run(ctx, chooseHelp, huh.NewSelect[string]().Title(question).Options(options...).Value(&chosen))
	return chosen, err
}

// Fill implements [Form].
func (t TerminalForm) Fill(ctx context.Context, fields []*Field) error {
	if len(fields) == 0 {
		return nil
	}
	inputs := make([]huh.Field, len(fields))
	for i, field := range fields {
		inputs[i] = huh.NewInput().Title(field.Question).Placeholder(field.Default).Validate(field.answer)
	}
	return t.run(ctx, fillHelp, inputs...)
}

func (t TerminalForm) run(ctx context.Context, help engine.Text, fields ...huh.Field) error {
	// The library's own help line speaks only English.
	group := huh.NewGroup(fields...).Description(help.In(t.Language))
	form := huh.NewForm(group).WithShowHelp(false).WithTheme(huh.ThemeFunc(huh.ThemeBase16))
	if !t.Colour {
		form = form.WithProgramOptions(tea.WithColorProfile(colorprofile.ASCII))
	}
	err := form.WithInput(t.In).WithOutput(t.Out).RunWithContext(ctx)
	if errors.Is(err, huh.ErrUserAborted) || ctx.Err() != nil {
		return context.Canceled
	}
	return err
}
