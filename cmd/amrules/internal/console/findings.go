package console

import (
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
	"amrules/validate"
)

var (
	noTests     = text.New("There are no [[tests]] here.", "Il n'y a pas de [[tests]] ici.")
	testSummary = text.New("Passed: {1}  Failed: {2}", "Réussis : {1}  Échoués : {2}")
	notLoaded   = text.New(
		"The tests of a file that does not load were not run.",
		"Les tests d'un fichier qui ne se charge pas n'ont pas été lancés.")

	agreesWhole = text.New(
		"{1} follows the rules, for all {2} turns of the game.",
		"{1} respecte les règles, pendant les {2} tours de la partie.")
	agreesInPart = text.New(
		"{1} follows the rules as far as it could be checked.",
		"{1} respecte les règles, pour ce qui a pu être vérifié.")
	nothingCompared = text.New(
		"{1} holds none of the game's values, so nothing shows that it follows the rules: its dice were only replayed.",
		"{1} ne contient aucune valeur du jeu, donc rien ne montre que les règles sont respectées : ses dés ont seulement été rejoués.")
	wholeGame = text.New(
		"Turns checked: {1}, to the end of the game.",
		"Tours vérifiés : {1}, jusqu'à la fin de la partie.")
	unfinishedGame = text.New(
		"Turns checked: only {1}; the trace stops before the game is finished.",
		"Tours vérifiés : {1} seulement ; la trace s'arrête avant la fin de la partie.")
	missingColumns = text.New(
		"Values checked: {1} of {2}. The trace has no column for: {3}",
		"Valeurs vérifiées : {1} sur {2}. La trace n'a pas de colonne pour : {3}")
	checkedColumns = text.New("Columns checked: {1}", "Colonnes vérifiées : {1}")
	differs        = text.New(
		"{1}:{2}: turn {3} differs in {4}: the trace has {5}, and the rules give {6}.",
		"{1}:{2} : le tour {3} diffère dans la colonne {4} : la trace indique {5}, alors que les règles donnent {6}.")
	tooFewDice = text.New(
		"{1}:{2}: turn {3} differs in dice: the rules roll more dice than the trace has.",
		"{1}:{2} : le tour {3} diffère dans la colonne dice : les règles lancent plus de dés que n'en donne la trace.")
	tooManyDice = text.New(
		"{1}:{2}: turn {3} differs in dice: the trace has {5}, and the rules roll only {6}.",
		"{1}:{2} : le tour {3} diffère dans la colonne dice : la trace indique {5}, alors que les règles n'en lancent que {6}.")
	misnumbered = text.New(
		"{1}:{2}: turn {3} comes here, and the trace has turn {5}; a row is missing or repeated.",
		"{1}:{2} : c'est ici le tour {3}, et la trace indique le tour {5} ; il manque une ligne, ou il y en a une en double.")
	alreadyOver = text.New(
		"{1}:{2}: there is no turn {3}: by the rules, the game ends just before it.",
		"{1}:{2} : il n'y a pas de tour {3} : selon les règles, la partie se termine juste avant.")
	emptyCell    = text.New("nothing", "une case vide")
	orderAssumed = text.New(
		"The order of play is random and the trace has no seat column, so the players were taken in the order listed.",
		"L'ordre de jeu est tiré au sort et la trace n'a pas de colonne seat : les joueurs ont donc été pris dans l'ordre de la liste.")
)

// Tests lists each test. For a test that fails, it shows the end of the game's story, and the reasons.
func (s *Screen) Tests(report validate.TestReport) {
	const lastLines = 12
	s.Diagnostics(report.Diagnostics)
	for i, test := range report.Tests {
		if i == 0 || test.File != report.Tests[i-1].File {
			s.line(s.paint(bold, test.File))
		}
		if len(test.Failures) == 0 {
			s.line("  ", s.paint(colours["green"], "✓"), " ", test.Name.In(s.language))
			continue
		}
		s.line("  ", s.paint(colours["red"].Bold(true), "✗ "+test.Name.In(s.language)))
		for _, sentence := range test.Story[max(0, len(test.Story)-lastLines):] {
			s.line("      ", s.paint(faint, sentence.In(s.language)))
		}
		s.Diagnostics(test.Failures)
	}
	if len(report.Diagnostics) > 0 {
		s.Say(notLoaded)
	} else if len(report.Tests) == 0 {
		s.Say(noTests)
	}
	if len(report.Tests) > 0 {
		s.line()
		s.Say(testSummary, strconv.Itoa(len(report.Tests)-report.Failed()), strconv.Itoa(report.Failed()))
	}
}

// agreement says how much of a trace could be checked, so that a thin one is not taken for a right one.
func (s *Screen) agreement(trace string, v engine.Verdict, compared int, missing []string) {
	const mostListed = 16
	turns, complete := strconv.Itoa(v.Turn), v.Whole && len(missing) == 0
	switch {
	case complete:
		s.Say(agreesWhole, trace, turns)
	case compared == 0 && len(missing) > 0:
		s.Say(nothingCompared, trace)
	default:
		s.Say(agreesInPart, trace)
	}
	s.paragraph(faint, "", s.in(checkedColumns, strings.Join(v.Checked, ", ")))
	if !v.Whole {
		s.paragraph(colours["yellow"], "", s.in(unfinishedGame, turns))
	} else if !complete {
		s.Say(wholeGame, turns)
	}
	if len(missing) > 0 {
		names := strings.Join(missing[:min(len(missing), mostListed)], ", ")
		if len(missing) > mostListed {
			names += s.in(andMore, strconv.Itoa(len(missing)-mostListed))
		}
		total := strconv.Itoa(compared + len(missing))
		s.paragraph(colours["yellow"], "", s.in(missingColumns, strconv.Itoa(compared), total, names))
	}
}

// Verdict says whether a trace follows the rules, or where it first departs from them. compared counts the game's
// values that the trace has a column for, and missing lists the others.
func (s *Screen) Verdict(trace string, v engine.Verdict, compared int, missing []string) {
	if v.Agrees {
		s.agreement(trace, v, compared, missing)
		return
	}
	turn, found := strconv.Itoa(v.Turn), v.Found.String()
	sentence := differs
	switch {
	case v.Column == "dice" && v.Expected.Int() > int64(len(strings.Fields(found))):
		sentence = tooFewDice
	case v.Column == "dice":
		sentence = tooManyDice
	case v.Column == "turn" && v.Expected.IsNil():
		sentence = alreadyOver
	case v.Found.IsNil():
		found = s.in(emptyCell)
	case v.Column == "turn":
		sentence = misnumbered
	}
	s.line(s.paint(bold, s.in(sentence, trace, strconv.Itoa(v.Line), turn, v.Column, found, v.Expected.String())))
	if v.OrderAssumed {
		s.Say(orderAssumed)
	}
}
