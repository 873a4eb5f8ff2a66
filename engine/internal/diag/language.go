package diag

// Problems with the shape of a file.
var (
	UnknownKey = message("unknown-key",
		`{1} means nothing here`,
		`{1} ne veut rien dire ici`)
	MissingKey = message("missing-key",
		`{1} is missing here`,
		`il manque ici {1}`)
	WrongShape = message("wrong-type",
		`{1} must be {2}`,
		`{1} doit être {2}`)
	WrongItem = message("wrong-type",
		`each item of this list must be {1}`,
		`chaque élément de cette liste doit être {1}`)
	NeedsTable = message("wrong-type",
		`this is a table; write [{1}], with single brackets, then its keys on the lines below`,
		`il s'agit d'une table ; écrivez [{1}], avec des crochets simples, puis ses clés sur les lignes suivantes`)
	NeedsTables = message("wrong-type",
		`{1} is a list of tables; write [[{1}]], with double brackets, above each one`,
		`{1} est une liste de tables ; écrivez [[{1}]], avec des crochets doubles, au-dessus de chacune`)
	BadName = message("bad-name",
		`{1} cannot be a name; use letters, digits and _, and no reserved word`,
		`{1} ne peut pas servir de nom ; utilisez des lettres, des chiffres et _, sans mot réservé`)
	NameTaken = message("name-taken",
		`the name {1} is already in use; choose another`,
		`le nom {1} est déjà pris ; choisissez-en un autre`)
	FieldTaken = message("name-taken",
		`{1} already has something called {2}; choose another name`,
		`{1} a déjà quelque chose qui s'appelle {2} ; choisissez un autre nom`)
	SharedField = message("name-taken",
		`{1} is also a field of: {2}; give it the same type and nothing more, or another name`,
		`{1} est aussi un champ de : {2} ; donnez-lui le même type sans rien de plus, ou un autre nom`)
	BadParameter = message("wrong-type",
		`write a name and a type, such as "p: player"`,
		`écrivez un nom et un type, par exemple "p: player"`)
	ListOrSingle = message("missing-key",
		`the new entity {1} needs either list = "…" or single = true`,
		`la nouvelle entité {1} doit avoir soit list = "…", soit single = true`)
	NoKinds = message("wrong-type",
		`{1} has no kinds`,
		`{1} n'a pas de types (kinds)`)
	BadBalance = message("wrong-type",
		`an account's field must be of type money, with no max; its min may only be 0 or less, and only without an overdraft`,
		`le champ d'un compte doit être de type money, sans max ; son min ne peut être que 0 ou moins, et seulement sans découvert`)
	TooMany = message("limit",
		`there may be at most {1} {2}`,
		`il peut y avoir au plus {1} {2}`)
	TooFewPlayers = message("too-few-players",
		`this game needs at least {1} players, and has {2}`,
		`il faut au moins {1} joueurs pour ce jeu, et il y en a {2}`)
	TooFewRows = message("out-of-range",
		`{1} must list at least {2}`,
		`{1} doit en compter au moins {2}`)
	WrongCurrency = message("wrong-type",
		`this game's money is not in {1}`,
		`la monnaie de ce jeu n'est pas en {1}`)
	NoVerb = message("no-verb",
		`this step does nothing; give it one of: {1}`,
		`cette étape ne fait rien ; donnez-lui l'un de ces verbes : {1}`)
	TwoVerbs = message("conflicting-keys",
		`a step does one thing; put {1} and {2} in separate steps`,
		`une étape ne fait qu'une chose ; placez {1} et {2} dans deux étapes distinctes`)
	ToOrAmong = message("conflicting-keys",
		`a payment has to or among, not both`,
		`un paiement a soit to, soit among`)
	NoTotal = message("conflicting-keys",
		`this step repeats, and what it names cannot be added up; put it inside steps = [ … ]`,
		`cette étape se répète, et ce qu'elle nomme ne s'additionne pas ; placez-la dans steps = [ … ]`)
	BadPick = message("wrong-type",
		`this decision picks one option; answer with { lowest = "…" }, { highest = "…" }, { weights = "…" }, or an expression that gives the option`,
		`cette décision choisit une option ; répondez par { lowest = "…" }, { highest = "…" }, { weights = "…" }, ou une expression qui donne l'option`)
	EitherKey = message("conflicting-keys",
		`{1} and {2} do not go together; keep one`,
		`{1} et {2} ne vont pas ensemble ; n'en gardez qu'un`)
	NotAPlayersField = message("wrong-type",
		`only a player's field can be hidden from the others; write hidden = "all"`,
		`seul un champ de joueur peut être caché aux autres ; écrivez hidden = "all"`)
	RowsWithoutLists = message("unknown-key",
		`these rules have no list {1}, nor any other; is this the board of another game?`,
		`ces règles n'ont pas de liste {1}, ni aucune autre ; est-ce le plateau d'un autre jeu ?`)
	OtherGamesRows = message("unknown-key",
		`these rules have no list {1}, only {2}; is this the board of another game?`,
		`ces règles n'ont pas de liste {1}, seulement {2} ; est-ce le plateau d'un autre jeu ?`)
	AmbiguousID = message("name-taken",
		`{1} would stand for two answers, since "none" is no answer, "+" joins items, and a row without an id goes by its index; rename it`,
		`{1} désignerait deux réponses, car « none » est l'absence de réponse, « + » relie des éléments, et une ligne sans identifiant est désignée par son indice ; renommez-le`)
	RepeatedID = message("name-taken",
		`an earlier row already has the id {1}`,
		`une ligne précédente a déjà l'identifiant {1}`)
	WrongColumns = message("bad-table",
		`a row of this file has {1} values ({2}), and this one has {3}`,
		`une ligne de ce fichier a {1} valeurs ({2}), et celle-ci en a {3}`)
	NoColumnNames = message("bad-table",
		`a .txt file has no header, and these rules do not name its columns; save it as a .csv file with a header row`,
		`un fichier .txt n'a pas d'en-tête, et ces règles ne nomment pas ses colonnes ; enregistrez-le en .csv avec une ligne d'en-tête`)
)

// Problems with names.
var (
	Unknown = message("unknown-name",
		`there is no {1} {2}`,
		`il n'y a pas de {1} {2}`)
	UnknownName = message("unknown-name",
		`nothing here is called {1}`,
		`rien ici ne s'appelle {1}`)
	UnknownField = message("unknown-field",
		`{1} has no field {2}`,
		`{1} n'a pas de champ {2}`)
	UnknownPlayerKey = message("unknown-field",
		`a player with the strategy {1} has no field or param {2}`,
		`un joueur de stratégie {1} n'a ni champ ni paramètre {2}`)
	UnknownMember = message("unknown-member",
		`{1} is not a known value`,
		`{1} n'est pas une valeur connue`)
	NoSuchInstance = message("unknown-name",
		`{1} called {2} cannot be found`,
		`impossible de trouver {1} du nom de {2}`)
	AmbiguousName = message("ambiguous-name",
		`several things are called {1}; give them different names`,
		`plusieurs éléments s'appellent {1} ; donnez-leur des noms différents`)
	NothingInherited = message("unknown-name",
		`"inherited" stands for an earlier value, and this replaces none`,
		`« inherited » désigne une valeur précédente, or il n'y en a pas ici`)
)

// Problems with expressions.
var (
	BadExpression = message("expression-syntax",
		`this expression cannot be read: {1}`,
		`cette expression est illisible : {1}`)
	Unsupported = message("expression-syntax",
		`amrules expressions do not have this construct`,
		`cette construction n'existe pas dans les expressions d'amrules`)
	UnclosedBrace = message("expression-syntax",
		`this { is never closed; write {{ for a plain brace`,
		`cette accolade n'est jamais refermée ; écrivez {{ pour une simple accolade`)
	TooComplex = message("limit",
		`this expression is too long or too deep, with all that it inherits and calls`,
		`cette expression est trop longue ou trop profonde, avec tout ce dont elle hérite et tout ce qu'elle appelle`)
	PercentInExpression = message("number-spelling",
		`in an expression, % is the remainder of a division; for a percentage write {1} / 100`,
		`dans une expression, % est le reste d'une division ; pour un pourcentage, écrivez {1} / 100`)
	SpaceInNumber = message("number-spelling",
		`in an expression, a number has no space; write {1}`,
		`dans une expression, un nombre s'écrit sans espace : {1}`)
	CommaInNumber = message("number-spelling",
		`in an expression, a number has no comma; write {1}, or add a space after the comma if these are two numbers`,
		`dans une expression, un nombre s'écrit sans virgule : {1} ; s'il s'agit de deux nombres, mettez une espace après la virgule`)
	AmbiguousNumber = message("number-spelling",
		`{1} could be thousands or decimals; write thousands like 10_000, and decimals like 10.5`,
		`{1} peut se lire en milliers ou en décimales ; écrivez les milliers comme 10_000, et les nombres décimaux comme 10.5`)
	WrongType = message("wrong-type",
		`this must be {1}, but it is {2}`,
		`il faut ici {1}, mais c'est {2}`)
	Mismatch = message("wrong-type",
		`one side is {1} and the other is {2}`,
		`il y a d'un côté {1} et de l'autre {2}`)
	NeverEqual = message("wrong-type",
		`{1} is never {2}`,
		`{1} n'est jamais {2}`)
	WrongArguments = message("wrong-arguments",
		`this is called as {1}`,
		`l'appel s'écrit {1}`)
	OwnActionTakes = message("wrong-arguments",
		`[actions.turn] must have takes = ["player: player"]; a game without turns has [actions.round], which takes nothing`,
		`[actions.turn] doit avoir takes = ["player: player"] ; un jeu sans tours de jeu a [actions.round], qui ne prend rien`)
	ShownListOfLists = message("wrong-type",
		`a list of lists cannot be shown; flatten(…) makes one list of it`,
		`une liste de listes ne peut pas être affichée ; flatten(…) en fait une seule liste`)
	HiddenListOfLists = message("wrong-type",
		`a list of lists cannot be hidden; keep each of its lists in a hidden field`,
		`une liste de listes ne peut pas être cachée ; placez chacune de ses listes dans un champ caché`)
	OptionIsListOfLists = message("wrong-type",
		`an option may be a list, but each of these is a list of lists`,
		`une option peut être une liste, mais chacune de celles-ci est une liste de listes`)
	UntypedList = message("wrong-type",
		`what this list holds is not known; give its let a type, such as type = "list of int"`,
		`on ne sait pas ce que contient cette liste ; donnez un type à son let, comme type = "list of int"`)
	NotSettable = message("not-settable",
		`{1} cannot be changed by a step`,
		`une étape ne peut pas modifier {1}`)
	CallsItself = message("endless-formula",
		`{1} is worked out from itself, without end`,
		`{1} se calcule à partir de lui-même, sans fin`)
)

// Warnings about what is valid.
var (
	Recommendation = message("recommendation", `{1}`, `{1}`)
	HiddenParam    = message("hidden-param",
		`here {1} is the value that the rules provide, not your own {1}; rename yours`,
		`ici, {1} est la valeur fournie par les règles, et non la vôtre ; renommez la vôtre`)
	NeverAsked = message("unused-name",
		`no step asks the decision {1}; add { choose = "{2}", by = "player", as = "…" } to an event`,
		`aucune étape ne demande la décision {1} ; ajoutez { choose = "{2}", by = "player", as = "…" } à un événement`)
	NobodyCalled = message("idle-name",
		`{1} called {2} cannot be found, so this never matches`,
		`impossible de trouver {1} du nom de {2} : la comparaison sera toujours fausse`)
	Fraction = message("small-percent",
		`this is read as {1} %; write {2} for {2} %, or "{1} %" if that is meant`,
		`cette valeur vaut {1} % ; écrivez {2} pour {2} %, ou "{1} %" si c'est voulu`)
	IdleColumn = message("idle-column",
		`the column {1} is no field, and is ignored`,
		`la colonne {1} ne correspond à aucun champ, et elle est ignorée`)
	MissingHundred = message("whole-percent",
		`5 % is the number 5, so this is a hundred times too much; add / 100`,
		`5 % vaut le nombre 5, ce résultat est donc cent fois trop grand ; ajoutez / 100`)
	Lookalike = message("unused-name",
		`{1} is new, and nothing uses it`,
		`{1} est nouveau, et rien ne l'utilise`)
	ParamReadsRound = message("worked-out-once",
		`{1} is worked out once, when round is 0; to follow the rounds, set it in an event's params`,
		`{1} est calculé une seule fois, quand round vaut 0 ; pour suivre les manches, réglez-le dans les params d'un événement`)
	SetTooLate = message("set-too-late",
		`{1} is only read before the game starts, so changing it later does nothing; change the values that it gave instead, as in part 6 of the tutorial`,
		`{1} n'est lu qu'avant le début de la partie, le modifier ensuite ne change donc rien ; modifiez plutôt les valeurs qu'il a produites, comme dans la partie 6 du tutoriel`)
	BoardAndCells = message("two-boards",
		`this file has both board and cells, and only the later one counts; to amend a board, use [[patch]]`,
		`ce fichier a à la fois board et cells, et seul le dernier compte ; pour modifier un plateau, utilisez [[patch]]`)
)

// Hints.
var (
	BelongsUnder = phrase(`write it under {1}`, `écrivez-le sous {1}`)
	BelongsOnTop = phrase(
		`write it at the top of the file, above any [table]`,
		`écrivez-le en haut du fichier, avant toute [table]`)
	DeclareParam = phrase(
		`or declare it under [params]: {1} = { type = "{2}", default = … }`,
		`ou déclarez-le sous [params] : {1} = { type = "{2}", default = … }`)
	DeclareField = phrase(
		`or declare it under [entities.{1}.fields]: {2} = { type = "money", start = 0 }`,
		`ou déclarez-le sous [entities.{1}.fields] : {2} = { type = "money", start = 0 }`)
	TestTheKind = phrase(
		`add a test such as when = "{2}.kind == '{1}'"`,
		`ajoutez un test comme when = "{2}.kind == '{1}'"`)
	UseEach = phrase(
		`for all to pay, write each = "p in players", from = "p"`,
		`pour que tous paient, écrivez each = "p in players", from = "p"`)
	UsePay = phrase(
		`this step makes or destroys money; move it with { pay = …, from = …, to = … }`,
		`cette étape crée ou détruit de l'argent ; faites-le circuler avec { pay = …, from = …, to = … }`)
	UnsetInvariant = phrase(
		`if that is meant, write unset = ["invariants.{1}"]`,
		`si c'est voulu, écrivez unset = ["invariants.{1}"]`)
	LoneDot = phrase(
		`.field only goes in the second argument of sum, count, filter, highest, lowest and the like`,
		`.champ ne s'écrit que dans le second argument de sum, count, filter, highest, lowest et leurs semblables`)
	DeclareVariable = phrase(
		`declare it: {1} = { type = "{2}", start = … }`,
		`déclarez-la : {1} = { type = "{2}", start = … }`)
	PutInSteps = phrase(
		`put it in the event's steps = [{ … }]`,
		`placez-le dans les steps = [{ … }] de l'événement`)
	UseAmong = phrase(
		`to share a sum, write among instead of to`,
		`pour partager une somme, écrivez among au lieu de to`)
	NoPlayerHere = phrase(
		`it is nobody's turn; give a step each = "player in players", or the event on = "turn_start"`,
		`ce n'est le tour de personne ; donnez à une étape each = "player in players", ou à l'événement on = "turn_start"`)
	CallIt         = phrase(`it is a formula: write {1}`, `c'est une formule : écrivez {1}`)
	DropQuotes     = phrase(`quotes make it a text`, `les apostrophes en font un texte`)
	CompareWithNil = phrase(`to test for nobody, compare with nil`, `pour tester « personne », comparez à nil`)
	WorkedOut      = phrase(
		`it is worked out from other values; change those`,
		`il est calculé à partir d'autres valeurs ; modifiez celles-ci`)
	RoundIt      = phrase(`use round(), floor() or ceil()`, `utilisez round(), floor() ou ceil()`)
	UseInherited = phrase(
		`write "inherited" for what it gave before`,
		`écrivez « inherited » pour sa valeur précédente`)

	EndsTooSoon = phrase(
		`it ends too soon; a value or a closing bracket is missing`,
		`elle s'arrête trop tôt ; il manque une valeur ou une parenthèse fermante`)
	Apostrophe = phrase(
		`an apostrophe ends the text too soon; write such a text as \"l'épargne\"`,
		`une apostrophe termine le texte trop tôt ; écrivez un tel texte comme \"l'épargne\"`)
	DoubleEquals    = phrase(`write == to compare two values`, `écrivez == pour comparer deux valeurs`)
	Unexpected      = phrase(`{1} is out of place`, `{1} n'a pas sa place ici`)
	BracketCoalesce = phrase(
		`put brackets around the ?? and its two sides`,
		`mettez entre parenthèses le ?? et ses deux côtés`)
)

// What a value must be.
var (
	AText        = phrase(`a text`, `un texte`)
	ANumber      = phrase(`a number`, `un nombre`)
	AWholeNumber = phrase(`a whole number`, `un nombre entier`)
	AnAmount     = phrase(`an amount of money`, `une somme d'argent`)
	APercentage  = phrase(`a percentage`, `un pourcentage`)
	TrueOrFalse  = phrase(`true or false`, `true ou false`)
	ATable       = phrase(`a table, such as { name = value }`, `une table, comme { nom = valeur }`)
	AList        = phrase(`a list`, `une liste`)
	AListOf      = phrase(`a list (each item {1})`, `une liste (chaque élément étant {1})`)
	AListOfTexts = phrase(`a list of texts, such as ["a", "b"]`, `une liste de textes, comme ["a", "b"]`)
	OneOf        = phrase(`one of ({1})`, `une valeur parmi ({1})`)
	OfKind       = phrase(`{1} of kind {2}`, `{1} de type {2}`)
	AType        = phrase(
		`a type, such as "money", or a table with one`,
		`un type, comme "money", ou une table qui en a un`)
	AnExpression = phrase(`an expression in quotes`, `une expression entre guillemets`)
	AnIteration  = phrase(`a name and a list, such as "p in players"`, `un nom et une liste, comme "p in players"`)
	ACall        = phrase(`a call to an action, such as "name(player)"`, `l'appel d'une action, comme "nom(player)"`)
	APlayer      = phrase(`a player`, `un joueur`)
	AnAccount    = phrase(`someone who can pay or be paid`, `quelqu'un qui peut payer ou être payé`)
	ABracket     = phrase(`a bracket`, `une tranche`)
	ALink        = phrase(
		`a list of links: an entity with joins = ["from", "to"]`,
		`une liste de liaisons : une entité qui a joins = ["from", "to"]`)
	TwoNames      = phrase(`two names, such as ["a", "b"]`, `deux noms, comme ["a", "b"]`)
	APlaceOnARing = phrase(`a cell, or the like`, `une case, ou un élément semblable`)
)

// Sorts of things.
var (
	Param           = phrase(`param`, `paramètre`)
	Variable        = phrase(`variable`, `variable`)
	Formula         = phrase(`formula`, `formule`)
	Function        = phrase(`formula or function`, `formule ni de fonction`)
	Strategy        = phrase(`strategy`, `stratégie`)
	GroupOrStrategy = phrase(`group or strategy`, `groupe ni de stratégie`)
	Decision        = phrase(`decision`, `décision`)
	Action          = phrase(`action`, `procédure (actions)`)
	Moment          = phrase(`moment`, `moment`)
	TypeWord        = phrase(`type`, `type`)
	EntityWord      = phrase(`entity`, `type d'entité`)
	FieldWord       = phrase(`field`, `champ`)
	EndWord         = phrase(`end`, `fin`)
	EntriesWord     = phrase(`entries here`, `entrées ici`)
	RowsWord        = phrase(`rows`, `lignes`)
	KindWord        = phrase(`earlier kind`, `type (kind) déclaré plus haut du nom de`)
	KindsWord       = phrase(`kinds`, `types (kinds)`)
	PlayersWord     = phrase(`players`, `joueurs`)
)
