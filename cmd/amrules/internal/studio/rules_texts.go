package studio

import "amrules/cmd/amrules/internal/text"

// The Rules panel.
var (
	mendTheText = text.New(
		"The text has an error. Mend it, or undo the last change, to work on the rules.",
		"Le texte contient une erreur. Corrigez-la, ou annulez la dernière modification, pour travailler sur les règles.")
	ruleIsGone = text.New(
		"This rule has changed in the text, or is no longer there.",
		"Cette règle a changé dans le texte, ou ne s'y trouve plus.")
	unnamedRule = text.New("Rule without a name", "Règle sans nom")
	myRule      = text.New("my rule {1}", "ma règle {1}")
	rulesOfFile = text.New("From “{1}”", "Venant de « {1} »")

	alreadyIncluded  = text.New("Already in your scenario.", "Déjà dans votre scénario.")
	alreadyInherited = text.New(
		"Already in force: a file that your scenario builds on includes it.",
		"Déjà en vigueur : un fichier dont dépend votre scénario l'inclut.")
	alreadyCopied = text.New("Its text is already in your file.", "Son texte est déjà dans votre fichier.")
	sharesAName   = text.New(
		"It cannot be added, since your scenario already uses the name “{1}”.",
		"Elle ne peut pas être ajoutée, car votre scénario emploie déjà le nom « {1} ».")
	clashes = text.New(
		"This policy would undo another that you have: {1}",
		"Cette mesure en annulerait une autre de votre scénario : {1}")

	copyHeading = text.New(
		"# ---- Copied from the policy “{1}” ----",
		"# ---- Copie de la mesure « {1} » ----")
	copyPlaysOtherwise = text.New(
		"With this text in your file, the games would not be the same, so it was not copied.",
		"Avec ce texte dans votre fichier, les parties ne seraient plus les mêmes : il n'a pas été copié.")
	copyTheLastFirst = text.New(
		"The policies would no longer apply in the same order. Copy the text of “{1}” first.",
		"Les mesures ne s'appliqueraient plus dans le même ordre. Copiez d'abord le texte de « {1} ».")
)
