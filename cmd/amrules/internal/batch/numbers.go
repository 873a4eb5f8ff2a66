package batch

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// number is a value of a sweep, read before the type of its param is known.
type number struct {
	digits      string // as written, without the unit
	unit        string // "%", a currency sign, or nothing
	value       *big.Rat
	asThousands *big.Rat // the other reading of 1,500 or 1.500; nil for a number that has only one
}

var (
	numberPattern = regexp.MustCompile(`^([+-]?)(\p{Sc}?) *([\d.,][\d _.,]*?(?:[eE][+-]?\d{1,2})?) *(%|\p{Sc})?$`)
	twoReadings   = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	commaGroups   = regexp.MustCompile(`^\d{1,3}(,\d{3})+(,\d{3}|\.\d+)$`) // 1,500,000 or 1,500.5
	pointGroups   = regexp.MustCompile(`^\d{1,3}(\.\d{3})+(\.\d{3}|,\d+)$`)
)

// plainSpace undoes French typography, and the spaces that come with a copy from a spreadsheet.
func plainSpace(r rune) rune {
	if unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}

func readNumber(written string) (n number, ok bool) {
	parts := numberPattern.FindStringSubmatch(strings.TrimSpace(written))
	if parts == nil {
		return n, false
	}
	sign := parts[1]
	n = number{digits: parts[3], unit: parts[2] + parts[4]}
	without := func(marks ...string) (*big.Rat, bool) {
		digits := n.digits
		for _, mark := range marks {
			digits = strings.ReplaceAll(digits, mark, "")
		}
		return new(big.Rat).SetString(sign + strings.ReplaceAll(digits, ",", "."))
	}
	switch {
	case commaGroups.MatchString(n.digits):
		n.value, ok = without(",")
	case pointGroups.MatchString(n.digits):
		n.value, ok = without(".")
	default:
		n.value, ok = without(" ", "_")
	}
	if twoReadings.MatchString(n.digits) {
		n.asThousands, _ = without(",", ".")
	}
	return n, ok
}

func readNumbers(written []string) (numbers []number, ok bool) {
	for _, one := range written {
		n, ok := readNumber(one)
		if !ok {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

// looksLikeThousands holds for 1,500 and 1.500, but not for 1.125.
func (n number) looksLikeThousands() bool {
	return n.asThousands != nil && (strings.Contains(n.digits, ",") || strings.HasSuffix(n.digits, "0"))
}

var (
	wholePart    = regexp.MustCompile(`^ *[+-]?\p{Sc}? ?\d[\d ]*$`)
	paddedDigits = regexp.MustCompile(`^0\d`)
	spacedValues = regexp.MustCompile(`^[\d.]+( +[1-9][\d.]*)+$`)
	// The ways in which a comma is commonly found inside a number: 0,8 and 2,5 and 1,500.
	commonNumber = regexp.MustCompile(`^ *[+-]?\p{Sc}? ?(0,\d+|\d+,(5|25|75)|[1-9]\d?,\d{3}(\.\d+)?) *(%|\p{Sc})?$`)
)

// ambiguousNumber looks, in a list that was cut at its commas, for a sign that one of them was inside a number.
// It gives that number, or "". Any comma between digits might be such a comma, so a list that is evenly written and
// in order is left alone.
func ambiguousNumber(items []string) string {
	if len(items) == 1 && spacedValues.MatchString(items[0]) { // 50 100 150, as against 1 000 000
		return items[0]
	}
	someSpaced := slices.ContainsFunc(items, func(item string) bool { return strings.HasPrefix(item, " ") })
	numbers, allNumbers := readNumbers(items)
	if !allNumbers {
		return ""
	}
	withUnit := slices.DeleteFunc(slices.Clone(numbers), func(n number) bool { return n.unit == "" })
	for i := 1; i < len(items); i++ {
		before, after := items[i-1], items[i]
		if !wholePart.MatchString(before) || !unicode.IsDigit(rune(after[0])) {
			continue
		}
		padded := paddedDigits.MatchString(after) && !paddedDigits.MatchString(items[0]) // 2,000 but not 01,02
		sharesUnit := len(withUnit) > 1 && numbers[i-1].unit != numbers[i].unit          // 2,5%,7%
		if someSpaced || padded || sharesUnit {
			return before + "," + after
		}
	}
	if rises(numbers) || falls(numbers) {
		return ""
	}
	return numberThatOrders(items)
}

// numberThatOrders gives the first number with a comma in it, if reading such numbers puts the list in order, as it
// does with 0,5,1,2.
func numberThatOrders(items []string) (first string) {
	var joined []string
	for i := 0; i < len(items); i++ {
		item := items[i]
		if i+1 < len(items) && commonNumber.MatchString(item+","+items[i+1]) {
			i++
			item += "," + items[i]
			first = cmp.Or(first, item)
		}
		joined = append(joined, item)
	}
	numbers, _ := readNumbers(joined)
	farApart := false // nobody means 100,50,200 as a hundred, then fifty thousand
	for i, n := range numbers {
		if n.asThousands != nil {
			numbers[i].value = n.asThousands
			farApart = farApart || n.asThousands.Cmp(big.NewRat(10_000, 1)) >= 0
		}
	}
	allJoined := 2*len(joined) == len(items)
	if rises(numbers) && (allJoined || !farApart) || falls(numbers) && allJoined {
		return first
	}
	return ""
}

func rises(numbers []number) bool {
	return slices.IsSortedFunc(numbers, func(a, b number) int { return a.value.Cmp(b.value) })
}

func falls(numbers []number) bool {
	return slices.IsSortedFunc(numbers, func(a, b number) int { return b.value.Cmp(a.value) })
}
