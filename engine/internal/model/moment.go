package model

import "amrules/engine/internal/words"

// Moment is a point of the game at which events can run.
type Moment struct {
	Name  string
	Label words.Text // it can open a sentence, as "when a player passes the start" does
	Sees  []*Var     // the names that it provides
}

// StockMoments are those that every game has, in the order in which they come.
var StockMoments = []Moment{
	{Name: "setup", Label: words.Text{En: "before the first round", Fr: "avant la première manche"}},
	{Name: "round_start", Label: words.Text{En: "at the start of each round", Fr: "au début de chaque manche"}},
	{Name: "turn_start", Label: words.Text{En: "at the start of a player's turn", Fr: "au début du tour d'un joueur"}},
	{Name: "turn_end", Label: words.Text{En: "at the end of a player's turn", Fr: "à la fin du tour d'un joueur"}},
	{Name: "round_end", Label: words.Text{En: "at the end of each round", Fr: "à la fin de chaque manche"}},
	{Name: "finish", Label: words.Text{En: "when the game is over", Fr: "à la fin de la partie"}},
	{Name: "paid", Label: words.Text{En: "after a payment", Fr: "après un paiement"}},
}
