// Package baseline is test support: Anti-monopoly written by hand, for speed. The engine must agree with it to the
// euro, and its time per turn is the unit of the benchmarks. It shares only the dice with the engine, and does its sums
// in exact integers, so it also checks how the engine rounds.
package baseline

import "amrules/engine/internal/chance"

// Kind is a kind of cell.
type Kind uint8

// The kinds.
const (
	Rest Kind = iota
	Investment
	IncomeTax
	PropertyTax
	Subsidy
	Antitrust
)

// Hundredths is a decimal number times 100.
type Hundredths = int64

// Cell is a cell as a board gives it.
type Cell struct {
	Kind   Kind
	Amount int64      // a price, a subsidy or a cap
	Rate   Hundredths // a yield or a tax rate, in percent
}

// Player is a player as a profile gives them.
type Player struct {
	Cash           int64
	Prudent        bool
	MaxInvestments int
	MaxShare       int64 // percent
	Owns           []int
}

// Scenario is a board, params and players.
type Scenario struct {
	Cells                                          []Cell
	Players                                        []Player
	StateCash, Overdraft, TaxFloor                 int64
	AntitrustCap                                   int64 // negative if not set
	Buyback                                        Hundredths
	PriceScale, YieldScale, TaxScale, SubsidyScale Hundredths
	MaxRounds                                      int
}

// Account is how a player stands.
type Account struct {
	Cash, Holdings int64
	OutOrder       int // 0 while in the game

	at, owned int
	dice      int64
	*Player
}

type square struct {
	kind                Kind
	amount              int64 // a price, a subsidy, a cap, or a tax rate in millionths
	rent, resale, count int64
	owner               *Account
}

// Match is a game in progress. It allocates nothing after New.
type Match struct {
	Accounts      []Account
	StateCash     int64
	Rounds, Turns int
	End           string

	scenario *Scenario
	squares  []square
	given    []int
	left     int
	failed   bool
}

// ratio is a/b rounded to the nearest, halves up.
func ratio(a, b int64) int64 { return (a + b/2) / b }

// New works out all that never changes.
func New(s *Scenario) *Match {
	m := &Match{scenario: s, Accounts: make([]Account, len(s.Players)), squares: make([]square, len(s.Cells))}
	for i, cell := range s.Cells {
		q := square{kind: cell.Kind, amount: cell.Amount}
		switch cell.Kind {
		case Investment:
			q.amount = max(1, ratio(cell.Amount*s.PriceScale, 100))
			q.rent, q.resale = ratio(q.amount*cell.Rate*s.YieldScale, 1_000_000), ratio(q.amount*s.Buyback, 10_000)
		case IncomeTax, PropertyTax:
			q.amount = cell.Rate * s.TaxScale
		case Subsidy:
			q.amount = ratio(cell.Amount*s.SubsidyScale, 100)
		case Antitrust:
			if s.AntitrustCap >= 0 {
				q.amount = s.AntitrustCap
			}
		}
		m.squares[i] = q
	}
	return m
}

var diceKey = chance.Key("move")

// Play plays a whole game. The first rolls may be given.
func (m *Match) Play(seed int64, dice []int) {
	m.setUp(seed, dice)
	for m.End == "" {
		m.Rounds++
		for i := range m.Accounts {
			if p := &m.Accounts[i]; p.OutOrder == 0 {
				m.turn(p)
			}
		}
		switch {
		case m.failed:
			m.End = "state_failed"
		case m.left <= 1:
			m.End = "last_player"
		case m.Rounds >= m.scenario.MaxRounds:
			m.End = "round_limit"
		}
	}
}

// Landings is how often a cell was reached.
func (m *Match) Landings(cell int) int64 { return m.squares[cell].count }

func (m *Match) setUp(seed int64, dice []int) {
	m.StateCash, m.Rounds, m.Turns, m.End = m.scenario.StateCash, 0, 0, ""
	m.given, m.left, m.failed = dice, len(m.Accounts), false
	for i := range m.squares {
		m.squares[i].owner, m.squares[i].count = nil, 0
	}
	for i := range m.Accounts {
		player := &m.scenario.Players[i]
		m.Accounts[i] = Account{Cash: player.Cash, Player: player, dice: chance.Stream(seed, diceKey, i+1)}
		for _, cell := range player.Owns {
			m.Accounts[i].acquire(&m.squares[cell])
		}
	}
}

func (m *Match) turn(p *Account) {
	m.Turns++
	die := int(chance.Roll(&p.dice, 6))
	if len(m.given) > 0 {
		die, m.given = m.given[0], m.given[1:]
	}
	for p.at += die; p.at >= len(m.squares); {
		p.at -= len(m.squares)
	}
	q := &m.squares[p.at]
	q.count++
	switch q.kind {
	case Investment:
		if q.owner == nil {
			if p.Cash >= q.amount && (!p.Prudent || p.owned < p.MaxInvestments && q.amount*100 <= p.Cash*p.MaxShare) {
				p.Cash -= q.amount
				m.StateCash += q.amount
				p.acquire(q)
			}
		} else if q.owner != p {
			q.owner.Cash += m.collect(p, q.rent)
		}
	case IncomeTax:
		m.tax(p, p.Cash, q.amount)
	case PropertyTax:
		m.tax(p, p.Holdings, q.amount)
	case Subsidy:
		m.statePays(p, q.amount)
	case Antitrust:
		for p.Holdings > q.amount {
			m.sell(p)
		}
	}
	if p.Cash+p.Holdings <= 0 {
		m.left--
		p.OutOrder = len(m.Accounts) - m.left
	}
}

func (p *Account) acquire(q *square) {
	q.owner = p
	p.Holdings += q.amount
	p.owned++
}

func (m *Match) tax(p *Account, base, millionths int64) {
	if p.Cash >= m.scenario.TaxFloor {
		paid := m.collect(p, ratio(base*millionths, 1_000_000))
		m.StateCash += paid
	}
}

// collect takes what it can of a debt from a player.
func (m *Match) collect(p *Account, debt int64) int64 {
	for p.Cash < debt && p.owned > 0 {
		m.sell(p)
	}
	paid := min(debt, p.Cash)
	p.Cash -= paid
	return paid
}

func (m *Match) statePays(p *Account, amount int64) {
	paid := min(amount, m.StateCash+m.scenario.Overdraft)
	m.failed = m.failed || paid < amount
	m.StateCash -= paid
	p.Cash += paid
}

func (m *Match) sell(p *Account) {
	var sold *square
	for i := range m.squares {
		q := &m.squares[i]
		if q.owner == p && (sold == nil ||
			p.Prudent && q.amount > sold.amount ||
			!p.Prudent && q.amount < sold.amount) {
			sold = q
		}
	}
	sold.owner = nil
	p.Holdings -= sold.amount
	p.owned--
	m.statePays(p, sold.resale)
}
