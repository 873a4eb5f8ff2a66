// Package batch holds what the terminal and the studio share about a simulation: the values of a sweep, the rows of its
// spreadsheet, and the words of the command that repeats it.
package batch

import (
	"errors"
	"math/big"
	"slices"
	"strings"
)

// MostRuns is how many scenarios one simulation may compare.
const MostRuns = 400

// What can be wrong with the values of a sweep.
var (
	ErrMalformed = errors.New("neither a list nor a range")
	ErrRepeated  = errors.New("a value is repeated")
)

// Values reads "A,B,C", "A;B;C" or "FROM:TO:STEP".
func Values(list string) (values []string, err error) {
	separator := ","
	if strings.Contains(list, ";") {
		separator = ";"
	}
	if bounds := strings.Split(list, ":"); len(bounds) > 1 {
		values = valuesBetween(bounds)
	} else {
		values = strings.Split(strings.TrimSuffix(list, ";"), separator)
	}
	if len(values) == 0 || slices.ContainsFunc(values, func(v string) bool { return strings.TrimSpace(v) == "" }) {
		return nil, ErrMalformed
	}
	if len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values) { // as when 0,5,1,5 meant two values
		return nil, ErrRepeated
	}
	return values, nil
}

// valuesBetween reads FROM, TO and STEP. It counts in exact decimals, so that 0:0.3:0.1 does reach 0.3.
func valuesBetween(bounds []string) (values []string) {
	var numbers []*big.Rat
	for _, bound := range bounds {
		bound = strings.NewReplacer(",", ".", "_", "", " ", "").Replace(bound)
		number, ok := new(big.Rat).SetString(bound)
		if !ok || len(bounds) != 3 || strings.Trim(bound, "-0123456789.") != "" {
			return nil
		}
		numbers = append(numbers, number)
	}
	for x, to, step := numbers[0], numbers[1], numbers[2]; step.Sign() > 0 && x.Cmp(to) <= 0 && len(values) <= MostRuns; x.Add(x, step) {
		decimals, _ := x.FloatPrec()
		values = append(values, x.FloatString(decimals))
	}
	return values
}
