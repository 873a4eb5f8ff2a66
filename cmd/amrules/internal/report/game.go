package report

import (
	"slices"
	"strconv"
	"strings"

	"amrules/engine"
)

// OfGame reports one game. In place of a simulation's overview, it opens with how the game ended and the ranking.
func OfGame(findings *engine.Findings, result engine.Result, language engine.Language) *Report {
	r := New(findings, language)
	title := strings.TrimSpace(result.Say.In(language) + " " + result.Note.In(language))
	ranking := &Table{Title: title, Header: []string{"", r.in(group)}}
	for _, value := range result.Players[0].Values {
		ranking.Header = append(ranking.Header, value.Label.In(language))
	}
	byRank := func(a, b engine.Player) int { return a.Rank - b.Rank }
	for _, p := range slices.SortedStableFunc(slices.Values(result.Players), byRank) {
		name := p.Name.In(language)
		if p.Rank > 0 {
			name = strconv.Itoa(p.Rank) + ". " + name
		}
		if slices.Contains(result.Winners, p.Seat) {
			name = r.in(isWinner, name)
		}
		row := []string{name, p.GroupLabel.In(language)}
		for _, value := range p.Values {
			row = append(row, value.Value.Format(language))
		}
		ranking.Rows = append(ranking.Rows, row)
	}
	r.Overview = ranking
	// The other tables are distributions, which one game does not have.
	r.Tables = slices.DeleteFunc(r.Tables, func(t Table) bool { return t.Title != r.in(whoPays) })
	return r
}
