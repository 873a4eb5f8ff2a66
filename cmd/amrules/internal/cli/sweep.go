package cli

import (
	"errors"
	"maps"
	"math/big"
	"slices"
	"strings"

	"amrules/engine"
)

const mostRuns = 400

// sweep is a param, and the values to give it in turn.
type sweep struct {
	param  string
	values []string
}

func (a *app) parseSweep(flag string) (sweep, error) {
	param, list, _ := strings.Cut(flag, "=")
	s, separator := sweep{param: strings.TrimSpace(param)}, ","
	if strings.Contains(list, ";") {
		separator = ";"
	}
	if bounds := strings.Split(list, ":"); len(bounds) > 1 {
		s.values = valuesBetween(bounds)
	} else {
		s.values = strings.Split(strings.TrimSuffix(list, ";"), separator)
	}
	if len(s.values) == 0 || slices.ContainsFunc(s.values, func(v string) bool { return strings.TrimSpace(v) == "" }) {
		return s, a.usage(badSweep, flag)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(s.values)))) < len(s.values) { // as when 0,5,1,5 meant two values
		return s, a.usage(repeatedValue, flag)
	}
	return s, nil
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
	for x, to, step := numbers[0], numbers[1], numbers[2]; step.Sign() > 0 && x.Cmp(to) <= 0 && len(values) <= mostRuns; x.Add(x, step) {
		decimals, _ := x.FloatPrec()
		values = append(values, x.FloatString(decimals))
	}
	return values
}

// grid gives a request for each profile and each combination of swept values.
func (a *app) grid(base request, profiles []string, sweeps []sweep) ([]request, error) {
	var runs []request
	for _, profile := range profiles {
		base.profile = profile
		runs = append(runs, base)
	}
	for _, s := range sweeps {
		if _, set := runs[0].options.Set[s.param]; set {
			return nil, a.usage(setTwice, s.param)
		}
		if len(runs)*len(s.values) > mostRuns {
			return nil, a.usage(tooManyRuns, engine.Unit{}.Format(mostRuns, 0, a.language))
		}
		var more []request
		for _, run := range runs {
			for _, value := range s.values {
				run.options.Set = maps.Clone(run.options.Set)
				run.options.Set[s.param] = value
				more = append(more, run)
			}
		}
		runs = more
	}
	return runs, nil
}

// blameSweeps names the flag that was typed, where the engine only knows of a param that was set.
func blameSweeps(err error, swept []string) error {
	if failure, ok := errors.AsType[*engine.Error](err); ok {
		for i, d := range failure.Diagnostics {
			if slices.ContainsFunc(swept, func(param string) bool { return strings.HasPrefix(d.File, "--set "+param+"=") }) {
				failure.Diagnostics[i].File = strings.Replace(d.File, "--set", "--sweep", 1)
			}
		}
	}
	return err
}
