package table

import "amrules/cmd/amrules/internal/text"

// ErrBadAnswer refuses an answer that is not allowed, or that no open question is waiting for.
var ErrBadAnswer = text.Refuse(text.New(
	"This answer is not possible now.",
	"Cette réponse n'est pas possible maintenant."))

var (
	tooLong = text.New(
		"This game is too long for the studio to follow any further. Lower max_rounds, or use amrules play.",
		"Cette partie est trop longue pour que le studio la suive plus loin. "+
			"Réduisez max_rounds, ou utilisez amrules play.")
	tooSlow = text.New(
		"One round takes too long. Seat fewer players, or lower search.effort.",
		"Une manche dure trop longtemps. Réduisez le nombre de joueurs, ou search.effort.")
	linesLeftOut = text.New(
		"… the rest is too long to tell.",
		"… la suite est trop longue à raconter.")
)
