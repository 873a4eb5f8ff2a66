package diag

// Problems that show when a value is worked out, at load or while playing.
var (
	TooLow = message("out-of-range",
		`{1} must be at least {2}, not {3}`,
		`{1} doit valoir au moins {2}, et non {3}`)
	TooHigh = message("out-of-range",
		`{1} must be at most {2}, not {3}`,
		`{1} doit valoir au plus {2}, et non {3}`)
	NotWhole = message("not-whole",
		`a whole number is needed here, not {1}`,
		`il faut ici un nombre entier, et non {1}`)
	Overflow = message("overflow",
		`overflow: this number is too large to stay exact`,
		`dépassement de capacité : ce nombre est trop grand pour rester exact`)
	NoResult = message("no-result",
		`this has no result among the real numbers`,
		`ce calcul n'a pas de résultat parmi les nombres réels`)
	DivisionByZero = message("division-by-zero",
		`division by zero`,
		`division par zéro`)
	IndexOutOfRange = message("index-out-of-range",
		`index {1} is out of range: the list has {2} items, and the first has index 0`,
		`l'indice {1} est hors limites : la liste a {2} éléments, et le premier a l'indice 0`)
	EmptyList = message("empty-list",
		`the list is empty, so there is nothing to take from it`,
		`la liste est vide, il n'y a donc rien à y prendre`)
	NoValue = message("no-value",
		`{1} has no value here (it is nil); test it first, or give a fallback with ??`,
		`{1} n'a pas de valeur ici (nil) ; testez-le d'abord, ou prévoyez une valeur de repli avec ??`)
	AbsentField = message("absent-field",
		`only {1} has a field {2}, and this one is of another kind; test its kind first`,
		`le champ {2} n'existe que pour {1}, ce qui n'est pas le cas ici ; testez d'abord son type (kind)`)
	WrongKind = message("wrong-type",
		`{1} is not {2}`,
		`{1} n'est pas {2}`)
	NegativePayment = message("negative-payment",
		`the amount to pay is {1}, and a payment cannot be negative`,
		`le montant à payer est {1}, or un paiement ne peut pas être négatif`)
	NegativeFormula = message("negative-payment",
		`the formula {1} gives {2}, and a payment cannot be negative`,
		`la formule {1} donne {2}, or un paiement ne peut pas être négatif`)
	NegativeInGini = message("out-of-range",
		`the Gini coefficient is of values that are not negative; use max(0, …)`,
		`le coefficient de Gini porte sur des valeurs positives ou nulles ; utilisez max(0, …)`)
	BadShare = message("out-of-range",
		`a quantile's share is between 0 and 1, not {1}`,
		`la proportion d'un quantile est comprise entre 0 et 1, et non {1}`)
	UnsortedBrackets = message("out-of-range",
		`each bracket must start above the one before it`,
		`chaque tranche doit commencer au-dessus de la précédente`)
	BadDie = message("out-of-range",
		`a die needs at least one side, not {1}`,
		`un dé a au moins une face, et non {1}`)
	BadRoll = message("out-of-range",
		`{1} was given as the roll of a die that goes from 1 to {2}`,
		`{1} a été donné comme résultat d'un dé qui va de 1 à {2}`)
	NoOptions = message("empty-list",
		`the decision {1} has no option to choose from`,
		`la décision {1} n'offre aucune option`)
	IllegalStrategy = message("illegal-answer",
		`this gives {1}, which is not one of the options here`,
		`ceci donne {1}, qui ne fait pas partie des options à ce moment`)
	NotInList = message("no-value",
		`{1} is not in this list, so it cannot be taken out`,
		`{1} n'est pas dans cette liste, et ne peut donc pas en être retiré`)
	BadWeights = message("out-of-range",
		`there must be a weight for each of the {1} items, none negative and not all 0`,
		`il faut un poids pour chacun des {1} éléments, sans poids négatif et non tous nuls`)
	BadCosts = message("out-of-range",
		`there must be a figure for each of the {1} links, from 0 to 10^8`,
		`il faut un nombre pour chacune des {1} liaisons, de 0 à 10^8`)
	Endless = message("endless-loop",
		`this loop never ends, or takes too long: one turn or moment may take {1} steps at most`,
		`cette boucle ne finit jamais, ou dure trop longtemps : un tour ou un moment peut prendre {1} étapes au plus`)
	EndlessCalls = message("endless-loop",
		`this calls itself without end, or too deeply: {1} calls at most may be under way`,
		`cet appel se répète sans fin, ou trop de fois : {1} appels au plus peuvent être imbriqués`)
	TooMuchWork = message("limit",
		`this is too much work: one turn or moment may take {1} steps at most`,
		`ce calcul est trop long : un tour ou un moment peut prendre {1} étapes au plus`)
	ListTooLong = message("limit",
		`a list may hold {1} items at most`,
		`une liste peut contenir {1} éléments au plus`)
	OutOfMemory = message("limit",
		`the game's lists may hold {1} items in all`,
		`les listes de la partie peuvent contenir {1} éléments en tout`)
	BrokenInvariant = message("broken-invariant",
		`the invariant {1} no longer holds`,
		`l'invariant {1} n'est plus respecté`)
)

// Problems with the values that a game starts from.
var (
	MissingField = message("missing-field",
		`{1} needs a value for {2}`,
		`{1} doit avoir une valeur pour {2}`)
	PatchedField = message("unknown-field",
		`this patch also applies to {1}, {2}, which has no field {3}; narrow its condition`,
		`ce patch s'applique aussi à {1}, {2}, qui n'a pas de champ {3} ; restreignez sa condition`)
	ValueLoop = message("endless-formula",
		`the starting value of {1} depends on itself`,
		`la valeur de départ de {1} dépend d'elle-même`)
	Requirement = message("requirement", `{1}`, `{1}`)
	IdlePatch   = message("idle-patch",
		`this patch changes nothing: nothing on the board meets its condition`,
		`ce patch ne change rien : rien sur le plateau ne remplit sa condition`)
	UselessFlag = message("useless-flag",
		`this changes nothing: nothing in this scenario uses {1}`,
		`cela ne change rien : rien dans ce scénario n'utilise {1}`)
)

// Words that every game has.
var (
	PlayerNumber      = phrase(`Player {1}`, `Joueur {1}`)
	OtherPayment      = phrase(`payment`, `paiement`)
	Rounds            = phrase(`Rounds`, `Manches`)
	RoundLimitReached = phrase(`The round limit has been reached.`, `Le nombre maximal de manches est atteint.`)
	GameStopped       = phrase(`The game was stopped.`, `La partie a été arrêtée.`)
	RoundLimit        = phrase(`Round limit`, `Limite de manches`)
	Stopped           = phrase(`Stopped`, `Arrêt`)
	GameOver          = phrase(`The game is over ({1}).`, `La partie est terminée ({1}).`)
)
