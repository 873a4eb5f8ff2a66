package console

import (
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	nameColumn  = text.New("Name", "Nom")
	groupColumn = text.New("Group", "Groupe")
	isOut       = text.New("out", "hors jeu")
	noWinner    = text.New("No winner", "Pas de gagnant")
	oneWinner   = text.New("Winner: {1}", "Gagnant : {1}")
	winners     = text.New("Winners: {1}", "Gagnants : {1}")
	fitting     = text.New("{1} (for {2})", "{1} (pour {2})")
	labelled    = text.New("{1}: {2}", "{1} : {2}")
)

// Standings shows how everyone stands between two rounds.
func (s *Screen) Standings(r engine.Result) {
	s.leaders(r.Players)
	s.gameValues(r)
}

// StandingsFor is [Screen.Standings] for one player, whose own figures are shown even if the table leaves them out.
func (s *Screen) StandingsFor(r engine.Result, seat int) {
	listed := s.leaders(r.Players)
	if !slices.ContainsFunc(listed, func(p engine.Player) bool { return p.Seat == seat }) {
		s.ownFigures(r.Players[seat-1])
	}
	s.gameValues(r)
}

// leaders writes the table of the standings, and gives the players that it lists.
func (s *Screen) leaders(players []engine.Player) []engine.Player {
	const mostShown = 16 // what is repeated every round should fit a screen
	s.line()
	if !isWorthListing(players) {
		return nil
	}
	shown := byRank(players)[:min(len(players), mostShown)]
	headings := []engine.Text{nameColumn}
	if slices.ContainsFunc(shown, func(p engine.Player) bool { return p.GroupLabel != engine.Text{} }) {
		headings = append(headings, groupColumn)
	}
	s.ranking(shown, headings, func(p engine.Player) []string {
		return []string{s.token(p.Seat) + " " + p.Name.In(s.language), p.GroupLabel.In(s.language)}[:len(headings)]
	})
	if more := len(players) - len(shown); more > 0 {
		s.line(" ", s.in(andMore, strconv.Itoa(more)))
	}
	return shown
}

// isWorthListing is false for nobody, and for players in no order who are a crowd or of whom all is hidden.
func isWorthListing(players []engine.Player) bool {
	if len(players) == 0 || players[0].Rank > 0 {
		return len(players) > 0
	}
	showsSomething := func(p engine.Player) bool {
		isSeen := func(m engine.Measure) bool { return !m.Hidden }
		return p.Out || len(p.Values) == 0 || slices.ContainsFunc(p.Values, isSeen)
	}
	return len(players) <= 2*len(seatColours) && slices.ContainsFunc(players, showsSomething)
}

// Results gives the reason, the winners, the ranking and the game's own figures.
func (s *Screen) Results(r engine.Result) {
	s.line(s.paint(bold, r.Say.In(s.language)))
	if note := r.Note.In(s.language); note != "" {
		s.line(note)
	}
	s.line()
	if len(r.Players) > 0 {
		s.finalRanking(r)
	}
	s.gameValues(r)
	s.line()
	for _, metric := range s.labelled(r.Metrics, engine.Value.Format) {
		s.line(metric)
	}
	s.Say(seedIs, strconv.FormatInt(r.Seed, 10))
}

func (s *Screen) finalRanking(r engine.Result) {
	var names []string
	for _, seat := range r.Winners {
		names = append(names, r.Players[seat-1].Name.In(s.language))
	}
	if len(names) > 0 || r.Players[0].Rank > 0 { // some games have neither winners nor ranks
		s.line(s.paint(colours["green"].Bold(true), s.winnersLine(names)))
		s.line()
	}
	s.ranking(byRank(r.Players), []engine.Text{nameColumn}, func(p engine.Player) []string {
		return []string{s.paint(seatStyle(p.Seat), p.Name.In(s.language))}
	})
	for _, p := range r.Players {
		s.lists(p, p.Name.In(s.language)+" — ")
	}
	s.line()
}

func (s *Screen) winnersLine(names []string) string {
	switch len(names) {
	case 0:
		return s.in(noWinner)
	case 1:
		return s.in(oneWinner, names[0])
	}
	return s.in(winners, strings.Join(names, ", "))
}

// Position shows one player's own figures and lists, and the game's.
func (s *Screen) Position(r engine.Result, seat int) {
	s.line()
	s.ownFigures(r.Players[seat-1])
	s.gameValues(r)
}

func (s *Screen) ownFigures(p engine.Player) {
	name := s.token(p.Seat) + " " + s.paint(bold, p.Name.In(s.language))
	s.line(s.wrap(strings.Join(append([]string{name}, s.labelled(figures(p.Values), engine.Value.Format)...), "  ")))
	s.lists(p, "")
}

// figures leaves out the lists, which are too long for a table.
func figures(values engine.Measures) engine.Measures {
	return slices.DeleteFunc(slices.Clone(values), func(m engine.Measure) bool { return m.IsList })
}

func (s *Screen) lists(p engine.Player, prefix string) {
	for _, value := range p.Values {
		if len(value.Value.Items()) > 0 {
			s.paragraph(plain, "   ", prefix+s.in(labelled, value.Label.In(s.language), value.Value.Format(s.language)))
		}
	}
}

func byRank(players []engine.Player) []engine.Player {
	return slices.SortedStableFunc(slices.Values(players), func(a, b engine.Player) int { return a.Rank - b.Rank })
}

// ranking writes a table of players: their rank, the columns that describe gives, then the rules' own.
func (s *Screen) ranking(players []engine.Player, headings []engine.Text, describe func(engine.Player) []string) {
	header := []string{""}
	if players[0].Rank > 0 {
		header[0] = s.paint(bold, "#")
	}
	for _, heading := range headings {
		header = append(header, s.paint(bold, s.in(heading)))
	}
	var shown []int // the values that fit a table, and that are not hidden in every row
	for i, value := range players[0].Values {
		if !value.IsList && slices.ContainsFunc(players, func(p engine.Player) bool { return !p.Values[i].Hidden }) {
			shown, header = append(shown, i), append(header, s.paint(bold, value.Label.In(s.language)))
		}
	}
	rows := [][]string{append(header, "")}
	for _, p := range players {
		rank, status := "", ""
		if p.Rank > 0 {
			rank = strconv.Itoa(p.Rank)
		}
		if p.Out {
			status = s.paint(faint, s.in(isOut))
		}
		row := append([]string{rank}, describe(p)...)
		for _, i := range shown {
			figure := p.Values[i].Value.Short(s.language)
			if p.Values[i].Hidden {
				figure = s.paint(faint, "?")
			}
			row = append(row, figure)
		}
		rows = append(rows, append(row, status))
	}
	s.table(rows, func(column int) bool { return column == 0 || column > len(headings) })
}

func (s *Screen) gameValues(r engine.Result) {
	if slices.ContainsFunc(r.Values, func(m engine.Measure) bool { return !m.Value.IsNil() }) {
		parts := append([]string{s.paint(bold, r.Heading.In(s.language))}, s.labelled(r.Values, engine.Value.Short)...)
		s.line(s.wrap(strings.TrimLeft(strings.Join(parts, "  "), " ")))
	}
}

func (s *Screen) labelled(measures engine.Measures, format func(engine.Value, engine.Language) string) []string {
	var parts []string
	for _, measure := range measures {
		if !measure.Value.IsNil() {
			parts = append(parts, s.in(labelled, measure.Label.In(s.language), format(measure.Value, s.language)))
		}
	}
	return parts
}

// Catalogue lists files under a heading.
func (s *Screen) Catalogue(heading engine.Text, files []engine.File) {
	s.line(s.paint(bold, s.in(heading)))
	for _, file := range files {
		title := file.Title.In(s.language)
		if file.Role == engine.PolicyFile {
			title = s.in(fitting, title, file.BuildsOn)
		}
		s.line("  ", s.paint(colours["cyan"], file.Name), " — ", title)
		s.paragraph(faint, "      ", file.About.In(s.language))
	}
	s.line()
}
