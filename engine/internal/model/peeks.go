package model

import "slices"

// Definitions holds what the steps give to each of their locals, as far as secrets go.
type Definitions map[*Var]*Expr

// AnItemOf stands, in a definition, for whichever item of a list a step comes to. No two are the same.
func AnItemOf(list *Expr, item Type) *Expr {
	return NewExpr(Index, item, list.At, list, (&Var{Type: IntType}).Read(list.At))
}

// same tells whether two expressions are written alike, once their locals are replaced by what they hold.
func (d Definitions) same(a, b *Expr) bool {
	a, b = d.resolve(a), d.resolve(b)
	return a == b || a.Op == b.Op && a.Var == b.Var && a.Word == b.Word && a.Row == b.Row && a.Formula == b.Formula &&
		slices.EqualFunc(a.Args, b.Args, d.same)
}

func (d Definitions) resolve(e *Expr) *Expr {
	for e.Op == Read && e.Type.Base == Ref && d[e.Var] != nil {
		e = d[e.Var]
	}
	return e
}

// Peeks lists the variables and fields whose secret e may give away to a player, who has been shown some values. It is
// finer than [SecrecyOf]: it follows locals, and knows that the sum of a shuffled deck gives nothing away.
func (d Definitions) Peeks(e, player *Expr, shown ...*Expr) (secrets []*Var) {
	wanted, seen := d.look(player, e), d.look(player, shown...)
	for _, read := range wanted.reads {
		isShown := slices.ContainsFunc(seen.reads, func(other *Expr) bool {
			if other.Var != read.Var || read.Op == Read {
				return other.Var == read.Var
			}
			return seen.mayBeAnyone(other.Holder()) || wanted.isParameter(read.Holder()) ||
				d.same(other.Holder(), read.Holder())
		})
		if !isShown && !slices.Contains(secrets, read.Var) {
			secrets = append(secrets, read.Var)
		}
	}
	return secrets
}

// sight gathers the reads of some expressions that are hidden from a player.
type sight struct {
	definitions       Definitions
	player            *Expr
	reads             []*Expr
	bound, parameters map[*Var]bool // the expressions' own locals, and those of the formulas that they call
	visited           map[visit]bool
}

type visit struct {
	local    *Var
	anyOrder bool
}

func (d Definitions) look(player *Expr, exprs ...*Expr) *sight {
	s := newSecrecies()
	s.sight = &sight{
		definitions: d, player: player,
		bound: map[*Var]bool{}, parameters: map[*Var]bool{}, visited: map[visit]bool{},
	}
	for _, e := range exprs {
		s.of(e, nil, false)
	}
	return s.sight
}

func (s *sight) isPlayer(e *Expr) bool { return e.Type.Base == Ref && s.definitions.same(e, s.player) }

func (s *sight) isFirstVisit(local *Var, anyOrder bool) bool {
	before := s.visited[visit{local, anyOrder}]
	s.visited[visit{local, anyOrder}] = true
	return !before
}

func (s *sight) noteBinding(e *Expr) {
	switch {
	case e.Op == Call:
		for _, parameter := range e.Formula.Params {
			s.parameters[parameter] = true
		}
	case e.Op != Read && e.Op != Field && e.Var != nil:
		s.bound[e.Var] = true
	}
}

// isParameter tells a holder that a formula was given. It is not followed, so it gets the benefit of the doubt.
func (s *sight) isParameter(holder *Expr) bool { return holder.Op == Read && s.parameters[holder.Var] }

func (s *sight) mayBeAnyone(holder *Expr) bool {
	return s.isParameter(holder) || holder.Op == Read && s.bound[holder.Var]
}
