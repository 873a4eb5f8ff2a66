package boardedit

import (
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Names.
var (
	ownLabels = map[string]engine.Text{
		nameKey: text.New("name", "nom"), kindKey: text.New("kind", "type"), idKey: text.New("id", "id"),
	}
	newCell      = text.New("New cell", "Nouvelle case")
	unnamed      = text.New("Unnamed", "Sans nom")
	boardSuffix  = text.New("board", "plateau")
	boardOpening = text.New("The board of {1}.", "Le plateau de {1}.")
)

// Values that are refused.
var (
	wrongValue = text.New(`"{3}" will not do for "{1}", which takes {2}.`, "« {3} » ne convient pas : « {1} » attend {2}.")
	needsValue = text.New(`"{1}" cannot be empty: it takes {2}.`, "« {1} » ne peut pas rester vide : il faut {2}.")
	lacksField = text.New(`The kind "{1}" has no "{2}".`, "Le type « {1} » n'a pas de champ « {2} ».")

	expectations = map[string]engine.Text{
		"money":   text.New("a whole amount (such as 1500)", "un montant entier (comme 1 500)"),
		"percent": text.New("a percentage (such as 2.5)", "un pourcentage (comme 2,5)"),
		"int":     text.New("a whole number", "un nombre entier"),
		"number":  text.New("a number", "un nombre"),
		"list":    text.New("values with semicolons between them", "des valeurs séparées par des points-virgules"),
	}
	oneOf   = text.New("one of these: {1}", "l'une de ces valeurs : {1}")
	between = text.New("{1}, from {2} to {3}", "{1}, de {2} à {3}")
	atLeast = text.New("{1}, of at least {2}", "{1}, d'au moins {2}")
	atMost  = text.New("{1}, of at most {2}", "{1}, d'au plus {2}")
)

// Pasting.
var (
	inPastedRow   = text.New("Pasted row {1}: {2}", "Ligne collée n° {1} : {2}")
	nothingPasted = text.New("There is nothing to paste.", "Il n'y a rien à coller.")
	noHeader      = text.New(
		"The first row must name the columns, as in the table. To paste only some values, click in the table first.",
		"La première ligne doit nommer les colonnes, comme dans le tableau. "+
			"Pour ne coller que des valeurs, cliquez d'abord dans le tableau.")
	tooWide = text.New(
		"What you pasted has {1} columns, but there is room for {2} from here.",
		"Ce que vous collez a {1} colonnes, mais il n'en reste que {2} à partir d'ici.")
)

// The list as a whole.
var (
	noBoard = text.New(
		"This game has no board, so there are no cells to edit.",
		"Ce jeu n'a pas de plateau : il n'y a donc pas de cases à modifier.")
	tooManyRows = text.New(
		"The studio edits boards of up to {1} cells. Edit a larger one in a spreadsheet.",
		"Le studio modifie les plateaux de {1} cases au plus. Au-delà, utilisez un tableur.")
	staleBoard = text.New(
		"The board has changed in the meantime, so nothing was done. Try again.",
		"Le plateau a changé entre-temps : rien n'a été fait. Réessayez.")
	fixedRows = text.New(
		"The rules lay this grid out themselves. To change its size, use the settings.",
		"Ce sont les règles qui disposent cette grille. Pour changer sa taille, utilisez les réglages.")
	lastRow    = text.New("The last one cannot be removed.", "Il faut garder au moins une ligne.")
	stillNamed = text.New(
		`"{1}" cannot be removed, because "{2}" refers to it. Change or remove that first.`,
		"Impossible de retirer « {1} », car « {2} » y fait référence. Modifiez ou retirez d'abord ce dernier élément.")
	wouldLoseTrack = text.New(
		`After this change, "{2}" would no longer refer to "{1}". Change that first.`,
		"Après cette modification, « {2} » ne désignerait plus « {1} ». Modifiez d'abord cette référence.")
	cannotWrite = text.New(
		"The editor cannot write this change without altering something else. Make it in the text.",
		"L'éditeur ne peut pas écrire cette modification sans changer autre chose. Faites-la dans le texte.")
	needsBoardFile = text.New(
		"This changes too many rows for the scenario's own text. "+
			"Paste the whole table, with its header, and save it as a board file.",
		"Cela modifie trop de lignes pour le texte du scénario. "+
			"Collez le tableau entier, avec son en-tête, et enregistrez-le comme fichier de plateau.")
	adviseBoardFile = text.New(
		"Much of the board has changed. It would be clearer in a file of its own.",
		"Une grande partie du plateau a changé. Il serait plus lisible dans un fichier à part.")
)
