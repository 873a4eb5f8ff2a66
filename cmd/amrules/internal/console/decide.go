package console

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	yesOrNo      = text.New("[y] yes  [n] no", "[o] oui  [n] non")
	fromTo       = text.New("from {1} to {2}", "de {1} à {2}")
	hint         = text.New("A bot would answer: {1}.  [Enter] do so", "Un robot répondrait : {1}.  [Entrée] le suivre")
	boardKey     = text.New("[?] board", "[?] plateau")
	standingsKey = text.New("[?] standings", "[?] situation")
	savingKeys   = text.New("[s] save  [q] save and quit", "[s] enregistrer  [q] enregistrer et quitter")
	quitKey      = text.New("[q] save and quit", "[q] enregistrer et quitter")
	inSecret     = text.New(
		"The others decide at the same time, and nobody sees an answer before all are in.",
		"Les autres décident en même temps, et personne ne voit de réponse avant que tous aient répondu.")
	needsAnswer = text.New("Type your answer, then press Enter.", "Tapez votre réponse, puis appuyez sur Entrée.")
	outOfRange  = text.New("Enter a number from {1} to {2}.", "Entrez un nombre de {1} à {2}.")
	ambiguous   = text.New(
		`"{1}" fits several answers; type more of it, or its key.`,
		"« {1} » convient à plusieurs réponses ; précisez, ou tapez le numéro.")
	handOver = text.New(
		"It is for {1} to play. Once the others have looked away, press Enter >",
		"C'est à {1} de jouer. Quand les autres ne regardent plus, appuyez sur Entrée >")
	handBack = text.New("Everybody has answered, and may look again.", "Tout le monde a répondu, et peut regarder de nouveau.")
	// sideCommands are what may be typed in place of an answer.
	sideCommands = map[string]Next{"s": Save, "q": SaveAndQuit, "?": ShowBoard}
)

// Help is what a person is offered with a question.
type Help struct {
	Hint  bool // what a bot would answer, which Enter then takes
	Board bool // the game has one to show
}

// Decide asks until it gets a legal answer, which it gives with [GoOn]. If the user asks to save, to stop or to see
// the board, it gives that request instead.
func (p *Prompter) Decide(ctx context.Context, d engine.Decision, help Help) (id string, next Next) {
	s, isRoll := p.screen, d.Name == ""
	question, keys := d.Question.In(s.language), map[string]string{}
	if d.Seat != 0 {
		question = d.Player.In(s.language) + " — " + question
	}
	if isRoll {
		question += " (" + d.Range.Min.String() + "–" + d.Range.Max.String() + ")"
	} else {
		s.line()
		s.paragraph(bold, "", question)
		question, keys = ">", s.menu(d)
		s.offer(d, help)
	}
	for {
		typed, ok := p.ask(ctx, question)
		ids := recognise(d, keys, typed, s.language)
		command, isCommand := sideCommands[strings.ToLower(typed)]
		switch {
		case !ok:
			return "", Stop
		case typed == "" && !isRoll && help.Hint:
			return d.Suggested, GoOn
		case typed == "" && !isRoll:
			s.Say(needsAnswer)
		case isCommand:
			return "", command
		case len(ids) == 1:
			return ids[0], GoOn
		case len(ids) > 1:
			s.Say(ambiguous, typed)
		case d.Range != nil:
			s.Say(outOfRange, d.Range.Min.String(), d.Range.Max.String())
		default:
			s.Say(notUnderstood, typed)
		}
	}
}

// offer lists what may be typed besides an answer.
func (s *Screen) offer(d engine.Decision, help Help) {
	if d.Together {
		s.paragraph(faint, "", s.in(inSecret))
	}
	keys := []string{s.in(standingsKey), s.in(savingKeys)}
	if help.Board {
		keys[0] = s.in(boardKey)
	}
	if help.Hint {
		keys = slices.Insert(keys, 0, s.in(hint, d.Option(d.Suggested).Label.In(s.language)))
	}
	s.line(s.paint(faint, s.wrap(strings.Join(keys, "  "))))
}

// menu shows the options, and gives the ID that each key stands for. Cells keep the numbers that the board shows,
// and a named option keeps its own when those before it are closed.
func (s *Screen) menu(d engine.Decision) (keys map[string]string) {
	if d.Options[0].ID == "yes" && len(d.Options) == 2 {
		s.line("  ", s.in(yesOrNo))
		return map[string]string{"y": "yes", "o": "yes", "1": "yes", "n": "no", "2": "no"}
	}
	keys = map[string]string{}
	var items []string
	if d.Range != nil {
		items = append(items, s.in(fromTo, d.Range.Min.Format(s.language), d.Range.Max.Format(s.language)))
	}
	numbered := !slices.ContainsFunc(d.Options, func(o engine.Option) bool {
		return o.ID != "none" && strings.Trim(o.ID, "0123456789") != ""
	})
	for i, option := range d.Options {
		key := strconv.Itoa(cmp.Or(option.Number, i+1))
		switch {
		case option.ID == "none":
			key = "n"
		case d.Range != nil:
			continue
		case numbered:
			key = option.ID
		}
		keys[key] = option.ID
		items = append(items, s.paint(colours["cyan"], "["+key+"]")+" "+option.Label.In(s.language))
	}
	s.columns(items)
	return keys
}

// columns writes items in as many columns as fit, to be read downwards.
func (s *Screen) columns(items []string) {
	width := lipgloss.Width(strings.Join(items, "\n")) + 2
	height := (len(items)-1)/max(1, (s.width-2)/width) + 1
	for row := range height {
		line := []string{"  "}
		for i := row; i < len(items); i += height {
			line = append(line, fit(items[i], width, lipgloss.Left))
		}
		s.line(line...)
	}
}

// recognise gives the options that fit a key of the menu, an ID, a name, or a part of a label.
func recognise(d engine.Decision, keys map[string]string, typed string, language engine.Language) (ids []string) {
	const shortest = 3
	if id, found := keys[strings.ToLower(typed)]; found {
		return []string{id}
	}
	if id, found := d.Find(typed); found {
		return []string{id}
	}
	if d.Range != nil || len(typed) < shortest {
		return nil
	}
	for _, option := range d.Options {
		if strings.Contains(strings.ToLower(option.Label.In(language)), strings.ToLower(typed)) {
			ids = append(ids, option.ID)
		}
	}
	return ids
}

// wipe clears a terminal, with what has scrolled off it.
func (s *Screen) wipe() { _, _ = io.WriteString(s, "\x1b[H\x1b[2J\x1b[3J") }

// HandOver wipes a terminal, and waits until the next player sits alone at it. It then gives [GoOn], unless the user
// has asked to quit or to stop.
func (p *Prompter) HandOver(ctx context.Context, player engine.Text) Next {
	p.screen.wipe()
	p.screen.line(p.screen.paint(faint, p.screen.in(quitKey)))
	typed, ok := p.ask(ctx, p.screen.in(handOver, player.In(p.screen.language)))
	switch {
	case !ok:
		return Stop
	case sideCommands[strings.ToLower(typed)] == SaveAndQuit:
		return SaveAndQuit
	}
	return GoOn
}

// HandBack wipes a terminal after the last secret answer, so that all may look at what follows.
func (p *Prompter) HandBack() {
	p.screen.wipe()
	p.screen.Say(handBack)
	_ = p.screen.Flush() // the next question would fail too
}
