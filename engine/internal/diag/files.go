package diag

import "amrules/engine/internal/words"

func phrase(en, fr string) words.Text { return words.Text{En: en, Fr: fr} }

// Hints that any problem may get.
var (
	DidYouMean = phrase(`did you mean {1}?`, `vouliez-vous dire {1} ?`)
	ChooseFrom = phrase(`choose from: {1}`, `choix possibles : {1}`)
)

// Problems with finding, reading and layering files.
var (
	FileNotFound = message("file-not-found",
		`there is no file {1}`,
		`le fichier {1} n'existe pas`)
	MisreadPath = message("file-not-found",
		`this path is not read as it is written: {1}`,
		`ce chemin n'est pas lu tel qu'il est écrit : {1}`)
	NameNotFound = message("file-not-found",
		`found no {1} called {2}`,
		`{2} est introuvable parmi les {1}`)
	Unreadable = message("unreadable-file",
		`{1} cannot be read; check that it is a file and that you may open it`,
		`impossible de lire {1} ; vérifiez qu'il s'agit d'un fichier et que vous avez le droit de l'ouvrir`)
	NotTOML = message("unreadable-file",
		`{1} is not a .toml, .csv, .tsv, .xlsx or .txt file`,
		`{1} n'est pas un fichier .toml, .csv, .tsv, .xlsx ou .txt`)
	FileTooLarge = message("limit",
		`{1} is larger than {2} MiB`,
		`{1} dépasse {2} Mio`)
	TooDeep = message("limit",
		`this is nested more than {1} levels deep`,
		`l'imbrication dépasse ici {1} niveaux`)
	TooManyParents = message("limit",
		`a file may build on at most {1} others`,
		`un fichier peut s'appuyer sur {1} autres au plus`)
	Syntax = message("toml-syntax",
		`this is not valid TOML: {1}`,
		`ce n'est pas du TOML valide : {1}`)
	BadTable = message("bad-table",
		`this table cannot be read: {1}`,
		`ce tableau est illisible : {1}`)
	WrongRole = message("wrong-file",
		`{1} is {2}, but {3} is needed here`,
		`{1} est {2}, alors qu'il faut ici {3}`)
	NoRules = message("no-rules",
		`this profile names no game; begin it with a line such as extends = "socialiste" or rules = "antimonopoly", above any [table]`,
		`ce profil ne nomme aucun jeu ; commencez-le par une ligne comme extends = "socialiste" ou rules = "antimonopoly", avant toute [table]`)
	RulesAndExtends = message("conflicting-keys",
		`a profile has rules or extends, not both; its parent already names the rules`,
		`un profil a soit rules, soit extends ; son parent nomme déjà les règles`)
	ExtendsLoop = message("extends-loop",
		`{1} ends up building on itself`,
		`{1} finit par s'appuyer sur lui-même`)
	NothingToUnset = message("unknown-name",
		`no earlier file says anything about {1}`,
		`aucun fichier précédent ne parle de {1}`)
)

// ProfileNamesRules helps someone whose profile was taken for another kind of file.
var ProfileNamesRules = phrase(
	`a profile begins with a line such as rules = "antimonopoly", and lists its [[players]]`,
	`un profil commence par une ligne comme rules = "antimonopoly" et énumère ses [[players]]`)

// The roles of a file: one of them, then a search among them.
var (
	AProfile   = phrase(`a profile`, `un profil`)
	ARulesFile = phrase(`a rules file`, `un fichier de règles`)
	APolicy    = phrase(`a policy`, `une mesure`)
	Policies   = phrase(`policy`, `mesures`)
	ABoard     = phrase(`a board`, `un plateau`)
	Profiles   = phrase(`profile`, `profils`)
	RulesFiles = phrase(`rules`, `règles`)
	Boards     = phrase(`board`, `plateaux`)
)

// Why a line is not TOML.
var (
	CurlyQuotes = phrase(
		`use straight quotes "…", not curly ones`,
		`utilisez des guillemets droits "…", et non typographiques`)
	FigureNeedsQuotes = phrase(
		`a number written this way needs quotes: "{1}"`,
		`un nombre écrit ainsi se met entre guillemets : "{1}"`)
	TextNeedsQuotes = phrase(
		`a text or an expression needs quotes: "{1}"`,
		`un texte ou une expression se met entre guillemets : "{1}"`)
	UnclosedQuote = phrase(
		`a closing quote is missing`,
		`il manque un guillemet fermant`)
	RepeatedKey = phrase(
		`this name is already used above; keep only one`,
		`ce nom est déjà utilisé plus haut ; n'en gardez qu'un`)
	AccentedKey = phrase(
		`a name before = has only unaccented letters, digits and _`,
		`un nom placé avant = ne contient que des lettres sans accent, des chiffres et _`)
	TrueOrFalseOnly = phrase(`yes and no are written true and false`, `oui et non s'écrivent true et false`)
	Fence           = phrase(
		"the lines of ``` around an example are not part of it; remove them",
		"les lignes de ``` qui entourent un exemple n'en font pas partie ; retirez-les")
	HugeNumber = phrase(
		`this number is too large`,
		`ce nombre est trop grand`)
	OtherSyntax = phrase(
		`{1}`,
		`cherchez ici, ou juste avant, un signe =, une virgule, un guillemet, un crochet ou une accolade en trop ou en moins`)
)

// Why a spreadsheet's file is not a table.
var (
	NoHeader = phrase(
		`it has no header row that names its columns`,
		`il n'a pas de ligne d'en-tête qui nomme ses colonnes`)
	NoColumn = phrase(
		`this value is under no header; name its column, or put quotes around a value that holds the separator`,
		`cette valeur n'est sous aucun en-tête ; nommez sa colonne, ou mettez entre guillemets une valeur qui contient le séparateur`)
	NotAWorkbook = phrase(
		`it is not a whole .xlsx workbook; save it again`,
		`ce n'est pas un classeur .xlsx intact ; enregistrez-le de nouveau`)
	SeatsFromOne = phrase(`a seat is a number from 1 to {1}`, `un joueur (seat) est un numéro de 1 à {1}`)
	TooWide      = phrase(`this row has too many columns`, `cette ligne a trop de colonnes`)
	NoDice       = phrase(
		`a trace needs a column "dice", and at least one turn`,
		`une trace doit avoir une colonne « dice » et au moins un tour`)
)

// Why shards cannot be merged.
var (
	NotAShard = message("bad-shard",
		`{1} is not a whole shard of this version; write one with simulate --shard I/N --out FILE.json`,
		`{1} n'est pas un fragment intact de cette version ; écrivez-en un avec simulate --shard I/N --out FICHIER.json`)
	ForeignShard = message("bad-shard",
		`{1} is not of the same simulation as {2}: their files, flags or seeds differ`,
		`{1} ne vient pas de la même simulation que {2} : leurs fichiers, leurs options ou leurs graines diffèrent`)
	RepeatedShard   = message("bad-shard", `{1} is the same shard as {2}`, `{1} est le même fragment que {2}`)
	UnfinishedShard = message("bad-shard", `{1} was interrupted; play it again`, `{1} a été interrompu ; relancez-le`)
	MissingShard    = message("bad-shard", `shard {1} is missing`, `il manque le fragment {1}`)
)

// Why a save cannot be resumed.
var (
	DamagedSave = message("bad-save", `{1} cannot be resumed: {2}`, `impossible de reprendre {1} : {2}`)
	NotASave    = phrase(
		`it is not a saved game, or it is cut short`,
		`ce n'est pas une partie enregistrée, ou le fichier est tronqué`)
	LaterSave = phrase(
		`it is of format {1}, from a later amrules; this one reads format {2}`,
		`elle est au format {1}, d'une version plus récente d'amrules ; celle-ci lit le format {2}`)
	AlteredSave = phrase(`it has been changed since it was written`, `elle a été modifiée depuis son enregistrement`)
	UnfitSave   = phrase(`its value of {1} does not fit its rules`, `sa valeur de {1} ne convient pas à ses règles`)
	CountFixed  = message("set-too-late",
		`this would change how many players or things the saved game has`,
		`cela changerait le nombre de joueurs ou d'éléments de la partie enregistrée`)
	SetUpOver = message("useless-flag",
		`this changes nothing: {1} only counts at the start of a game`,
		`cela ne change rien : {1} ne compte qu'au début d'une partie`)
)

// Why a game cannot be solved.
var (
	NotAlone = message("unsolvable",
		`solve is for a game of one player, and this one has {1}`,
		`solve ne traite que les jeux à un joueur, et celui-ci en a {1}`)
	NoGoal = message("unsolvable",
		`this game has no goal to reach; write goal = true in one of its [ends]`,
		`ce jeu n'a pas de but à atteindre ; écrivez goal = true dans l'une de ses fins ([ends])`)
	ChanceInPlay = message("unsolvable",
		`solve is for a game without chance after its set-up, and this step draws at random`,
		`solve ne traite que les jeux sans hasard après la mise en place, or cette étape tire au sort`)
	NeverAsks = message("unsolvable",
		`this game went on for {1} rounds without offering a choice`,
		`ce jeu s'est poursuivi pendant {1} manches sans proposer de choix`)
	TooManyStates = message("limit",
		`the search stopped at its limit, after {1} states and without an answer; raise --limit, or make the puzzle smaller`,
		`la recherche s'est arrêtée à sa limite, après {1} états et sans réponse ; augmentez --limit, ou réduisez le problème`)
	StatesTooLarge = message("limit",
		`the search stopped after {1} states, which fill the {2} MiB that it may use; make the puzzle smaller`,
		`la recherche s'est arrêtée après {1} états, qui occupent les {2} Mio dont elle dispose ; réduisez le problème`)
)
