package builder

import (
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Any control.
var (
	chooseOne   = text.New("choose…", "choisir…")
	stillBlank  = text.New("Still to fill in: “{1}”.", "Il reste à remplir : « {1} ».")
	inControl   = text.New("“{1}”: {2}", "« {1} » : {2}")
	tooLong     = text.New("Keep to {1} characters.", "Ne dépassez pas {1} caractères.")
	notANumber  = text.New("Type a number, such as 2.5 or 1,500.", "Tapez un nombre, comme 2,5 ou 1 500.")
	wrongSign   = text.New("This number takes no {1}.", "Ce nombre ne s'écrit pas avec {1}.")
	notWhole    = text.New("Type a whole number.", "Tapez un nombre entier.")
	notPositive = text.New("Type a number above 0.", "Tapez un nombre supérieur à 0.")
	tooSmall    = text.New("The least is {1}.", "Le minimum est {1}.")
	tooLarge    = text.New("The most is {1}.", "Le maximum est {1}.")
	yesWord     = text.New("yes", "oui")
	noWord      = text.New("no", "non")
	zeroWord    = text.New("0", "0")
)

// The name and the time.
var (
	nameOfRule      = text.New("Name of the rule", "Nom de la règle")
	nameHint        = text.New("as the players will read it", "tel que les joueurs le liront")
	nameNeedsLetter = text.New("A name needs a letter.", "Un nom doit contenir une lettre.")
	nameTaken       = text.New("Another rule has this name.", "Une autre règle porte déjà ce nom.")
	whenTitle       = text.New("When?", "Quand ?")
	momentLabel     = text.New("Moment", "Moment")
	fromRound       = text.New("From round", "De la manche")
	toRound         = text.New("To round", "À la manche")
	everyRounds     = text.New("One round in", "Une manche sur")
	theFirst        = text.New("first", "première")
	theLast         = text.New("last", "dernière")
	oneRound        = text.New("1", "1")
	roundsNote      = text.New(
		"Both rounds are included. For one round only, give the same number twice.",
		"Les deux manches sont comprises. Pour une seule manche, donnez deux fois le même numéro.")
	endsTooSoon   = text.New("The rule would end before it begins.", "La règle finirait avant de commencer.")
	beginsTooLate = text.New(
		"The game stops at round {1}, so this rule would never apply.",
		"La partie s'arrête à la manche {1} : cette règle ne s'appliquerait jamais.")
	howOften    = text.New("How often", "Combien de fois")
	onceOnly    = text.New("once, when the rule begins to apply", "une seule fois, quand la règle commence")
	everyTime   = text.New("each time that the rule applies", "chaque fois que la règle s'applique")
	compounding = text.New("each time, so that the changes add up", "à chaque fois : les changements se cumulent")
	hasHappened = text.New("{1}: already happened", "{1} : déjà fait")
)

// Conditions and figures.
var (
	addCondition    = text.New("Add a condition", "Ajouter une condition")
	removeCondition = text.New("Remove this condition", "Retirer cette condition")
	onlyIf          = text.New("Only if", "Seulement si")
	andIf           = text.New("And if", "Et si")
	comparison      = text.New("Comparison", "Comparaison")
	valueLabel      = text.New("Value", "Valeur")

	numberTestLabels = map[string]engine.Text{
		">": text.New("is above", "dépasse"), ">=": text.New("is at least", "vaut au moins"),
		"<": text.New("is below", "est en dessous de"), "<=": text.New("is at most", "vaut au plus"),
		"==": text.New("is exactly", "vaut exactement"), "!=": text.New("is not", "ne vaut pas"),
	}
	choiceTestLabels = map[string]engine.Text{"==": text.New("is", "est"), "!=": text.New("is not", "n'est pas")}

	ofThePlayer = text.New("the player's {1}", "{1} du joueur")
	ofSomeone   = text.New("{1} ({2})", "{1} ({2})")
	ofTheCell   = text.New("the cell's {1}", "{1} de la case")
	ofWhoPays   = text.New("the {1} of whoever pays", "{1} de celui qui paie")
	ofWhoIsPaid = text.New("the {1} of whoever is paid", "{1} de celui qui reçoit")
	moneyHeld   = text.New("money", "argent")
	groupWord   = text.New("group", "groupe")
	kindWord    = text.New("kind", "type")
	nameWord    = text.New("name", "nom")
	playersLeft = text.New("number of players in the game", "nombre de joueurs en jeu")

	// seenLabels are for the names that the engine itself gives to moments and to accounts.
	seenLabels = map[string]engine.Text{
		"player": text.New("this player", "ce joueur"),
		"payer":  text.New("whoever has just paid", "celui qui vient de payer"),
		"payee":  text.New("whoever has just been paid", "celui qui vient d'être payé"),
		"paid":   text.New("amount of the payment", "montant du paiement"),
		"reason": text.New("reason of the payment", "motif du paiement"),
		"owed":   text.New("amount owed", "somme due"),
	}
)

// Effects.
var (
	whatHappens  = text.New("What happens?", "Que se passe-t-il ?")
	andAlso      = text.New("Anything else?", "Autre chose ?")
	noEffect     = text.New("Choose what happens.", "Choisissez ce qui se passe.")
	effectTitles = map[string]engine.Text{
		pays:      text.New("Pay money", "Verser de l'argent"),
		changes:   text.New("Change a figure", "Changer un chiffre"),
		closes:    text.New("Close some cells", "Fermer des cases"),
		alters:    text.New("Change some cells", "Modifier des cases"),
		sets:      text.New("Change some cells", "Modifier des cases"),
		announces: text.New("Announce", "Faire une annonce"),
	}
	sentenceLabel = text.New("Sentence", "Phrase")
	sentenceHint  = text.New("what the players are told", "ce qui est dit aux joueurs")
)

// Payments.
var (
	whoPays        = text.New("Who pays", "Qui paie")
	whoIsPaid      = text.New("Who is paid", "Qui reçoit")
	eachPlayer     = text.New("each player", "chaque joueur")
	playersWho     = text.New("each player who meets a condition", "chaque joueur qui remplit une condition")
	playersOfGroup = text.New("each player of the group “{1}”", "chaque joueur du groupe « {1} »")
	richestPlayer  = text.New("the richest player", "le joueur le plus riche")
	poorestPlayer  = text.New("the poorest player", "le joueur le plus pauvre")
	rankedBy       = text.New("Judged by", "D'après")
	paysItself     = text.New("The payer and the payee are the same.", "Celui qui paie est aussi celui qui reçoit.")
	amountMode     = text.New("How much", "Combien")
	aFixedSum      = text.New("a fixed sum", "une somme fixe")
	aPercentage    = text.New("a percentage", "un pourcentage")
	sumLabel       = text.New("Sum", "Somme")
	rateLabel      = text.New("Rate", "Taux")
	baseLabel      = text.New("Worked out on", "Calculé sur")
	aboveLabel     = text.New("On the part above", "Sur la part au-delà de")
	shareIt        = text.New(
		"They share the amount, instead of each getting it",
		"Ils se partagent le montant, au lieu de le recevoir chacun")
	alwaysShared = text.New(
		"What each one pays is shared equally among those who are paid.",
		"Ce que chacun verse est partagé à parts égales entre ceux qui reçoivent.")
	capIt = text.New("Pay no more than the payer has in hand", "Ne verser que ce que le payeur a en caisse")
)

// Changes.
var (
	whichFigure   = text.New("Figure", "Chiffre")
	howChanged    = text.New("Change", "Changement")
	forWhom       = text.New("For", "Pour")
	unchanged     = text.New("no change", "ne pas changer")
	setLabel      = text.New("set to", "fixer à")
	timesLabel    = text.New("multiply by", "multiplier par")
	divideLabel   = text.New("divide by", "diviser par")
	raiseLabel    = text.New("raise by a percentage", "augmenter en %")
	cutLabel      = text.New("cut by a percentage", "diminuer en %")
	addLabel      = text.New("add", "ajouter")
	subtractLabel = text.New("take off", "retrancher")
	lastsAWhile   = text.New(
		"This holds while the rule applies, and does not add up from round to round.",
		"Cela vaut tant que la règle s'applique, sans se cumuler d'une manche à l'autre.")
	needsRoundStart = text.New(
		"A change that lasts a while needs the moment “{1}”.",
		"Un changement temporaire demande le moment « {1} ».")
	changedTwice = text.New(
		"This rule already changes “{1}”. Make another rule for the second change.",
		"Cette règle change déjà « {1} ». Faites une autre règle pour le second changement.")

	howLong        = text.New("For how long", "Pour combien de temps")
	durationLabels = map[string]engine.Text{
		alters: text.New("while the rule applies", "tant que la règle s'applique"),
		sets:   text.New("for good", "pour de bon"),
	}
	whichCells     = text.New("Which cells", "Quelles cases")
	tickedCells    = text.New("those that I tick", "celles que je coche")
	cellOfMoment   = text.New("the cell of this moment", "la case de ce moment")
	cellsOfKind    = text.New("all of the kind “{1}”", "toutes celles du type « {1} »")
	lostCell       = text.New("{1} (no longer on the board)", "{1} (n'est plus sur le plateau)")
	noCellTicked   = text.New("Tick some cells.", "Cochez des cases.")
	nothingChanged = text.New("Say what changes in these cells.", "Indiquez ce qui change dans ces cases.")
)
