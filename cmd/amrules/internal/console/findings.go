package console

import (
	"strconv"

	"amrules/engine"
	"amrules/validate"
)

var (
	noTests     = engine.Text{En: "There are no [[tests]] here.", Fr: "Il n'y a pas de [[tests]] ici."}
	testSummary = engine.Text{En: "Passed: {1}  Failed: {2}", Fr: "Réussis : {1}  Échoués : {2}"}
	notLoaded   = engine.Text{En: "The tests of a file that does not load were not run.", Fr: "Les tests d'un fichier qui ne se charge pas n'ont pas été lancés."}

	agreesWhole = engine.Text{En: "{1} follows the rules, for all {2} turns of the game.", Fr: "{1} respecte les règles, pendant les {2} tours de la partie."}
	agreesSoFar = engine.Text{En: "{1} follows the rules up to its last turn, turn {2}.", Fr: "{1} respecte les règles jusqu'à son dernier tour, le tour {2}."}
	differs     = engine.Text{
		En: "{1}:{2}: turn {3} differs in {4}: the trace has {5}, and the rules give {6}.",
		Fr: "{1}:{2} : le tour {3} diffère dans la colonne {4} : la trace indique {5}, alors que les règles donnent {6}.",
	}
	diceDiffer = engine.Text{
		En: `{1}:{2}: turn {3} differs in dice: the trace has "{5}", and the number of rolls by the rules is {6}, or more.`,
		Fr: "{1}:{2} : le tour {3} diffère dans la colonne dice : la trace indique « {5} », alors que les règles demandent {6} lancer(s), ou plus.",
	}
	alreadyOver = engine.Text{
		En: "{1}:{2}: there is no turn {3}: by the rules, the game ends just before it.",
		Fr: "{1}:{2} : il n'y a pas de tour {3} : selon les règles, la partie se termine juste avant.",
	}
)

// Tests lists each test, and for those that fail, why, and the end of what was told.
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

// Verdict says whether a trace follows the rules, or where it first does not.
func (s *Screen) Verdict(trace string, v engine.Verdict) {
	sentence, turn := differs, strconv.Itoa(v.Turn)
	switch {
	case v.Agrees && v.Over:
		s.Say(agreesWhole, trace, turn)
		return
	case v.Agrees:
		s.Say(agreesSoFar, trace, turn)
		return
	case v.Over:
		sentence = alreadyOver
	case v.Column == "dice":
		sentence = diceDiffer
	}
	s.line(s.paint(bold, s.in(sentence, trace, strconv.Itoa(v.Line), turn, v.Column, v.Found, v.Expected.String())))
}
