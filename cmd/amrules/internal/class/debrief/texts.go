package debrief

import (
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var percent = engine.PercentUnit()

var (
	theClass = text.New("The class", "La classe")
	theBots  = text.New("Simulation", "Simulation")

	tablesPlayed = text.New(
		"The figures of the class are means over its tables. Tables: {1}.",
		"Les chiffres de la classe sont des moyennes sur ses tables. Nombre de tables : {1}.")
	gamesSimulated = text.New(
		"In the simulation, bots play the same scenario at a table of the same size. Games: {1}.",
		"Dans la simulation, des robots jouent le même scénario à une table de même taille. Nombre de parties : {1}.")

	results         = text.New("At the end of the game", "À la fin de la partie")
	nineInTen       = text.New("Range of 90% of the simulated games", "Fourchette de 90 % des parties simulées")
	fromTo          = text.New("{1} to {2}", "de {1} à {2}")
	winsByGroup     = text.New("Wins of each group", "Victoires de chaque groupe")
	winsByStrategy  = text.New("Wins of each strategy", "Victoires de chaque stratégie")
	seats           = text.New("Seats", "Places")
	tables          = text.New("The tables", "Les tables")
	oneTable        = text.New("Table", "Table")
	winners         = text.New("Winners", "Vainqueurs")
	ending          = text.New("End", "Fin")
	round           = text.New("Round", "Manche")
	atFirstTable    = text.New("{1} (first table)", "{1} (première table)")
	ofAveragePlayer = text.New("{1} of the average player", "{1} du joueur moyen")

	comparison = text.New("The plays compared", "Les parties comparées")
	playNumber = text.New("Play {1}", "Partie {1}")
	playIs     = text.New("{1}: {2}", "{1} : {2}")
)
