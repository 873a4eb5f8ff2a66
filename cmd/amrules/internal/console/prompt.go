package console

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/text"
)

// Prompter asks questions that take a line each.
type Prompter struct {
	screen  *Screen
	lines   *bufio.Scanner
	echoes  bool // the terminal shows what is typed, so the line is ended
	stopped bool
}

// NewPrompter writes questions to screen, and reads answers from in.
func NewPrompter(screen *Screen, in io.Reader, isTerminal bool) *Prompter {
	return &Prompter{screen: screen, lines: bufio.NewScanner(in), echoes: isTerminal}
}

// ask gives a line, or false at the end of input or on an interruption.
func (p *Prompter) ask(ctx context.Context, question string) (answer string, ok bool) {
	if p.stopped {
		return "", false
	}
	_, _ = io.WriteString(p.screen, p.screen.paint(bold, p.screen.wrap(question))+" ")
	_ = p.screen.Flush() // if the question cannot be shown, the answer can still be read
	answer, ok = p.Line(ctx)
	if !ok || !p.echoes {
		p.screen.line()
		_ = p.screen.Flush()
	}
	return answer, ok
}

// Line waits for a line, and gives false at the end of input or on an interruption.
func (p *Prompter) Line(ctx context.Context) (line string, ok bool) {
	if p.stopped {
		return "", false
	}
	read := make(chan bool, 1)
	go func() { read <- p.lines.Scan() }()
	select {
	case ok = <-read:
	case <-ctx.Done():
	}
	if !ok {
		p.stopped = true
		return "", false
	}
	return strings.TrimSpace(p.lines.Text()), true
}

// Ended tells that there is no more input.
func (p *Prompter) Ended() bool { return p.stopped }

// Next is what to do after a round.
type Next int

// The choices after a round.
const (
	GoOn Next = iota
	Stop
	RunToEnd
	Save
	SaveAndQuit
	ShowBoard
)

var (
	goOnQuestion = text.New(
		"Go on? [Enter/y] yes  [n] stop  [e] run to the end  [s] save  [q] save and quit >",
		"Continuer ? [Entrée/o] oui  [n] arrêter  [f] jusqu'à la fin  [s] enregistrer  [q] enregistrer et quitter >")
	notUnderstood = text.New(`"{1}" is not one of the answers.`, "« {1} » ne fait pas partie des réponses.")
	// Both languages' answers work in both.
	nextAnswers = map[string]Next{
		"": GoOn, "y": GoOn, "yes": GoOn, "o": GoOn, "oui": GoOn,
		"n": Stop, "no": Stop, "non": Stop, "stop": Stop,
		"e": RunToEnd, "end": RunToEnd, "f": RunToEnd, "fin": RunToEnd,
		"s": Save, "save": Save, "enregistrer": Save, "q": SaveAndQuit, "quit": SaveAndQuit, "quitter": SaveAndQuit,
	}
)

// AfterRound asks whether to go on.
func (p *Prompter) AfterRound(ctx context.Context) Next {
	for {
		answer, ok := p.ask(ctx, p.screen.in(goOnQuestion))
		if !ok {
			return Stop
		}
		if next, known := nextAnswers[strings.ToLower(answer)]; known {
			return next
		}
		p.screen.Say(notUnderstood, answer)
	}
}

// Choose implements [Form]: the answer is a number or a name, and an empty one takes the first choice.
func (p *Prompter) Choose(ctx context.Context, question string, choices []Choice) (string, error) {
	choices, place := slices.Clone(choices), 0
	for i, choice := range choices {
		if choice.Key == "" {
			place++
			choices[i].Key = strconv.Itoa(place)
		}
		p.screen.line(choices[i].Key, ". ", choice.Label)
	}
	for {
		answer, _ := p.ask(ctx, question+" ["+text.Printable(choices[0].Value)+"]")
		for _, choice := range choices {
			if answer == "" || answer == choice.Value || answer == choice.Key {
				return choice.Value, ctx.Err()
			}
		}
		p.screen.Say(notUnderstood, answer)
	}
}

// Fill implements [Form]. An empty answer, or the end of input, keeps a field's value.
func (p *Prompter) Fill(ctx context.Context, fields []*Field) error {
	for _, field := range fields {
		for {
			answer, ok := p.ask(ctx, field.Question+" ["+field.Default+"]")
			err := field.answer(answer)
			if err == nil {
				break
			}
			if !ok {
				return err
			}
			p.screen.line(err.Error())
		}
	}
	return ctx.Err()
}
