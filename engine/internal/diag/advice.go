package diag

// Warnings about an expression or a text that is valid, and may mean something else to its writer.
var (
	CommentedDivision = message("commented-division",
		`// starts a comment, so the rest of the line is ignored; to divide and round down, write div(a, b)`,
		`// ouvre un commentaire, et la suite de la ligne est ignorée ; pour la division entière, écrivez div(a, b)`)
	MaybePercent = message("two-readings",
		`% is read as the remainder of a division; for a percentage write {1} / 100, or else put a space on each side of %`,
		`% est lu comme le reste d'une division ; pour un pourcentage, écrivez {1} / 100, sinon mettez une espace de chaque côté de %`)
	SpacedPercent = message("two-readings",
		`% is read as the remainder of a division; for a percentage multiply by {1} / 100, or else write mod(a, b)`,
		`% est lu comme le reste d'une division ; pour un pourcentage, multipliez par {1} / 100, sinon écrivez mod(a, b)`)
	MaybeDecimals = message("two-readings",
		`this is read as separate numbers; for one number write {1}, or else add a space after the comma`,
		`ce sont ici des nombres distincts ; pour un seul nombre, écrivez {1}, sinon mettez une espace après la virgule`)
	SignOfPower = message("two-readings",
		`the power is worked out before the minus sign, unlike in a spreadsheet; write (-{1}) ^ … or -({1} ^ …)`,
		`la puissance est calculée avant le signe moins, à l'inverse d'un tableur ; écrivez (-{1}) ^ … ou -({1} ^ …)`)
	MissingBraces = message("missing-braces",
		`without braces this is shown as it is written; for its value, write {{1}}`,
		`sans accolades, ceci s'affiche tel quel ; pour obtenir sa valeur, écrivez {{1}}`)
	NotATemplate = message("plain-text",
		`this text is shown as it is written: no expression is worked out here, with braces or without`,
		`ce texte s'affiche tel quel : aucune expression n'est calculée ici, avec ou sans accolades`)
	UnitTwice = message("stray-sign",
		`this value is shown with its own {1}, so there would be two; remove the one beside the braces`,
		`cette valeur s'affiche avec son propre {1}, il y en aurait donc deux ; retirez celui qui est à côté des accolades`)
	DollarBrace = message("stray-sign",
		`this $ is shown before the value; braces alone are enough`,
		`ce $ s'affiche devant la valeur ; les accolades suffisent`)
)

// Why an expression cannot be read.
var (
	ConditionForm = phrase(
		`a condition is written test ? a : b, as in round > 5 ? 100 : 0`,
		`une condition s'écrit test ? a : b, comme dans round > 5 ? 100 : 0`)
	LeadingEquals = phrase(
		`it does not begin with =, unlike in a spreadsheet`,
		`elle ne commence pas par =, à l'inverse d'un tableur`)
	HashComment = phrase(
		`# starts a comment only outside the quotes; inside them, write /* … */`,
		`# n'ouvre un commentaire qu'en dehors des guillemets ; à l'intérieur, écrivez /* … */`)
	CommasBetween = phrase(
		`arguments are separated by commas, as in max(a, b)`,
		`les arguments se séparent par des virgules, comme dans max(a, b)`)
	MissingTimes = phrase(
		`an operator is missing before this bracket; to multiply, write *`,
		`il manque un opérateur avant cette parenthèse ; pour multiplier, écrivez *`)
	GluedNumber = phrase(
		`a number runs into a letter; to multiply write 2 * x, and leave units out`,
		`un nombre est collé à une lettre ; pour multiplier, écrivez 2 * x, et n'indiquez pas d'unité`)
	NoBraces = phrase(
		`braces go around an expression only in a sentence; to group, use ( )`,
		`les accolades n'entourent une expression que dans une phrase ; pour regrouper, utilisez ( )`)
	UnclosedComment = phrase(
		`a comment that starts with /* must end with */`,
		`un commentaire ouvert par /* doit se terminer par */`)
	BadEscape = phrase(
		`a text in it is miswritten; a backslash there is written \\`,
		`un texte y est mal écrit ; une barre oblique inverse s'y écrit \\`)
)

// Why a line is not TOML, or a path not what it seems.
var (
	Backslash = phrase(
		`between double quotes, a backslash \ starts a special character; write / in a path, or use single quotes '…'`,
		`entre guillemets doubles, une barre oblique inverse \ introduit un caractère spécial ; écrivez / dans un chemin, ou utilisez des apostrophes '…'`)
	ForwardSlash = phrase(
		`on this system, folders are separated by /, not by a backslash`,
		`sur ce système, les dossiers se séparent par /, et non par une barre oblique inverse`)
	SlashComment = phrase(
		`outside quotes, a comment starts with #`,
		`en dehors des guillemets, un commentaire commence par #`)
	TrailingSign = phrase(`remove the {1} at the end of the line`, `retirez le signe {1} à la fin de la ligne`)
	OneEquals    = phrase(`write a name, one =, then its value`, `écrivez un nom, un seul signe =, puis sa valeur`)
	InnerQuotes  = phrase(
		`a double quote ends the text too soon; inside it, use single quotes '…'`,
		`un guillemet double termine le texte trop tôt ; à l'intérieur, utilisez des apostrophes '…'`)
)

// Where a name or a key would make sense.
var (
	SameForAll = phrase(
		`a temporary param has one value for the whole game, so it cannot depend on {1}; use {1} in the event's steps, or in a formula`,
		`un paramètre temporaire a une seule valeur pour toute la partie, et ne peut donc pas dépendre de {1} ; utilisez {1} dans les steps de l'événement, ou dans une formule`)
	NameAPlayer = phrase(
		`no player in particular is meant here; name one, as in seats[0], or go through them, as in count(seats, .out)`,
		`il n'est question ici d'aucun joueur en particulier ; désignez-en un, comme seats[0], ou parcourez-les, comme dans count(seats, .out)`)
	EachPlayer = phrase(
		`no player in particular is meant here; name one, as in seats[0], or give the step each = "player in players"`,
		`il n'est question ici d'aucun joueur en particulier ; désignez-en un, comme seats[0], ou donnez à l'étape each = "player in players"`)
	TakeAPlayer = phrase(
		`a formula sees only the players that it takes, as in takes = ["player: player"]`,
		`une formule ne voit que les joueurs qu'elle reçoit, comme dans takes = ["player: player"]`)
	OwnParams = phrase(
		`to set this param here, write params = { {1} = … }`,
		`pour régler ce paramètre ici, écrivez params = { {1} = … }`)
	FormulaInEvent = phrase(
		`to replace a formula for a while, write formulas = { {1} = "…" } in the event`,
		`pour remplacer une formule pendant un temps, écrivez formulas = { {1} = "…" } dans l'événement`)
	FormulaInTest = phrase(
		`to replace this formula here, write formulas = { {1} = … }`,
		`pour remplacer cette formule ici, écrivez formulas = { {1} = … }`)
	VariableInEvent = phrase(
		`it is a variable: change it with steps = [{ set = "{1}", to = … }]`,
		`c'est une variable : modifiez-la avec steps = [{ set = "{1}", to = … }]`)
	StrategyInEvent = phrase(
		`it belongs to a strategy, and an event sets only the params of the game`,
		`il appartient à une stratégie, or un événement ne règle que les paramètres du jeu`)
	GiveItAType = phrase(
		`a formula may call itself only if it has a type, and a case that stops`,
		`une formule ne peut s'appeler elle-même que si elle a un type, et un cas d'arrêt`)
	EachItemOf = phrase(`each item of {1}`, `chaque élément de {1}`)
	ThisNumber = phrase(`this number`, `ce nombre`)
)

// Warnings about a change that goes further than its writer meant.
var (
	FewCells = message("few-cells",
		`this replaces the whole board, whose number of cells becomes {1}; to add cells to it, write [[patch]] with where and insert-after`,
		`ceci remplace tout le plateau, dont le nombre de cases passe à {1} ; pour y ajouter des cases, écrivez [[patch]] avec where et insert-after`)
	Compounds = message("compounding",
		`this step starts again from its last result for as long as the condition holds, so a halving of {1} halves it again each round`,
		`cette étape repart de son dernier résultat tant que la condition est vraie : si elle divise {1} par deux, elle le redivise à chaque manche`)
	ForAWhile = phrase(
		`to change it only while the condition holds, write {1} in place of the step`,
		`pour ne le changer que tant que la condition est vraie, écrivez {1} à la place de l'étape`)
	OnlyOnce = phrase(
		`to change it once and for all, write the condition {1}`,
		`pour le changer une fois pour toutes, écrivez la condition {1}`)
)

// The titles of fixes.
var (
	ItIsMeant  = phrase(`It is meant: stop warning me`, `C'est voulu : ne plus me prévenir`)
	WriteThis  = phrase(`Write {1}`, `Écrire {1}`)
	RemoveThis = phrase(`Remove {1}`, `Retirer {1}`)
)
