package studio

import "amrules/engine"

func text(en, fr string) engine.Text { return engine.Text{En: en, Fr: fr} }

// Requests and files.
var (
	foreignRequest = text(
		"The studio answers only its own page. Type its address in the address bar.",
		"Le studio ne répond qu'à sa propre page. Saisissez son adresse dans la barre d'adresse.")
	otherFolder = text(
		"The studio at this address serves another folder than the one that this page shows. Reload the page.",
		"À cette adresse, le studio sert un autre dossier que celui de cette page. Rechargez la page.")
	badRequest = text("The studio did not understand this request.", "Le studio n'a pas compris cette demande.")
	tooLarge   = text("The studio takes files of 1 MiB at most.", "Le studio accepte des fichiers de 1 Mio au plus.")
	badName    = text(
		`"{1}" is not the name of a scenario in this folder. It must end in .toml, and not be hidden. A link must lead to another such name.`,
		"« {1} » n'est pas le nom d'un scénario de ce dossier. Il doit finir par .toml, et ne pas être caché. Un lien doit mener à un autre nom de ce genre.")
	barredSign = text(
		`"{1}" is not the name of a scenario: a name cannot hold the sign "{2}".`,
		"« {1} » n'est pas le nom d'un scénario : un nom ne peut pas contenir le signe « {2} ».")
	noSuchFolder = text(
		`In a name, "/" comes after a folder, and there is no folder "{1}".`,
		"Dans un nom, « / » suit un dossier, et il n'y a pas de dossier « {1} ».")
	notAScenario = text("{1} is not a scenario, so the studio leaves it alone.", "{1} n'est pas un scénario : le studio n'y touche pas.")
	cannotRead   = text("{1} cannot be read.", "Impossible de lire {1}.")
	cannotWrite  = text("{1} cannot be written. Nothing was changed.", "Impossible d'écrire {1}. Rien n'a été modifié.")
	hasErrors    = text("The scenario has an error.", "Le scénario contient une erreur.")
	editTheText  = text(
		"The form cannot make this change: mend the text first, or make it there.",
		"Le formulaire ne peut pas faire cette modification : corrigez d'abord le texte, ou faites-la dans celui-ci.")
	halfABracket   = text("Each bracket needs a threshold and a rate.", "Chaque tranche a besoin d'un seuil et d'un taux.")
	lastPlayers    = text("A scenario needs some players.", "Un scénario a besoin de joueurs.")
	starterOpening = text(
		"# A line that starts with # is ignored. Remove the # to use a setting.\n# Texts and calculations go between straight quotes.\n\n",
		"# Une ligne qui commence par # est ignorée. Retirez le # pour l'activer.\n# Textes et calculs se mettent entre guillemets droits.\n\n")
	variantTitle = text("{1} (my version)", "{1} (ma version)")
)

// Games.
var (
	badSeed         = text("A seed is a whole number, from 0 to {1}.", "Une graine est un nombre entier, de 0 à {1}.")
	matchGone       = text("This game is no longer open. Start a new one.", "Cette partie n'est plus ouverte. Commencez-en une autre.")
	playedElsewhere = text(
		"This game has gone on in another tab. Reload the page to catch up with it.",
		"Cette partie a continué dans un autre onglet. Rechargez la page pour la rattraper.")
	gamesNotSaved = text(
		"some games under way could not be written to the folder saves",
		"des parties en cours n'ont pas pu être écrites dans le dossier saves")
	badAnswer = text("This answer is not possible now.", "Cette réponse n'est pas possible maintenant.")
	tooLong   = text(
		"This game is too long for the studio to follow any further. Lower max_rounds, or use amrules play.",
		"Cette partie est trop longue pour que le studio la suive plus loin. Réduisez max_rounds, ou utilisez amrules play.")
	tooSlow = text(
		"One round takes too long. Seat fewer players, or lower search.effort.",
		"Une manche dure trop longtemps. Réduisez le nombre de joueurs, ou search.effort.")
	linesLeftOut = text("… the rest of this turn is too long to tell.", "… la suite de ce tour est trop longue à raconter.")
	noSolution   = text("There is no solution. States explored: {1}.", "Il n'y a pas de solution. États explorés : {1}.")
)

// Comparisons.
var (
	refusedValue = text(
		`{1} cannot be "{2}" in {3}. Put semicolons between values, as in 1; 1.5; 2, or give a range, such as 0:100:25.`,
		"{1} ne peut pas valoir « {2} » dans {3}. Séparez les valeurs par des points-virgules, comme 1 ; 1,5 ; 2, ou donnez un intervalle, comme 0:100:25.")
	tooMuch = text(
		"The studio plays from 1 to {1} games in all, of {2} scenarios at most. For more, use amrules simulate.",
		"Le studio joue de 1 à {1} parties en tout, pour {2} scénarios au plus. Au-delà, utilisez amrules simulate.")
	hasHumans = text(
		"{1} has a human player. To compare it, give that seat a strategy.",
		"{1} a un joueur humain. Pour le comparer, donnez une stratégie à cette place.")
	tooManyComparisons = text(
		"Too many comparisons are waiting in other tabs. Cancel one, or try again later.",
		"Trop de comparaisons attendent dans d'autres onglets. Annulez-en une, ou réessayez plus tard.")
	gameFailed = text("The game of seed {1} failed.", "La partie de graine {1} a échoué.")
)
