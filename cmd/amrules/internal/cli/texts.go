package cli

import "amrules/engine"

func text(en, fr string) engine.Text { return engine.Text{En: en, Fr: fr} }

const rootExamples = `  amrules play socialiste
  amrules play
  amrules check`

const playExamples = `  amrules play profiles/socialiste.toml
  amrules play neoliberal --seed 42 --set yield_scale=2 --quiet
  amrules play capitaliste --players aggressive=2,prudent=2 --format json`

// Help. In a flag's, the word between backquotes names its value.
var (
	rootHelp = text(
		"amrules checks and plays board games written in TOML.",
		"amrules vérifie et fait jouer des jeux de plateau écrits en TOML.")
	playUse  = text("play [PROFILE]", "play [PROFIL]")
	playHelp = text(
		"Play and tell one game; with no profile, ask for the set-up",
		"Jouer et raconter une partie ; sans profil, demander les réglages")
	checkUse  = text("check [PATH…]", "check [CHEMIN…]")
	checkHelp = text(
		"Report the problems in files or folders (default: this folder)",
		"Signaler les problèmes de fichiers ou de dossiers (par défaut, celui-ci)")
	listHelp = text("List the built-in games, profiles and boards", "Lister les jeux, profils et plateaux intégrés")
	helpHelp = text("Show this help", "Afficher cette aide")

	langHelp   = text("The language, `fr|en` (default: the system's)", "La langue, `fr|en` (par défaut, celle du système)")
	formatHelp = text("The output, `text|json`; play also has jsonl", "La sortie, `text|json` ; play propose aussi jsonl")
	colorHelp  = text("Colour: `auto|always|never`", "La couleur : `auto|always|never`")

	setHelp = text(
		"Set a param, as `NAME=VALUE`; may be repeated",
		"Régler un paramètre, sous la forme `NOM=VALEUR` ; peut être répété")
	boardHelp   = text("Play on the board of another `FILE`", "Jouer sur le plateau d'un autre `FICHIER`")
	playersHelp = text(
		"Exactly this `LIST` of players: aggressive=2,prudent=1",
		"Exactement cette `LISTE` de joueurs : aggressive=2,prudent=1")
	seedHelp = text("The seed: the same `N` gives the same game", "La graine : un même `N` donne la même partie")
	diceHelp = text(
		"The first rolls, as a `LIST` (3,5,1), or ask to use real dice",
		"Les premiers lancers, en `LISTE` (3,5,1), ou ask pour de vrais dés")
	roundsHelp      = text("Play `N` rounds at most", "Jouer `N` manches au plus")
	interactiveHelp = text("Ask even in a pipe, a line per answer", "Poser les questions même hors terminal, une ligne par réponse")
	noInputHelp     = text("Never ask", "Ne jamais poser de question")
	quietHelp       = text("Show only the results", "N'afficher que les résultats")

	usageTemplate = text(helpLayout("Usage:", "Commands:", "Examples:", "Flags:"), helpLayout("Utilisation :", "Commandes :", "Exemples :", "Options :"))
)

func helpLayout(usage, commands, examples, flags string) string {
	return usage + `
  {{if .HasAvailableSubCommands}}{{.CommandPath}} …{{else}}{{.UseLine}}{{end}}
{{if .HasAvailableSubCommands}}
` + commands + `{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name 6}} {{.Short}}{{end}}{{end}}
{{end}}{{if .HasExample}}
` + examples + `
{{.Example}}
{{end}}
` + flags + `
{{.Flags.FlagUsages}}`
}

// Wrong command lines.
var (
	verbatim       = text("{1}", "{1}")
	seeHelp        = text("See: {1} --help", "Voir : {1} --help")
	unknownCommand = text(`there is no command "{1}"`, "il n'y a pas de commande « {1} »")
	nearCommand    = text(`there is no command "{1}"; did you mean "{2}"?`, "il n'y a pas de commande « {1} » ; vouliez-vous dire « {2} » ?")
	unknownFlag    = text("this command has no flag {1}", "cette commande n'a pas d'option {1}")
	extraArgument  = text(`"{1}" is one argument too many`, "« {1} » est un argument de trop")
	flagNeedsValue = text("{1} needs a value", "l'option {1} attend une valeur")
	badFlagValue   = text(`{1} cannot be "{2}"; choose from: {3}`, "{1} ne peut pas valoir « {2} » ; choix possibles : {3}")
	badNumber      = text(
		`{1} needs a whole number from {3} to {4}, not "{2}"`,
		"{1} attend un nombre entier de {3} à {4}, et non « {2} »")
	tooLow = text(
		`{1} needs a whole number, {3} or more, not "{2}"`,
		"{1} attend un nombre entier, {3} ou plus, et non « {2} »")
	askComesLast = text("in --dice, ask comes after the given rolls", "dans --dice, ask se place après les lancers donnés")
	badPair      = text(
		`{1} needs a name, = and a value, as in {1} {3}, not "{2}"`,
		"{1} attend un nom, = et une valeur, comme dans {1} {3}, et non « {2} »")
	conflictingFlags = text("{1} and {2} contradict each other", "{1} et {2} se contredisent")
	noProfile        = text(
		"name a profile, as in: amrules play socialiste; the set-up is only asked for at a terminal, or with --interactive",
		"nommez un profil, par exemple : amrules play socialiste ; les réglages ne sont demandés que dans un terminal, ou avec --interactive")
)

// The set-up form.
var (
	whichProfile  = text("Which profile?", "Quel profil ?")
	titled        = text("{1} — {2}", "{1} — {2}")
	howMany       = text(`How many "{1}" players?`, "Combien de joueurs « {1} » ?")
	notACount     = text("enter a whole number, 0 or more", "entrez un nombre entier, 0 ou plus")
	cancelled     = text("Cancelled.", "Annulé.")
	repeatSetup   = text("To play this game again:\n  {1}\n", "Pour rejouer cette partie :\n  {1}\n")
	repeatFailure = text("This game failed; to play it again: {1}", "Cette partie a échoué ; pour la rejouer : {1}")
)

// The results of check and list.
var (
	nothingToCheck = text("There is no .toml file to check here.", "Il n'y a ici aucun fichier .toml à vérifier.")
	oneFileIsFine  = text("No problem found in {1}.", "Aucun problème dans {1}.")
	filesAreFine   = text("No problem found in {1} files.", "Aucun problème dans les {1} fichiers.")
	checkSummary   = text("\nFiles: {1}  Errors: {2}  Warnings: {3}", "\nFichiers : {1}  Erreurs : {2}  Avertissements : {3}")

	gamesHeading    = text("Games", "Jeux")
	profilesHeading = text("Profiles", "Profils")
	boardsHeading   = text("Boards", "Plateaux")
	howToPlay       = text("To play a profile: amrules play {1}", "Pour jouer un profil : amrules play {1}")
)
