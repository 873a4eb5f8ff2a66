package baseline_test

import (
	"math"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/vm"

	"amrules/engine/internal/baseline"
	"amrules/engine/internal/chance"
	"amrules/rules"
)

// vmGame is what the engine would be without its compiler: the formulas, derived fields and answers of
// rules/antimonopoly.toml, as written there, run on expr's own VM. Its turn loop and payments are plain Go, and it
// caches derived fields until they change, both of which flatter it.
type vmGame struct {
	scenario  *baseline.Scenario
	programs  map[string]*vm.Program
	vm        vm.VM
	env       vmEnv
	stateCash int
	failed    bool
}

type vmEnv struct {
	Player *vmPlayer `expr:"player"`
	Cell   *vmCell   `expr:"cell"`
	Cells  []*vmCell `expr:"cells"`
	Die    int       `expr:"die"`
	Base   int       `expr:"base"`
	Rate   float64   `expr:"rate"`

	YieldScale     float64 `expr:"yield_scale"`
	SubsidyScale   float64 `expr:"subsidy_scale"`
	Buyback        float64 `expr:"buyback"`
	AntitrustCap   any     `expr:"antitrust_cap"`
	MaxInvestments int     `expr:"max_investments"`
	MaxShare       float64 `expr:"max_share"`
}

type vmPlayer struct {
	Seat        int   // first, since expr compares structs field by field
	Cash        int   `expr:"cash"`
	Holdings    int   `expr:"holdings"`
	Equity      int   `expr:"equity"`
	Investments []any `expr:"investments"`
	strategy    string
	at          int
	dice        int64
	out         bool
}

type vmCell struct {
	Price  int     `expr:"price"`
	Amount int     `expr:"amount"`
	Cap    int     `expr:"cap"`
	Yield  float64 `expr:"yield"`
	Owner  any     `expr:"owner"`
	kind   baseline.Kind
}

func newVMGame(t testing.TB, s *baseline.Scenario) *vmGame {
	var file struct {
		Formulas   map[string]struct{ Is any }
		Entities   map[string]struct{ Derived map[string]any }
		Strategies map[string]struct {
			Buy  any
			Sell map[string]string
		}
	}
	if _, err := toml.DecodeFS(rules.Files, "antimonopoly.toml", &file); err != nil {
		t.Fatal(err)
	}
	derived := file.Entities["player"].Derived
	sources := map[string]any{
		"investments": derived["investments"].(map[string]any)["is"],
		"holdings":    derived["holdings"].(map[string]any)["is"],
	}
	for _, name := range []string{
		"distance", "may_buy", "rent", "landlord", "resale", "tax", "subsidy", "cap", "equity", "is_out",
	} {
		sources[name] = file.Formulas[name].Is
	}
	for name, strategy := range file.Strategies {
		sources[name+" buy"], sources[name+" sell"] = strategy.Buy, strategy.Sell["lowest"]+strategy.Sell["highest"]
	}
	g := &vmGame{scenario: s, programs: map[string]*vm.Program{}, env: vmEnv{
		YieldScale: float64(s.YieldScale) / 100, SubsidyScale: float64(s.SubsidyScale) / 100,
		Buyback:        float64(s.Buyback) / 100,
		MaxInvestments: 5, MaxShare: 20,
	}}
	for name, source := range sources {
		if source == true {
			source = "true"
		}
		// It is compiled untyped, since expr's checker cannot handle types that refer to each other.
		program, err := expr.Compile(source.(string))
		if err != nil {
			t.Fatal(name, err)
		}
		g.programs[name] = program
	}
	for _, c := range s.Cells {
		amount := int(c.Amount)
		g.env.Cells = append(g.env.Cells, &vmCell{
			Price: amount, Amount: amount, Cap: amount, Yield: float64(c.Rate) / 100, kind: c.Kind,
		})
	}
	return g
}

func (g *vmGame) run(name string, p *vmPlayer, c *vmCell) any {
	g.env.Player, g.env.Cell = p, c
	value, err := g.vm.Run(g.programs[name], &g.env)
	if err != nil {
		panic(err)
	}
	return value
}

func (g *vmGame) money(name string, p *vmPlayer, c *vmCell) int {
	return int(math.Round(g.run(name, p, c).(float64) + 1e-9))
}

func (g *vmGame) play(seed int64) (turns int) {
	g.stateCash, g.failed = int(g.scenario.StateCash), false
	for _, c := range g.env.Cells {
		c.Owner = nil
	}
	var players []*vmPlayer
	for i, p := range g.scenario.Players {
		strategy := "aggressive"
		if p.Prudent {
			strategy = "prudent"
		}
		dice := chance.Stream(seed, chance.Key("move"), i+1)
		players = append(players, &vmPlayer{Seat: i + 1, Cash: int(p.Cash), strategy: strategy, dice: dice})
	}
	for round, left := 0, len(players); !g.failed && left > 1 && round < g.scenario.MaxRounds; round++ {
		for _, p := range players {
			if !p.out {
				turns++
				g.turn(p)
				if p.out {
					left--
				}
			}
		}
	}
	return turns
}

func (g *vmGame) turn(p *vmPlayer) {
	g.env.Die = int(chance.Roll(&p.dice, 6))
	p.at = (p.at + g.run("distance", p, nil).(int)) % len(g.env.Cells)
	switch c := g.env.Cells[p.at]; c.kind {
	case baseline.Investment:
		if c.Owner == nil && p.Cash >= c.Price &&
			g.run("may_buy", p, c) == true && g.run(p.strategy+" buy", p, c) == true {
			p.Cash, g.stateCash = p.Cash-c.Price, g.stateCash+c.Price
			g.setOwner(p, c, p)
		} else if c.Owner != nil && c.Owner != p {
			paid := g.collect(p, g.money("rent", p, c))
			g.run("landlord", p, c).(*vmPlayer).Cash += paid
		}
	case baseline.IncomeTax, baseline.PropertyTax:
		g.env.Base, g.env.Rate = p.Cash, c.Yield
		if c.kind == baseline.PropertyTax {
			g.env.Base = p.Holdings
		}
		paid := g.collect(p, g.money("tax", p, c))
		g.stateCash += paid
	case baseline.Subsidy:
		g.statePays(p, g.money("subsidy", p, c))
	case baseline.Antitrust:
		for limit := g.run("cap", p, c).(int); p.Holdings > limit; {
			g.sell(p)
		}
	}
	p.Equity = g.run("equity", p, nil).(int)
	p.out = g.run("is_out", p, nil).(bool)
}

func (g *vmGame) setOwner(p *vmPlayer, c *vmCell, owner any) {
	c.Owner = owner
	p.Investments = g.run("investments", p, nil).([]any)
	p.Holdings = g.run("holdings", p, nil).(int)
}

func (g *vmGame) collect(p *vmPlayer, debt int) int {
	for p.Cash < debt && p.Holdings > 0 {
		g.sell(p)
	}
	paid := min(debt, p.Cash)
	p.Cash -= paid
	return paid
}

func (g *vmGame) statePays(p *vmPlayer, amount int) {
	paid := min(amount, g.stateCash)
	g.failed, g.stateCash, p.Cash = g.failed || paid < amount, g.stateCash-paid, p.Cash+paid
}

func (g *vmGame) sell(p *vmPlayer) {
	var sold *vmCell
	var best int
	for _, c := range p.Investments {
		key := g.run(p.strategy+" sell", p, c.(*vmCell)).(int)
		if p.strategy == "prudent" {
			key = -key
		}
		if sold == nil || key < best {
			sold, best = c.(*vmCell), key
		}
	}
	g.setOwner(p, sold, nil)
	g.statePays(p, g.money("resale", p, sold))
}
