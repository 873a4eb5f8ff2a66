package match

import (
	"cmp"

	"amrules/engine/internal/state"
)

// plot is what a match remembers for the charts that its rules declare.
type plot struct {
	samples state.Samples
	round   int   // the last one sampled
	err     error // the first; a chart that fails does not stop the game
}

func (p plot) clone() plot {
	p.samples = p.samples.Until(p.round)
	return p
}

func (p *plot) reset() {
	p.samples.Reset()
	p.round, p.err = 0, nil
}

// sample takes the points of a round that has just ended.
func (m *Match) sample() {
	if len(m.Game.Model.Charts) == 0 || m.Round() <= m.plot.round {
		return
	}
	if m.plot.samples == nil {
		m.plot.samples = state.Samples{}
	}
	m.plot.round, m.plot.err = m.Round(), cmp.Or(m.plot.err, m.Sample(m.plot.samples))
}

// Charts gives those that everybody may see, as they stand.
func (m *Match) Charts() ([]state.Chart, error) {
	err := cmp.Or(m.err, m.plot.err)
	if err != nil {
		return nil, err
	}
	return m.State.Charts(m.plot.samples, m.status == Over)
}
