package class

import (
	"strconv"

	"amrules/cmd/amrules/internal/text"
)

// Refusal is a call that cannot be granted. Its code is for programs, and [text.ProblemOf] words it for people.
type Refusal struct {
	Code  string
	Cause error
}

func (r *Refusal) Error() string { return r.Cause.Error() }
func (r *Refusal) Unwrap() error { return r.Cause }

// Refuse gives a [*Refusal], whose message is filled in as by [text.Fill].
func Refuse(code, english, french string, args ...string) error {
	return &Refusal{code, text.Refuse(text.New(english, french), args...)}
}

func badScenario(cause error) error { return &Refusal{"bad-scenario", cause} }

// The refusals that a host gives too, or looks for.
var (
	ErrBadRequest = Refuse("bad-request", "This request was not understood.", "Cette demande n'a pas été comprise.")
	ErrNotFound   = Refuse("not-found", "There is nothing at this address.", "Il n'y a rien à cette adresse.")
	ErrWrongCode  = Refuse("wrong-code", "This is not the code of the class.", "Ce n'est pas le code de la classe.")
	ErrWrongKey   = Refuse("wrong-key", "This key does not open this page.", "Cette clé n'ouvre pas cette page.")
)

var (
	errRemoved = Refuse("removed", "You have been removed from the class.", "Vous ne faites plus partie de la classe.")
	errLocked  = Refuse("full", "The class takes nobody more.", "La classe n'accepte plus personne.")
	errFull    = Refuse("full",
		"The class is full: it takes {1} students.",
		"La classe est complète : elle accueille {1} élèves.", strconv.Itoa(MostStudents))
	errBadName = Refuse("bad-name",
		"Give a nickname of 1 to {1} characters.",
		"Donnez un pseudo de 1 à {1} caractères.", strconv.Itoa(longestName))
	errNameTaken = Refuse("name-taken",
		"Someone already has this nickname. Choose another.",
		"Quelqu'un a déjà ce pseudo. Choisissez-en un autre.")

	errClosed  = Refuse("closed", "This question is closed.", "Cette question est close.")
	errPaused  = Refuse("paused", "The game is paused.", "La partie est en pause.")
	errIllegal = Refuse("illegal", "This answer is not allowed.", "Cette réponse n'est pas permise.")

	errNoStudent  = Refuse("not-found", "This student is not in the class.", "Cet élève n'est pas dans la classe.")
	errNobody     = Refuse("not-now", "Nobody has joined yet.", "Personne n'a encore rejoint la classe.")
	errNotPlaying = Refuse("not-now", "No game is under way.", "Aucune partie n'est en cours.")
	errNotSeated  = Refuse("not-now", "This student has no seat.", "Cet élève n'a pas de place.")
	errSeated     = Refuse("not-now", "This student already has a seat.", "Cet élève a déjà une place.")
	errSeatTaken  = Refuse("not-now", "This seat is not free.", "Cette place n'est pas libre.")
	errPlaying    = Refuse("not-now", "Stop the game first.", "Arrêtez d'abord la partie.")
	errOver       = Refuse("not-now",
		"The game is over. Prepare the next one first.",
		"La partie est finie. Préparez d'abord la suivante.")
	errTooManyPlays = Refuse("full",
		"A class plays {1} times at most. Start another class.",
		"Une classe joue {1} fois au plus. Ouvrez-en une autre.", strconv.Itoa(mostPlays))
	errBadLimit = Refuse("illegal",
		"The time limit goes from 0 to {1} seconds.",
		"Le temps imparti va de 0 à {1} secondes.", strconv.Itoa(MostSeconds))
	errBadSize = Refuse("illegal",
		"A table has 1 to {1} seats.",
		"Une table a de 1 à {1} places.", strconv.Itoa(MostStudents))
)

var (
	otherScenario = text.New(
		"{1} holds a class of another scenario, {2}. Choose another file with --store, or delete this one.",
		"{1} contient une classe d'un autre scénario, {2}. Changez de fichier avec --store, ou supprimez celui-ci.")
	damagedStore = text.New(
		"{1} is damaged: its entry {2} cannot be read.",
		"{1} est endommagé : son entrée {2} est illisible.")
	wrongParam = text.New("{1}: {2}.", "{1} : {2}.")
	noSeats    = text.New(
		"This scenario has no players, so a class cannot play it.",
		"Ce scénario n'a pas de joueurs : une classe ne peut donc pas y jouer.")
	noRules = text.New(
		"The rules of this scenario cannot be put into words.",
		"Les règles de ce scénario ne peuvent pas être rédigées.")

	tableFailed = text.New(
		"This table has stopped, because of an error in the scenario.",
		"Cette table s'est arrêtée à cause d'une erreur du scénario.")
	endless = text.New(
		"This game goes on for too long. Lower max_rounds, or check that it can end.",
		"Cette partie dure trop longtemps. Réduisez max_rounds, ou vérifiez qu'elle peut finir.")
	unfitAnswers = text.New(
		"The answers that were stored no longer fit this game.",
		"Les réponses enregistrées ne correspondent plus à cette partie.")
	crashed = text.New("The program failed at this table: {1}", "Le programme a échoué à cette table : {1}")

	stoppedEarly = text.New(
		"The game was stopped. The figures of the class and of the simulation all end with round {1}.",
		"La partie a été arrêtée. Les chiffres de la classe et de la simulation s'arrêtent tous à la manche {1}.")
	tablesLeftOut = text.New(
		"Tables that are left out, because they stopped too early: {1}.",
		"Tables laissées de côté, parce qu'elles se sont arrêtées trop tôt : {1}.")
	noFigures = text.New(
		"No table has played a whole round, so there are no figures.",
		"Aucune table n'a joué une manche entière : il n'y a donc pas de chiffres.")
	answersOfBots = text.New(
		"Of the {2} answers behind the figures of the class, bots or the clock gave {1}.",
		"Sur les {2} réponses qui font les chiffres de la classe, les robots ou l'horloge en ont donné {1}.")
	notSimulated = text.New(
		"Bots could not play this scenario to its end. To see why, run amrules simulate.",
		"Les robots n'ont pas pu jouer ce scénario jusqu'au bout. Pour savoir pourquoi, lancez amrules simulate.")

	yourRoll  = text.New("It is your turn to roll.", "À vous de lancer.")
	rollLabel = text.New("Roll", "Lancer")
	yes       = text.New("yes", "oui")
	no        = text.New("no", "non")
)
