package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file works out who takes each seat, from the [[players]] tables or from the command line.

const maxPlayers = 10_000

// entry is a [[players]] table. The seats that it fills all point to it.
type entry struct {
	node     *read.Node // nil for a player that only the command line asks for
	at       diag.Span
	strategy *strategy
	group    int64
}

// seatPlayers works out who plays, and so which groups there are.
func (c *checker) seatPlayers() []*entry {
	player, groups := c.entities["player"], &model.Enumeration{}
	c.game.Seat = model.Seat{
		Number: player.builtin("seat", model.IntType), Group: player.builtin("group", groups.Type()),
		Strategy: player.builtin("strategy", c.types["strategy"]), Out: player.builtin("out", model.BoolType),
		External: player.AddField(&model.Var{Type: model.BoolType, Written: true}),
	}
	c.game.Seat.Choices = c.streamState("own choices", true, c.root.At)
	c.game.Seat.Out.Saved = "out"
	c.game.Seat.Out.Start, c.game.Seat.External.Start = truth(false, c.root.At), truth(false, c.root.At)
	c.settable[c.game.Seat.Out] = true
	c.declareType("group", c.root.At, groups.Type())
	for _, s := range c.strategies { // whoever plays, so that an expression stays valid under --players
		groups.Add(s.Name, s.Label)
	}

	seats, complete := c.listedSeats(groups)
	at := c.root.At
	if listed := c.root.Get("players"); listed != nil {
		at = listed.KeyAt
	}
	fewest := c.integer(c.root.Get("min_players"), 0, maxPlayers, 1)
	most := c.integer(c.root.Get("max_players"), fewest, maxPlayers, maxPlayers)
	switch {
	case c.options.Alone && len(seats) == 0:
		standIn := &entry{at: at, strategy: c.strategies[cmp.Or(c.game.Stock.Guide, c.game.Stock.Random).Index]}
		return slices.Repeat([]*entry{standIn}, int(fewest))
	case c.options.Players != nil:
		at = playersFlag(c.options.Players)
		seats, complete = c.requestedSeats(seats, groups, at)
	}
	switch count := int64(len(seats)); {
	case complete && count < fewest:
		c.fail(diag.TooFewPlayers.At(at, words.Count(fewest), words.Count(count)))
	case count > most:
		c.fail(diag.TooMany.At(at, words.Count(most), diag.PlayersWord))
		return nil
	}
	return seats
}

// listedSeats reads [[players]], and tells whether all of it could be read.
func (c *checker) listedSeats(groups *model.Enumeration) (seats []*entry, complete bool) {
	list := c.root.Get("players")
	tables := c.tables(list)
	complete = list == nil || list.Is(read.Array) && len(tables) == len(list.Items)
	for _, n := range tables {
		name := c.need(n, "strategy")
		if !c.shaped(name, read.String, diag.AText) {
			complete = false
			continue
		}
		strategies := c.types["strategy"].Enum
		index, found := strategies.Find(name.Text)
		if !found {
			problem := diag.Unknown.At(name.At, diag.Strategy, words.Quote(name.Text))
			c.fail(problem.Suggest(name.Text, strategies.Members))
			complete = false
			continue
		}
		e := &entry{node: n, at: n.At, strategy: c.strategies[index], group: index}
		if label := c.text(n.Get("group")); label.En != "" {
			e.group = groups.Add(label.En, label)
		}
		count := c.howMany(cmp.Or(n.Get("count"), &read.Node{Kind: read.Integer, Int: 1}), maxPlayers)
		if count < 0 {
			complete, count = false, 0
		}
		if len(seats) <= maxPlayers {
			seats = append(seats, slices.Repeat([]*entry{e}, int(count))...)
		}
		c.listed = append(c.listed, e)
	}
	return seats, complete
}

func playersFlag(groups []Group) diag.Span {
	parts := make([]string, len(groups))
	for i, group := range groups {
		parts[i] = fmt.Sprintf("%s=%d", group.Name, group.Count)
	}
	return read.Option("", "--players ", strings.Join(parts, ",")).At
}

// requestedSeats seats the groups of the command line. A group that grows repeats its last player.
func (c *checker) requestedSeats(
	listed []*entry, groups *model.Enumeration, at diag.Span,
) (seats []*entry, complete bool) {
	complete = true
	for _, request := range c.options.Players {
		group, found := groups.Find(request.Name)
		if !found {
			problem := diag.Unknown.At(at, diag.GroupOrStrategy, words.Quote(request.Name))
			c.fail(problem.Suggest(request.Name, groups.Members))
			complete = false
			continue
		}
		outside := func(s *entry) bool { return s.group != group }
		members := slices.DeleteFunc(slices.Clone(listed), outside)
		if len(members) == 0 { // a table with count = 0
			members = slices.DeleteFunc(slices.Clone(c.listed), outside)
		}
		if len(members) == 0 {
			members = []*entry{{at: at, strategy: c.strategies[group], group: group}}
		}
		for i := 0; i < request.Count && len(seats) <= maxPlayers; i++ {
			seats = append(seats, members[min(i, len(members)-1)])
		}
	}
	return seats, complete
}

// fillSeats makes a player for each seat, with its name, its group and the values that its table gives.
func (c *checker) fillSeats(seats []*entry) {
	player, fields, stock := c.game.Player, c.game.Seat, c.game.Stock
	sizes, numbered := map[*entry]int{}, map[*entry]int{}
	reseated := c.reseated(len(seats))
	for _, s := range seats {
		sizes[s]++
	}
	for i, s := range seats {
		name := c.text(s.node.Get("name"))
		numbered[s]++
		if own := words.Clean(c.options.Names[i+1]); own != "" {
			name = words.Plain(own)
		} else if name.En == "" && c.entities["player"].node.Get("name") == nil {
			name = diag.PlayerNumber.With(words.Plain(fmt.Sprint(i + 1)))
		} else if name.En != "" && sizes[s] > 1 {
			name = words.Plain("{1} {2}").With(name, words.Plain(fmt.Sprint(numbered[s])))
		}
		strategy := cmp.Or(reseated[i+1], s.strategy)
		isExternal := strategy.Strategy == stock.Human || strategy.Strategy == stock.Search
		player.Rows = append(player.Rows, &model.Row{At: s.at, Given: []model.Given{
			{Field: player.Title, Value: c.literal(name, s.at)},
			{Field: fields.Number, Value: whole(int64(i+1), s.at)},
			{Field: fields.Group, Value: model.Constant(fields.Group.Type, s.group, s.at)},
			{Field: fields.External, Value: truth(isExternal, s.at)},
			{Field: fields.Strategy, Value: model.Constant(fields.Strategy.Type, strategy.Index, s.at)},
		}})
	}
	own := map[*entry][]model.Given{}
	for _, s := range c.listed { // those left out by --players are checked too
		own[s] = c.ownValues(s)
	}
	for i, s := range seats {
		player.Rows[i].Given = append(player.Rows[i].Given, own[s]...)
	}
	c.warnOfPlainSeats(seats)
}

// warnOfPlainSeats warns of a player whom --players adds, and who so lacks the group or the fields that the profile
// gives to its own.
func (c *checker) warnOfPlainSeats(seats []*entry) {
	plain := slices.IndexFunc(seats, func(s *entry) bool { return s.node == nil })
	if plain < 0 {
		return
	}
	var keys []string
	for _, s := range c.listed {
		for _, key := range s.node.Keys() {
			matters := key == "group" || key != "name" && key != "strategy" && c.entities["player"].keyed[key] != nil
			if matters && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	if keys != nil {
		name, lacked := words.Plain(seats[plain].strategy.Name), words.Plain(words.Clean(strings.Join(keys, ", ")))
		c.report.Warn(diag.PlainSeat.At(seats[plain].at, name, lacked))
	}
}

// reseated finds the strategies that the command line gives to some seats.
func (c *checker) reseated(seats int) map[int]*strategy {
	strategies, known := map[int]*strategy{}, c.types["strategy"].Enum
	for _, seat := range slices.Sorted(maps.Keys(c.options.Strategies)) {
		name := c.options.Strategies[seat]
		at := read.Option("", "--seat ", fmt.Sprintf("%d=%s", seat, name)).At
		index, found := known.Find(name)
		switch {
		case seat < 1 || seat > seats:
			c.fail(diag.NoSuchSeat.At(at, words.Count(seat), words.Count(seats)))
		case !found:
			c.fail(diag.Unknown.At(at, diag.Strategy, words.Quote(name)).Suggest(name, known.Members))
		default:
			strategies[seat] = c.strategies[index]
		}
	}
	return strategies
}

// ownValues reads the fields and the strategy's params that a [[players]] table sets.
func (c *checker) ownValues(s *entry) []model.Given {
	var given []model.Given
	player, own := c.entities["player"], []string{"strategy", "count", "group", "name"}
	for _, n := range s.node.Items {
		field := player.keyed[n.Key]
		if field == nil {
			field = s.strategy.params[n.Key]
		}
		switch {
		case slices.Contains(own, n.Key):
		case field != nil:
			given = append(given, model.Given{Field: field, Value: c.value(n, selfScope(player.Entity, 0), field.Type)})
		default:
			known := slices.Concat(own, sortedKeys(s.strategy.params), sortedKeys(player.keyed))
			problem := diag.UnknownPlayerKey.At(n.KeyAt, words.Quote(s.strategy.Name), words.Quote(n.Key))
			c.unknownKey(problem, n.Key, known)
		}
	}
	return given
}
