package builder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"amrules/engine"
)

// A rule's name, its moment and its rounds.

const roundStart = "round_start"

func comesOnce(moment string) bool { return moment == "setup" || moment == "finish" }

func comesOnceARound(moment string) bool { return moment == roundStart || moment == "round_end" }

// slug keeps the letters and digits of a name, without their case or their accents.
func slug(name string) string {
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r) || '0' <= r && r <= '9':
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(name))
	return strings.Join(strings.Fields(bare), "_")
}

func (f *filler) name() {
	f.block(engine.Text{}, "")
	f.line("name", nameOfRule, nameHint, &f.rule.Name, func(name string) string {
		switch {
		case !strings.ContainsFunc(name, unicode.IsLetter): // a number stands for an event without a name
			return f.say(nameNeedsLetter)
		case slices.ContainsFunc(f.Taken, func(other string) bool { return slug(other) == slug(name) }):
			return f.say(nameTaken)
		}
		return ""
	})
}

func (f *filler) when() {
	rule := f.rule
	var moments []Choice
	for _, moment := range f.Moments {
		if moment.Name != "paid" || f.hasAccounts() {
			moments = append(moments, Choice{moment.Name, f.labelOf(moment)})
		}
	}
	f.block(whenTitle, "")
	f.menu("moment", f.say(momentLabel), &rule.Moment, moments, roundStart)
	if comesOnce(rule.Moment) {
		rule.From, rule.To, rule.Every = "", "", ""
	} else {
		f.rounds()
	}
	f.conditions("conditions", &rule.Conditions, f.figuresAt(rule.Moment), 0)
}

func (f *filler) rounds() {
	f.row()
	count := f.scaleOf("int").above0()
	from := f.number("from", f.say(fromRound), &f.rule.From, count.optional(theFirst))
	to := f.number("to", f.say(toRound), &f.rule.To, count.optional(theLast))
	every := f.number("every", f.say(everyRounds), &f.rule.Every, count.optional(oneRound))
	first := cmp.Or(from, every)
	switch {
	case to > 0 && to < first:
		f.refuse(f.say(endsTooSoon))
	case f.LastRound > 0 && first > float64(f.LastRound):
		f.refuse(f.say(beginsTooLate, strconv.Itoa(f.LastRound)))
	default:
		f.note(f.say(roundsNote))
	}
}

// period gives the rounds of a rule as literals.
func (b *Builder) period(rule Rule) (from, to, every string) {
	from, to, every = b.literal(rule.From), b.literal(rule.To), b.literal(rule.Every)
	if every == "1" || from != "" && from == to {
		every = ""
	}
	return from, to, every
}

func (b *Builder) writeWhen(rule Rule) string {
	var tests []string
	from, to, every := b.period(rule)
	switch {
	case from != "" && from == to:
		tests = append(tests, "round == "+from)
	case from != "" && to != "":
		tests = append(tests, "round in "+from+".."+to)
	case from != "":
		tests = append(tests, "round >= "+from)
	case to != "":
		tests = append(tests, "round <= "+to)
	}
	if every != "" {
		tests = append(tests, everyTest(from, every))
	}
	return strings.Join(append(tests, b.writeConditions("", rule.Conditions, b.figuresAt(rule.Moment))...), and)
}

func everyTest(from, every string) string {
	if from == "" {
		return "round % " + every + " == 0"
	}
	return "(round - " + from + ") % " + every + " == 0"
}

func (b *Builder) readWhen(event Event, rule *Rule) {
	rule.Moment = cmp.Or(event.On, roundStart)
	var others []string
	for _, test := range split(event.When, and) {
		into := func(pattern string, fields ...*string) bool {
			typed, matches := b.matchNumber(test, pattern)
			for i := 0; matches && i < len(fields); i++ {
				*fields[i] = typed
			}
			return matches
		}
		span, isSpan := match(test, "round in "+hole)
		switch from, to, _ := strings.Cut(span, ".."); {
		case isSpan:
			rule.From, rule.To = b.typed(from), b.typed(to)
		case into("round == "+hole, &rule.From, &rule.To), into("round >= "+hole, &rule.From):
		case into("round <= "+hole, &rule.To), into(everyTest(b.literal(rule.From), hole), &rule.Every):
		default:
			others = append(others, test)
		}
	}
	rule.Conditions = b.readConditions("", others, b.figuresAt(rule.Moment))
}

// The values of [Effect.Repeat].
const (
	onlyOnce = "once"
	always   = "always"
)

const flagPrefix = "done_"

// onceTest is true only the first time that a rule applies. It is empty if there is no second time. Where the rounds
// do not tell which time is the first, it reads a variable, the flag.
func (b *Builder) onceTest(rule Rule) (test, flag string) {
	from, to, every := b.period(rule)
	switch {
	case comesOnce(rule.Moment), comesOnceARound(rule.Moment) && from != "" && from == to:
		return "", ""
	case comesOnceARound(rule.Moment) && len(rule.Conditions) == 0:
		return "round == " + cmp.Or(from, every, "1"), ""
	}
	flag = flagPrefix + slug(rule.Name)
	return "!" + flag, flag
}

func (e Effect) isOnce() bool { return e.Repeat == onlyOnce && (e.Kind == sets || e.Kind == announces) }

// shortened keeps to its first round a rule that would do nothing in the others. It then reads more plainly.
func (b *Builder) shortened(rule Rule) Rule {
	test, _ := b.onceTest(rule)
	first, isRound := b.matchNumber(test, "round == "+hole)
	if isRound && len(only(rule.Effects, Effect.isOnce)) == len(rule.Effects) {
		rule.From, rule.To, rule.Every = first, first, ""
	}
	return rule
}

// repeat asks how often an effect takes place, if the rule can apply more than once.
func (f *filler) repeat(path string, e *Effect, eachTime engine.Text, fallback string) {
	if test, _ := f.onceTest(*f.rule); test != "" {
		choices := []Choice{f.choice(onlyOnce, onceOnly), f.choice(always, eachTime)}
		f.menu(path+".repeat", f.say(howOften), &e.Repeat, choices, fallback)
	}
}

func (f *filler) announcement(path string, e *Effect) {
	f.line(path+".text", sentenceLabel, sentenceHint, &e.Text, func(string) string { return "" })
	f.row()
	if comesOnceARound(f.rule.Moment) {
		f.repeat(path, e, everyTime, onlyOnce)
	} else {
		f.repeat(path, e, everyTime, always)
	}
}

// In a sentence, a single brace would open an expression.
func writeAnnouncement(e Effect, guard []string) Step {
	return Step{"say": strings.NewReplacer("{", "{{", "}", "}}").Replace(oneLine(e.Text))}.when(guard)
}

func readAnnouncement(step Step) string {
	return strings.NewReplacer("{{", "{", "}}", "}").Replace(step["say"])
}
