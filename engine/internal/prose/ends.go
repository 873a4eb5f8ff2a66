package prose

import (
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

func (b *Book) end(end *model.End) Rule {
	w, n := b.newWriter(), b.Root.Get("ends").Get(end.Name)
	w.heading = labelOr(end.Label, end.Name)
	said, ok := b.explanation(n)
	when := w.at(n, "when")
	canHappen := when == nil || !w.peel(withoutInherited(when)).IsConst(0)
	isLimit := end == b.Game.Ends[b.Game.RoundLimit]
	switch {
	case !canHappen:
		said = stated(both("the game never ends in this way", "la partie ne se termine jamais ainsi"))
	case ok:
	case isLimit && !slices.ContainsFunc(b.Game.Ends, func(other *model.End) bool { return other.At.File != nil }):
		said = stated(afterRound(b.Game.MaxRounds))
	case isLimit:
		said = stated(
			say(
				"the game ends after round {1} at the latest",
				"la partie se termine au plus tard après la manche {1}",
				words.Count(b.Game.MaxRounds),
			),
		)
	case when == nil:
		said = stated(
			say("a rule may end the game at once: {1}", "une règle peut mettre fin à la partie sur-le-champ : {1}", quote(w.heading)),
		)
	default:
		said = stated(w.ending(withoutInherited(when)))
	}
	if winners := w.at(n, "winners"); winners != nil && !ok && canHappen {
		said = append(said, statement{Text: w.winning(w.peel(winners))})
	}
	r := w.rule("ends", end.Name, n, said)
	// Nobody at a table reaches the limit that a game has when its files set none.
	if !canHappen || isLimit && b.Root.Get("max_rounds") == nil && b.Game.MaxRounds == model.DefaultRounds {
		r.news = nil
	}
	return r
}

func afterRound(round int64) words.Text {
	return say("the game ends after round {1}", "la partie se termine après la manche {1}", words.Count(round))
}

func (w *writer) winning(winners *model.Expr) words.Text {
	if winners.Op == model.Const && winners.Type.Base == model.List && machine.Len(winners.Word) == 0 {
		return both("nobody wins then", "personne ne gagne alors")
	}
	return verb{"{1} then wins|win", "{1} l'emporte|l'emportent alors"}.of(w.value(winners, model.Plain))
}

func (w *writer) ending(when *model.Expr) words.Text {
	rounds, rest := w.when(when, true)
	if rest.En == "" && len(rounds.rounds) > 0 {
		return afterRound(rounds.rounds[0])
	}
	return joined(
		comma,
		rounds.words(),
		joined(space, both("the game ends after a round", "la partie se termine à la fin d'une manche"), provided(rest)),
	)
}

// aim words the ranking.
func (w *writer) aim() (said []statement) {
	w = w.about(w.Game.Player.Self)
	for i, key := range w.Game.Ranking {
		var criterion words.Text
		if key.Type.Base == model.Bool {
			criterion = say("a player comes first if {1}", "un joueur passe devant si {1}", w.condition(key, true))
		} else {
			criterion = say(
				"players are ranked by this figure, the highest first: {1}",
				"chaque joueur est classé selon cette valeur, la plus haute en tête : {1}",
				w.value(key, model.Plain).Text,
			)
		}
		if i > 0 {
			criterion = joined(comma, both("in case of a tie", "en cas d'égalité"), criterion)
		}
		said = append(said, statement{Text: criterion})
	}
	return said
}
