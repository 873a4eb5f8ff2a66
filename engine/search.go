package engine

import (
	"math"
	"slices"

	"amrules/engine/internal/chance"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// The `search` strategy plays trial games after each option, in worlds that agree with all that its seat can see, and
// takes the option that does best. Every option meets the same worlds, so that luck cancels out between them.

// searcher holds the memory that searches reuse.
type searcher struct {
	world *machine.Machine
	trial *sampler
	pools []pool
}

func (m *Match) searches() bool {
	q, game := m.machine.Question, m.game.model
	return q.Step.Verb == model.Choose && m.field(q.Chooser, game.Seat.Strategy) == game.Stock.Search.Index &&
		!slices.Contains(m.setup.Controlled, m.seat(q.Chooser))
}

// followSuggestions has the machine stop at nobody's decisions: people and searches are played by their guide.
func (m *Match) followSuggestions() {
	for i := range m.game.model.Player.Rows {
		m.machine.Mem[m.game.teller.Layout.Slot(m.player(i), m.game.model.Seat.External)] = 0
	}
}

// searchSeed is the only chance that a search draws from the true match.
func (m *Match) searchSeed() int64 {
	return chance.Roll(&m.machine.Mem[m.game.teller.Layout.Slot(m.machine.Question.Chooser, m.game.model.Seat.Choices)], math.MaxInt64)
}

// search answers the pending question.
func (m *Match) search() int64 {
	if m.searcher == nil {
		trial := &Match{game: m.game, program: m.program, machine: &machine.Machine{}}
		m.searcher = &searcher{world: &machine.Machine{}, trial: &sampler{look: look{Match: trial}}, pools: m.game.pools()}
	}
	s, q, seed := m.searcher, m.machine.Question, m.searchSeed()
	effort, horizon := m.field(q.Chooser, m.game.model.Stock.Effort), m.field(q.Chooser, m.game.model.Stock.Horizon)
	options := m.candidates(effort, &seed)
	worlds := max(1, effort/int64(len(options)))
	gains, squares := make([]float64, len(options)), make([]float64, len(options)) // over the first option, world by world
	for range worlds {
		if m.setup.Hurry != nil && m.setup.Hurry() || !m.imagine(s.world, q.Chooser, &seed) {
			return options[0]
		}
		var first float64
		for i, option := range options {
			score, played := s.playOut(option, horizon)
			if !played { // the rules fail there; if the true game goes that way too, it will say how
				return options[0]
			}
			if i == 0 {
				first = score
			}
			gains[i], squares[i] = gains[i]+(score-first), squares[i]+float64((score-first)*(score-first))
		}
	}
	// It takes some evidence to leave the guide's advice: among many options, one is always lucky.
	best, bestGain := options[0], 0.0
	for i, option := range options {
		standardError := math.Sqrt(max(0, squares[i]-float64(gains[i]*gains[i])/float64(worlds)))
		if gain := gains[i] - standardError; gain > bestGain {
			best, bestGain = option, gain
		}
	}
	return best
}

// candidates gives the suggested option, then as many of the others as the effort allows.
func (m *Match) candidates(effort int64, seed *int64) []int64 {
	const fewestWorlds = 12
	suggested := m.machine.Question.Suggested
	id := m.optionID(suggested)
	others := slices.DeleteFunc(m.options(), func(option int64) bool { return m.optionID(option) == id })
	chance.Shuffle(seed, others)
	return append([]int64{suggested}, others[:min(int64(len(others)), max(1, effort/fewestWorlds-1))]...)
}

// imagine makes world a copy of the match in which all that a player cannot know is drawn anew.
func (m *Match) imagine(world *machine.Machine, player int64, seed *int64) bool {
	world.Become(m.machine)
	world.Listen, world.Flows, world.Dice, world.AskDice, world.AskAlways = nil, nil, nil, false, false
	m.program.Reseed(world, chance.Roll(seed, math.MaxInt64))
	_, problem := world.Try(func(world *machine.Machine) int64 {
		for _, p := range m.searcher.pools {
			p.redeal(world, m.game, player, seed)
		}
		return 0
	})
	return problem == nil && m.program.Refresh(world) == nil
}

// playOut scores an option: a point for winning, up to one for the players outranked, and the share of all wealth.
func (s *searcher) playOut(option, horizon int64) (score float64, played bool) {
	t, game, player := s.trial, s.trial.game.model, s.world.Question.Chooser
	t.machine.Become(s.world)
	t.machine.Answer(option)
	t.followSuggestions()
	t.problem = nil
	for reason := machine.Ready; reason != machine.Over; horizon-- {
		if horizon == 0 {
			t.program.End(t.machine, game.Stopped)
		}
		if reason, t.problem = t.machine.Run(); t.problem != nil {
			return 0, false
		}
	}
	end := game.Ends[t.global(game.Clock.End)]
	if t.global(game.Clock.End) == game.Stopped { // whoever leads
		end = &model.End{}
	}
	if t.findWinners(end); slices.Contains(t.victors, player) {
		score = 1/float64(len(t.victors)) + 1/float64(1000+t.round()) // the sooner the better
	}
	seats, own, all := len(game.Player.Rows), 0.0, 0.0
	t.best = t.rankingKeys(t.best[:0], t.seat(player)-1)
	for seat := range seats {
		t.keys = t.rankingKeys(t.keys[:0], seat)
		score += float64(betterFirst(game.Ranking, t.keys, t.best)) / float64(2*seats)
		if game.Wealth != nil {
			wealth := t.wealthOf(seat)
			all += wealth
			if t.player(seat) == player {
				own = wealth
			}
		}
	}
	if all > 0 && !math.IsInf(all, 0) {
		score += own / all
	}
	return score, t.problem == nil
}
