package report

import "amrules/engine"

func text(en, fr string) engine.Text { return engine.Text{En: en, Fr: fr} }

var (
	comparison = text("Comparison: {1}", "Comparaison : {1}")
	gamesOfOne = text(
		"{1} games. Each ± is a 95 % interval.",
		"{1} parties. Chaque ± est un intervalle de confiance à 95\u00a0%.")
	gamesOfEach = text(
		"Games of each, with the same dice: {1}. Each ± is a 95 % interval.",
		"Parties par scénario, avec les mêmes dés : {1}. Chaque ± est un intervalle de confiance à 95\u00a0%.")
	oneGame = text(
		"One game: an anecdote. For statistics, use amrules simulate.",
		"Une seule partie : une anecdote. Pour des statistiques, utilisez amrules simulate.")
	interrupted = text(
		"Interrupted: these are only the games that were finished.",
		"Interruption : il ne s'agit que des parties déjà terminées.")
	toReproduce = text("To reproduce it:", "Pour le reproduire :")

	comparedWith = text("{1}, compared with {2}", "{1}, par rapport à {2}")
	lowerBy      = text("{1}: lower by {2}", "{1} : en baisse de {2}")
	higherBy     = text("{1}: higher by {2}", "{1} : en hausse de {2}")
	noDifference = text("{1}: no measurable difference", "{1} : pas de différence mesurable")
	tooFewGames  = text("{1}: too few games to tell", "{1} : trop peu de parties pour conclure")
	partial      = text(
		"This is only shard {1}; amrules merge joins them all.",
		"Ceci n'est que le fragment {1} ; amrules merge les réunit tous.")
	points = text("{1} points", "{1} points")
	winsOf = text("Wins, {1}", "Victoires, {1}")

	overview   = text("Overview", "Vue d'ensemble")
	scenario   = text("Scenario", "Scénario")
	atLimit    = text("At the round limit", "À la limite de manches")
	howTheyEnd = text("How games end", "Comment se terminent les parties")
	games      = text("Games", "Parties")
	share      = text("Share", "Part")
	whoWins    = text("Who wins", "Qui gagne")
	group      = text("Group", "Groupe")
	seats      = text("Players", "Joueurs")
	interval   = text("95 % interval", "Intervalle à 95\u00a0%")
	perSeat    = text("Per player", "Par joueur")
	byPlace    = text("Wins by place in the order of play", "Victoires selon la place dans l'ordre de jeu")
	place      = text("Place", "Place")
	atTheEnd   = text("At the end of a game", "En fin de partie")
	mean       = text("Mean", "Moyenne")
	median     = text("Median", "Médiane")
	whoPays    = text("Who pays whom in a game", "Qui paie qui en une partie")
	amount     = text("Amount", "Montant")
	titled     = text("{1} — {2}", "{1} — {2}")
	lengths    = text("Length of games", "Durée des parties")
	round      = text("Round", "Manche")
	endedBy    = text(
		"Share of games that are over by each round.",
		"Part des parties déjà terminées à chaque manche.")
	overTime  = text("{1}, round by round", "{1}, manche après manche")
	carriedOn = text(
		"Mean of all games; one that has ended keeps its last value.",
		"Moyenne de toutes les parties ; une partie finie garde sa dernière valeur.")
	cutShort   = text(" Later rounds are not followed.", " Les manches suivantes ne sont pas suivies.")
	isWinner   = text("{1} — wins", "{1} — gagne")
	lorenz     = text("Lorenz curve", "Courbe de Lorenz")
	poorest    = text("Share of players, poorest first", "Part des joueurs, des plus pauvres aux plus riches")
	lorenzNote = text(
		"Their share of all wealth at the end. The further below the diagonal, the more unequal.",
		"Leur part de toute la richesse en fin de partie. Plus la courbe s'écarte de la diagonale, plus l'inégalité est forte.")
	equality    = text("equality", "égalité")
	landings    = text("Where players land", "Où les joueurs arrivent")
	bandNote    = text("The band is the 95 % interval.", "La bande est l'intervalle de confiance à 95\u00a0%.")
	whiskerNote = text(
		"Share of the games that have a winner, with its 95 % interval.",
		"Part des parties qui ont un gagnant, avec son intervalle à 95\u00a0%.")
)
