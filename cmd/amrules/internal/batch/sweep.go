// Package batch holds what the terminal and the studio share about a simulation: the values of a sweep, the rows of its
// spreadsheet, and the words of the command that repeats it.
package batch

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// MostRuns is how many scenarios one simulation may compare.
const MostRuns = 400

// SweepError says what is wrong with the values of a sweep.
type SweepError struct{ Message engine.Text }

func (e *SweepError) Error() string { return e.Message.En }

func refuse(message engine.Text, args ...string) error {
	trimmed := make([]string, len(args))
	for i, arg := range args {
		trimmed[i] = strings.TrimSpace(arg)
	}
	return &SweepError{text.FillBoth(message, trimmed...)}
}

var (
	malformed = text.New(
		"write a list such as 1;2;5, or FROM:TO:STEP with FROM at most TO and STEP above 0, such as 0:100:25",
		"écrivez une liste comme 1;2;5, ou DÉBUT:FIN:PAS avec DÉBUT au plus égal à FIN et un PAS positif, comme 0:100:25")
	repeated = text.New(
		`"{1}" and "{2}" are the same value; give each value once, with semicolons between them, as in 0,5;1;1,5`,
		"« {1} » et « {2} » sont la même valeur ; donnez chaque valeur une seule fois, avec des points-virgules entre elles, comme dans 0,5;1;1,5")
	oneOrSeveral = text.New(
		`"{1}" could be one number or several; put semicolons between the values, as in 0,5;1 or 1500;2000`,
		"« {1} » peut être un seul nombre ou plusieurs ; mettez des points-virgules entre les valeurs, comme dans 0,5;1 ou 1500;2000")
	thousandsOrDecimals = text.New(
		`"{1}" could be thousands or decimals; write thousands like 1500, and decimals like 1.5`,
		"« {1} » peut désigner des milliers ou des décimales ; écrivez les milliers comme 1500, et les décimales comme 1,5")
	stepTooLong = text.New(
		"a step of {3} goes from {1} straight past {2}; the order is FROM:TO:STEP, so did you mean {1}:{3}:{2}?",
		"un pas de {3} mène de {1} directement au-delà de {2} ; l'ordre est DÉBUT:FIN:PAS : vouliez-vous dire {1}:{3}:{2} ?")
	mixedUnits = text.New(
		"FROM, TO and STEP are not in the same unit; write each with its sign, as in 25%:75%:25%",
		"DÉBUT, FIN et PAS ne sont pas dans la même unité ; écrivez chacun avec son signe, comme dans 25%:75%:25%")
)

// otherNotation matches 10-20, 1..5 and 50/25/10, which a param would take for one calculation.
var otherNotation = regexp.MustCompile(`^\d+(\.\d+)? *%?( *([-–/]|\.\.+|…) *\d+(\.\d+)? *%?)+$`)

// Values reads "A,B,C", "A;B;C" or "FROM:TO:STEP", and gives each value as it would be written to set a param.
// Of a range, it gives one more than [MostRuns] at most. Its error is a [*SweepError].
func Values(list string) ([]string, error) {
	list = strings.Map(plainSpace, strings.TrimSpace(list))
	if strings.Contains(list, ":") {
		return valuesBetween(strings.Split(list, ":"))
	}
	if otherNotation.MatchString(list) {
		return nil, refuse(malformed)
	}
	values, ambiguous := strings.Split(strings.TrimSuffix(list, ";"), ";"), ""
	if !strings.Contains(list, ";") {
		values = strings.Split(list, ",")
		ambiguous = ambiguousNumber(values)
	}
	if slices.ContainsFunc(values, func(value string) bool { return strings.TrimSpace(value) == "" }) {
		return nil, refuse(malformed)
	}
	if ambiguous != "" {
		return nil, refuse(oneOrSeveral, ambiguous)
	}
	seen := map[string]string{}
	for i, value := range values {
		values[i] = strings.TrimSpace(value)
		for _, meaning := range meanings(values[i]) {
			if earlier, found := seen[meaning]; found {
				return nil, refuse(repeated, earlier, value)
			}
			seen[meaning] = value
		}
	}
	return values, nil
}

// meanings gives a key for each thing that a value may stand for, whatever its spelling.
func meanings(value string) []string {
	n, isNumber := readNumber(value)
	switch {
	case !isNumber:
		word := strings.ToLower(value)
		return []string{cmp.Or(truths[word], value)}
	case n.asThousands == nil:
		return []string{n.value.String()}
	case n.value.IsInt(): // no param takes 1,000 for one
		return []string{n.asThousands.String()}
	}
	return []string{n.value.String(), n.asThousands.String()}
}

var truths = map[string]string{
	"true": "true", "yes": "true", "oui": "true", "vrai": "true",
	"false": "false", "no": "false", "non": "false", "faux": "false",
}

// valuesBetween reads FROM, TO and STEP. It counts in exact decimals, so that 0:0.3:0.1 does reach 0.3.
func valuesBetween(written []string) (values []string, err error) {
	bounds, allNumbers := readNumbers(written)
	if !allNumbers || len(bounds) != 3 {
		return nil, refuse(malformed)
	}
	unit := cmp.Or(bounds[0].unit, bounds[1].unit, bounds[2].unit)
	hasDecimals := slices.ContainsFunc(bounds, func(n number) bool { return !n.value.IsInt() && n.asThousands == nil })
	for i, bound := range bounds {
		switch {
		case bound.looksLikeThousands() && !hasDecimals:
			return nil, refuse(thousandsOrDecimals, written[i])
		case bound.unit != unit && (bound.unit != "" || !bound.value.IsInt()): // beside 75%, 0.25 may mean 25%
			return nil, refuse(mixedUnits)
		}
	}
	x, to, step := bounds[0].value, bounds[1].value, bounds[2].value
	stepInTheMiddle := x.Cmp(to) > 0 && to.Sign() > 0 && step.Cmp(x) > 0
	switch {
	case stepInTheMiddle, x.Cmp(to) < 0 && new(big.Rat).Add(x, step).Cmp(to) > 0:
		return nil, refuse(stepTooLong, written...)
	case step.Sign() <= 0 || x.Cmp(to) > 0:
		return nil, refuse(malformed)
	}
	for ; x.Cmp(to) <= 0 && len(values) <= MostRuns; x.Add(x, step) {
		decimals, _ := x.FloatPrec()
		values = append(values, x.FloatString(decimals)+unit)
	}
	return values, nil
}
