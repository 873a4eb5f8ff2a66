package handout

import "amrules/cmd/amrules/internal/text"

var (
	theBoard        = text.New("The board", "Le plateau")
	noCell          = text.New("no cell here: do not count it", "pas de case ici : ne comptez pas")
	changingAmounts = text.New("Amounts that change", "Les montants qui changent")
	theLinks        = text.New("The links", "Les liaisons")
	linkColumn      = text.New("Link", "Liaison")
	captionColumn   = text.New("What it takes", "Ce qu'elle demande")

	forTheTeacher = text.New("For the teacher", "Page de l'enseignant")
	whatToSee     = text.New("What the class should see", "Ce que la classe devrait observer")
	toDiscuss     = text.New("Questions for discussion", "Questions pour la discussion")
	howBotsPlay   = text.New("How the computer's players choose", "Comment choisissent les joueurs de l'ordinateur")
	meanOfGames   = text.New("The computer played {1} games, and the chart gives their mean.",
		"L'ordinateur a joué {1} parties, et le graphique en donne la moyenne.")
	meanOfEach = text.New("The computer played {1} games for each value of “{2}”, and the chart gives their mean.",
		"L'ordinateur a joué {1} parties pour chaque valeur de « {2} », et le graphique en donne la moyenne.")
	oneGame    = text.New("The chart shows one game, played by the computer.", "Le graphique montre une partie, jouée par l'ordinateur.")
	oneForEach = text.New("Each chart shows one game, played by the computer with one value of “{1}”.",
		"Chaque graphique montre une partie, jouée par l'ordinateur avec une valeur de « {1} ».")
)
