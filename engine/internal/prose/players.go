package prose

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

func (b *Book) orderOfPlay() []statement {
	switch {
	case b.Game.Turnless || len(b.Game.Player.Rows) < 2:
		return nil
	case b.Game.RandomOrder:
		return stated(both("draw lots for the order of play, and keep it. A round is one turn for each player",
			"tirez au sort l'ordre de jeu, et gardez-le. Une manche, c'est un tour pour chaque joueur"))
	}
	return stated(both("play in the order of your numbers. A round is one turn for each player",
		"jouez dans l'ordre de vos numéros. Une manche, c'est un tour pour chaque joueur"))
}

// players gives a table of what each player starts with: their money, and each field that the profile gives to some.
// Neighbours who start alike share a row. There is no table if they all do, and have nothing.
func (b *Book) players() (header []words.Text, rows [][]words.Text) {
	player, seat := b.Game.Player, b.Game.Seat
	isGiven := func(field *model.Var) bool {
		return slices.ContainsFunc(player.Rows, func(row *model.Row) bool { return row.Value(field) != nil })
	}
	isOwn := func(field *model.Var) bool {
		return field.At.File != nil && field.Strategy == nil && field.Hiding == model.Visible
	}
	var fields []*model.Var
	// A group that is only named after a strategy says how a bot plays, which is no rule.
	if slices.ContainsFunc(player.Rows, func(row *model.Row) bool {
		group := seat.Group.Type.Enum.Members[row.Value(seat.Group).Word]
		return !slices.ContainsFunc(b.Game.Strategies, func(s *model.Strategy) bool { return s.Name == group })
	}) {
		fields = append(fields, seat.Group)
	}
	for _, field := range player.Fields {
		if isOwn(field) && (field == player.Balance || isGiven(field)) {
			fields = append(fields, field)
		}
	}
	isZero := func(field *model.Var) bool {
		return !slices.ContainsFunc(b.Layout.Slots(field), func(slot int) bool { return b.Machine.Mem[slot] != 0 })
	}
	if fields == nil || len(fields) == 1 && fields[0] == player.Balance && isZero(player.Balance) {
		return nil, nil
	}
	header = []words.Text{both("Players", "Joueurs")}
	for _, field := range fields {
		header = append(header, capitalized(b.newWriter().varNoun(field).bare))
	}
	first := 0
	for i := range player.Rows {
		row := []words.Text{words.Count(i + 1)}
		for _, field := range fields {
			row = append(row, b.Write(b.Field(b.Layout.Records(player).Address(i), field), field.Type))
		}
		if last := len(rows) - 1; last >= 0 && slices.Equal(rows[last][1:], row[1:]) {
			rows[last][0] = say("{1} to {2}", "{1} à {2}", words.Count(first+1), words.Count(i+1))
		} else {
			rows, first = append(rows, row), i
		}
	}
	return header, rows
}
