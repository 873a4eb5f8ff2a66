package baseline_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"amrules/boards"
	"amrules/engine"
	"amrules/engine/internal/baseline"
)

// classic is the scenario of the benchmarks: the classic board, two aggressive and two prudent players.
func classic(t testing.TB) *baseline.Scenario {
	var board struct {
		Cells []struct {
			Kind, On           string
			Price, Amount, Cap int64
			Yield              any
			Rate               float64
		}
	}
	if _, err := toml.DecodeFS(boards.Files, "classic.toml", &board); err != nil {
		t.Fatal(err)
	}
	aggressive := baseline.Player{Cash: 2000}
	prudent := baseline.Player{Cash: 2000, Prudent: true, MaxInvestments: 5, MaxShare: 20}
	s := &baseline.Scenario{
		Players:   []baseline.Player{aggressive, aggressive, prudent, prudent},
		StateCash: 10_000, AntitrustCap: -1, Buyback: 5000, MaxRounds: 1000,
		PriceScale: 100, YieldScale: 1000, TaxScale: 100, SubsidyScale: 300,
	}
	kinds := map[string]baseline.Kind{
		"rest": baseline.Rest, "investment": baseline.Investment, "taxcash": baseline.IncomeTax,
		"taxholdings": baseline.PropertyTax, "subsidy": baseline.Subsidy, "antitrust": baseline.Antitrust,
	}
	for _, c := range board.Cells {
		yield, _ := strconv.ParseFloat(strings.TrimSuffix(fmt.Sprint(c.Yield), " %"), 64) // 0 if it has none
		s.Cells = append(s.Cells, baseline.Cell{
			Kind: kinds[c.Kind+c.On], Amount: c.Price + c.Amount + c.Cap, Rate: int64(100 * (yield + c.Rate)),
		})
	}
	return s
}

const classicProfile = `
rules = "antimonopoly"
params = { yield_scale = 10, subsidy_scale = 3 }
players = [{ strategy = "aggressive", count = 2 }, { strategy = "prudent", count = 2 }]
`

// generate draws a scenario. Round figures are frequent, so that ties, exact halves and exact limits come up.
func generate(r *rand.Rand) *baseline.Scenario {
	among := func(values ...int64) int64 { return values[r.IntN(len(values))] }
	money := func(most int64) int64 {
		return among(r.Int64N(most+1), r.Int64N(most/100+1)*100, r.Int64N(most/500+1)*500)
	}
	scale := func() int64 { return among(100, 100, 0, 50, 115, 250, r.Int64N(400)) }
	s := &baseline.Scenario{
		StateCash: money(20_000), Overdraft: among(0, 0, money(20_000)), TaxFloor: among(0, money(2000)),
		AntitrustCap: among(-1, -1, money(5000)), Buyback: among(5000, 0, 10_000, r.Int64N(15_000)),
		PriceScale: scale(), YieldScale: scale(), TaxScale: scale(), SubsidyScale: scale(), MaxRounds: 1 + r.IntN(80),
	}
	for range 2 + r.IntN(5) {
		s.Players = append(s.Players, baseline.Player{
			Cash: money(6000), Prudent: r.IntN(2) == 0, MaxInvestments: r.IntN(6), MaxShare: r.Int64N(120),
		})
	}
	for i := range 1 + r.IntN(24) {
		cell := baseline.Cell{
			Kind: baseline.Investment, Amount: max(1, money(3000)),
			Rate: among(r.Int64N(12_000), r.Int64N(60)*100, 115),
		}
		if r.IntN(2) == 0 {
			cell.Kind, cell.Amount = baseline.Kind(r.IntN(6)), max(1, cell.Amount)
		}
		if owner := r.IntN(30); cell.Kind == baseline.Investment && owner < len(s.Players) {
			s.Players[owner].Owns = append(s.Players[owner].Owns, i)
		}
		s.Cells = append(s.Cells, cell)
	}
	return s
}

// profile writes a scenario as a teacher would.
func profile(s *baseline.Scenario) string {
	decimal := func(x baseline.Hundredths) string { return fmt.Sprintf("%d.%02d", x/100, x%100) }
	var text strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	write("rules = 'antimonopoly'\nmax_rounds = %d\ncells = [", s.MaxRounds)
	for i, c := range s.Cells {
		write("{ name = 'c%d', kind = %s },", i, map[baseline.Kind]string{
			baseline.Rest:        "'rest'",
			baseline.Investment:  fmt.Sprintf("'investment', price = %d, yield = %s", c.Amount, decimal(c.Rate)),
			baseline.IncomeTax:   "'tax', on = 'cash', rate = " + decimal(c.Rate),
			baseline.PropertyTax: "'tax', on = 'holdings', rate = " + decimal(c.Rate),
			baseline.Subsidy:     fmt.Sprintf("'subsidy', amount = %d", c.Amount),
			baseline.Antitrust:   fmt.Sprintf("'antitrust', cap = %d", c.Amount),
		}[c.Kind])
	}
	write("]\n[params]\nstate_start_cash = %d\nstate_overdraft = %d\ntax_floor = %d\nbuyback = %s",
		s.StateCash, s.Overdraft, s.TaxFloor, decimal(s.Buyback))
	write("price_scale = %s\nyield_scale = %s\ntax_scale = %s\nsubsidy_scale = %s",
		decimal(s.PriceScale), decimal(s.YieldScale), decimal(s.TaxScale), decimal(s.SubsidyScale))
	if s.AntitrustCap >= 0 {
		write("antitrust_cap = %d", s.AntitrustCap)
	}
	for _, p := range s.Players {
		write("[[players]]\ncash = %d\nowns = [", p.Cash)
		for _, cell := range p.Owns {
			write("'c%d',", cell)
		}
		if p.Prudent {
			write("]\nstrategy = 'prudent'\nmax_investments = %d\nmax_share = %d", p.MaxInvestments, p.MaxShare)
		} else {
			write("]\nstrategy = 'aggressive'")
		}
	}
	return text.String()
}

func load(t testing.TB, folder, text string) *engine.Game {
	t.Helper()
	path := filepath.Join(folder, "scenario.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	game, err := engine.Load(path, engine.Options{})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return game
}
