package state

import (
	"cmp"
	"slices"

	"amrules/engine/internal/model"
)

// ranks are all 0 if there is nothing to rank by.
func ranks(ranking []*model.Expr, keys [][]int64) []int {
	ranks, order := make([]int, len(keys)), make([]int, len(keys))
	if len(ranking) == 0 {
		return ranks
	}
	for i := range order {
		order[i] = i
	}
	compare := func(a, b int) int { return BetterFirst(ranking, keys[a], keys[b]) }
	slices.SortStableFunc(order, compare)
	for place, i := range order {
		ranks[i] = place + 1
		if place > 0 && compare(order[place-1], i) == 0 {
			ranks[i] = ranks[order[place-1]]
		}
	}
	return ranks
}

// RankingKeys appends the values that a player, given by an index from 0, is ranked by.
func (r *Reader) RankingKeys(into []int64, player int) []int64 {
	for _, key := range r.Game.Model.Ranking {
		into = append(into, r.Word(key, r.Player(player)))
	}
	return into
}

// BetterFirst compares two players' ranking keys. It is negative if a ranks above b.
func BetterFirst(ranking []*model.Expr, a, b []int64) int {
	for k, key := range ranking {
		if c := key.Type.Order()(b[k], a[k]); c != 0 {
			return c
		}
	}
	return 0
}

// winningSeats is Winners for players who have been ranked already.
func (r *Reader) winningSeats(end *model.End, players []Player) []int {
	seats := []int{}
	if end.Winners != nil {
		for _, winner := range r.items(end.Winners) {
			seats = append(seats, r.Seat(winner))
		}
		slices.Sort(seats)
		return slices.Compact(seats)
	}
	for _, player := range players {
		if player.Rank == 1 {
			seats = append(seats, player.Seat)
		}
	}
	return seats
}

// Winners gives the players that an end names, or else the leaders, in seat order. It reuses a buffer.
func (r *Reader) Winners(end *model.End, buffer []int64) []int64 {
	if end.Winners == nil {
		return r.Leaders(buffer)
	}
	buffer = append(buffer[:0], r.items(end.Winners)...)
	slices.Sort(buffer)
	return slices.Compact(buffer)
}

// Leaders gives the players of rank 1, without ranking the others. It reuses a buffer.
func (r *Reader) Leaders(buffer []int64) []int64 {
	game, leaders := r.Game.Model, buffer[:0]
	if len(game.Ranking) == 0 {
		return leaders
	}
	for i := range game.Player.Rows {
		leaders = append(leaders, r.Player(i))
	}
	for _, key := range game.Ranking { // each one only has to part those who are still tied
		compare, best, tied := key.Type.Order(), int64(0), leaders[:0]
		problem := r.Program.EvalEach(r.Machine, key, leaders, func(player, word int64) {
			if len(tied) == 0 || compare(word, best) > 0 {
				best, tied = word, tied[:0]
			}
			if word == best {
				tied = append(tied, player)
			}
		})
		leaders, r.Problem = tied, cmp.Or(r.Problem, problem)
	}
	return leaders
}

// Wealth is what a player, given by an index from 0, counts for in shares: nothing if they are out or below zero.
func (r *Reader) Wealth(index int) float64 {
	game, player := r.Game.Model, r.Player(index)
	if wealth := r.Number(game.Wealth.Value, player); wealth > 0 && r.Field(player, game.Seat.Out) == 0 {
		return wealth
	}
	return 0
}
