package cli

import (
	"context"
	"os"
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/console"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

// people tracks the seats that people take, and what each of them may be shown.
type people struct {
	seats   []int
	secrets bool           // people are seated in a game that hides things from them
	gone    bool           // they have left, and are shown nothing more
	hotSeat bool           // several people share one terminal in a game with secrets
	viewer  int            // the seat that was last asked a question
	shownAt moment         // when the board was last drawn
	log     []engine.Event // all the events so far, kept only in hot-seat play
	seen    map[int]int    // for each seat, how many events of the log it has been shown
}

// moment identifies a player's part in a turn. The zero moment matches none.
type moment struct{ turn, seat int }

func (p *people) seat(match *engine.Match) {
	p.seats, p.seen = match.People(), map[int]int{}
	p.secrets = match.Game().Scenario().Secrets && p.seats != nil
	p.hotSeat = p.secrets && len(p.seats) > 1 && isTerminal(os.Stdin) && isRichTerminal(os.Stderr)
}

// filter hides from a listener the events that are private to other seats.
func (p *people) filter(listen func(engine.Event)) func(engine.Event) {
	if listen == nil {
		return nil
	}
	return func(event engine.Event) {
		if p.gone {
			return
		}
		if p.hotSeat {
			p.log = append(p.log, event)
		}
		if p.maySee(event) {
			listen(event)
		}
	}
}

// maySee tells whether an event may be shown now. With nobody seated, a spectator sees everything.
func (p *people) maySee(event engine.Event) bool {
	if event.Only == 0 || p.seats == nil {
		return true
	}
	return slices.Contains(p.seats, event.Only) && (!p.hotSeat || event.Only == p.viewer)
}

// seenOf removes from a result whatever is hidden from any of the people seated.
func (p *people) seenOf(result engine.Result) engine.Result {
	switch len(p.seats) {
	case 0:
		return result
	case 1:
		return result.SeenBy(p.seats[0])
	}
	return result.SeenBy(0)
}

// seatPeople asks the names of the human players, and gives the game with those names.
func (p *player) seatPeople(ctx context.Context, game *engine.Game, r request) (*engine.Game, error) {
	humans, names := game.Scenario().Humans, game.Scenario().Players
	switch {
	case humans != nil && !p.mayAsk:
		return nil, p.usage(humansNeedInput)
	case humans == nil || p.format == "jsonl" || len(names) == 1:
		return game, nil
	}
	r.options.Names = map[int]string{}
	var fields []*console.Field
	for _, seat := range humans {
		fields = append(fields, &console.Field{
			Question: p.in(whatName, strconv.Itoa(seat)), Default: names[seat-1].In(p.language),
			Accept: func(name string) error {
				if name != names[seat-1].In(p.language) {
					r.options.Names[seat] = name
				}
				return nil
			},
		})
	}
	if err := p.prompter.Fill(ctx, fields); err != nil {
		return nil, err
	}
	return engine.Load(r.profile, r.options)
}

// consult has a person or a program answer the waiting decision. They may ask to save or to stop instead.
func (p *player) consult(ctx context.Context, match *engine.Match) (console.Next, error) {
	decision, err := match.Decision()
	if err != nil {
		return console.Stop, err
	}
	if p.format == "jsonl" && p.people.seats != nil {
		return p.consultProgram(ctx, match, decision)
	}
	if p.people.hotSeat && decision.Name != "" && decision.Seat != p.people.viewer {
		p.handOver(ctx, decision)
	}
	now := moment{turn: match.Turns() + 1, seat: decision.Seat}
	for {
		if decision.Name != "" {
			err = p.showPosition(match, decision.Seat, p.people.shownAt != now)
			p.people.shownAt = now
		}
		if err != nil {
			return console.Stop, err
		}
		id, next := p.prompter.Decide(ctx, decision)
		switch next {
		case console.GoOn:
			return next, match.Answer(id)
		case console.ShowBoard:
			p.people.shownAt = moment{}
		case console.Save:
			p.saveAsked(match)
		default:
			return next, nil
		}
	}
}

// handOver wipes the screen, then tells the next player what has happened since they last had it.
func (p *player) handOver(ctx context.Context, decision engine.Decision) {
	people, story := &p.people, p.err.Story()
	people.viewer, people.shownAt = decision.Seat, moment{}
	p.prompter.HandOver(ctx, decision.Player)
	for _, event := range people.log[people.seen[decision.Seat]:] {
		if event.Only == 0 || event.Only == decision.Seat {
			story.Tell(event)
		}
	}
	story.Flush()
	people.seen[decision.Seat] = len(people.log)
}

func (p *player) showPosition(match *engine.Match, seat int, withBoard bool) error {
	result, err := match.Result()
	if err != nil {
		return err
	}
	result = result.SeenBy(seat)
	if withBoard {
		board, err := match.Board()
		if err != nil {
			return err
		}
		p.err.Board(board)
		if len(result.Players) > 1 {
			p.err.Standings(engine.Result{Players: result.Players})
		}
	}
	p.err.Position(result, seat)
	return nil
}

// consultProgram writes a question as JSON, and repeats it until a line of input answers it.
func (p *player) consultProgram(
	ctx context.Context, match *engine.Match, decision engine.Decision,
) (console.Next, error) {
	var refused *string
	for {
		jsonout.New(p.out, p.language).Question(decision, refused)
		if p.out.Flush() != nil { // the program has gone, and the game is kept as if it had stopped it
			return console.Stop, nil
		}
		line, ok := p.prompter.Line(ctx)
		if !ok {
			return console.Stop, nil
		}
		if id, found := decision.Find(jsonout.Answer(line)); found {
			return console.GoOn, match.Answer(id)
		}
		refused = &line
	}
}
