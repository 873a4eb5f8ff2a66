package builder

import (
	"maps"
	"slices"
	"strings"

	"amrules/engine"
)

// Change says what becomes of a figure.
type Change struct {
	// Op is one of the operations or, for what is not a number, "=" and the new value as it is written. It is empty
	// for no change.
	Op    string
	Value string
}

// operation is a way to change a number. In its pattern, @ is the number as it was.
type operation struct {
	id, pattern string
	label       engine.Text
}

const setTo = "set"

var operations = []operation{
	{setTo, hole, setLabel},
	{"times", "@ * " + hole, timesLabel},
	{"divide", "@ / " + hole, divideLabel},
	{"raise", "@ * (100 + " + hole + ") / 100", raiseLabel},
	{"cut", "@ * (100 - " + hole + ") / 100", cutLabel},
	{"add", "@ + " + hole, addLabel},
	{"subtract", "@ - " + hole, subtractLabel},
}

// floor is the least that a figure may be. A formula has no bounds, but a negative amount or distance is a mistake.
func (f figure) floor() (float64, bool) {
	return f.Min.Float(), !f.Min.IsNil() || strings.HasSuffix(f.ID, "()")
}

func (b *Builder) ways(target figure) (choices []Choice) {
	switch {
	case target.Type == "bool":
		return []Choice{b.choice("=false", noWord), b.choice("=true", yesWord)}
	case target.Optional && target.isNumber(): // there may be nothing to multiply
		return []Choice{b.choice(setTo, setLabel)}
	case target.isNumber():
		for _, op := range operations {
			choices = append(choices, b.choice(op.id, op.label))
		}
	}
	for _, term := range target.Choices {
		choices = append(choices, Choice{"=" + Quoted(term.Name), b.labelOf(term)})
	}
	return choices
}

// change lays out a menu of ways, and the number that the chosen one needs.
func (f *filler) change(path, label string, c *Change, target figure, ways []Choice) {
	f.menu(path+".op", label, &c.Op, ways, "")
	s := f.scaleOf(target.Type)
	switch c.Op {
	case setTo:
		if floor, isBounded := target.floor(); isBounded {
			s.min = floor
		}
		if !target.Max.IsNil() {
			s.max = target.Max.Float()
		}
	case "times", "divide":
		s = f.scaleOf("number").above0()
	case "raise":
		s = f.scaleOf("percent").above0()
	case "cut":
		s = f.scaleOf("percent").above0()
		s.max = 100
	case "add", "subtract":
		s = s.above0()
	default:
		return
	}
	f.number(path+".value", f.say(valueLabel), &c.Value, s)
}

// writeChange gives the new value of a figure, within its type and its bounds. was is the old one.
func (b *Builder) writeChange(target figure, was string, c Change) string {
	i := slices.IndexFunc(operations, func(op operation) bool { return op.id == c.Op })
	if i < 0 {
		return strings.TrimPrefix(c.Op, "=")
	}
	value := strings.NewReplacer("@", was, hole, b.literal(c.Value)).Replace(operations[i].pattern)
	if c.Op == setTo {
		return value
	}
	if target.Type == "int" && c.Op != "add" && c.Op != "subtract" {
		value = "round(" + value + ")"
	}
	mayFall, mayRise := c.Op != "add" && c.Op != "raise", c.Op != "subtract" && c.Op != "cut"
	if floor, isBounded := target.floor(); isBounded && mayFall && (floor != 0 || c.Op == "subtract") {
		value = "max(" + digits(floor) + ", " + value + ")"
	}
	if !target.Max.IsNil() && mayRise {
		value = "min(" + digits(target.Max.Float()) + ", " + value + ")"
	}
	return value
}

func (b *Builder) readChange(target figure, was, written string) Change {
	for _, op := range operations {
		if typed, matches := b.matchNumber(written, b.writeChange(target, was, Change{op.id, hole})); matches {
			return Change{op.id, typed}
		}
	}
	return Change{Op: "=" + written}
}

// targets lists the formulas and the params that can change for a while.
func (b *Builder) targets() []figure {
	figures := b.figuresOf(b.Formulas, hole+"()")
	for _, param := range b.Params {
		figures = append(figures, figure{Choice{param.Name, b.labelOf(param)}, param})
	}
	return only(figures, func(f figure) bool { return f.isPlain() && f.Settable })
}

func (f *filler) figureChange(path string, e *Effect) {
	targets := f.targets()
	if f.menu(path+".target", f.say(whichFigure), &e.Target, menuOf(targets), "") {
		e.Change = Change{}
	}
	target, isChosen := find(targets, e.Target)
	if isChosen {
		f.change(path, f.say(howChanged), &e.Change, target, f.ways(target))
		f.claim(target)
	}
	if nameOfType(target.Term, f.Player.Name) == "" {
		e.Who = Party{}
	} else {
		f.row()
		f.menu(path+".who", f.say(forWhom), &e.Who.Pick, f.severalPlayers(), everyone)
		f.partyDetails(path+".who", &e.Who)
	}
	f.forAWhile()
}

// claim refuses a second change to one figure, since an event's table has one key for each.
func (f *filler) claim(target figure) {
	if f.claimed[target.ID] {
		f.refuse(f.say(changedTwice, target.label()))
	}
	f.claimed[target.ID] = true
}

// forAWhile refuses other moments than the start of a round, since the change would last until that moment came again.
func (f *filler) forAWhile() {
	if f.rule.Moment == roundStart {
		f.note(f.say(lastsAWhile))
	} else {
		f.refuse(f.say(needsRoundStart, f.labelOf(f.moment(roundStart))))
	}
}

const inherited = "inherited"

func where(tests []string, value string) string {
	if len(tests) == 0 {
		return value
	}
	return strings.Join(tests, and) + " ? " + value + " : " + inherited
}

// percentSign keeps the checker from wondering whether 0.5 was meant as a half.
const percentSign = " %"

func (b *Builder) writeFigureChange(e Effect, event *Event) {
	target, _ := find(b.targets(), e.Target)
	value := b.writeChange(target, inherited, e.Change)
	switch {
	case target.ID != target.Name:
		player := nameOfType(target.Term, b.Player.Name)
		event.Formulas[target.Name] = where(b.writeConditions(player, e.Who.conditions(), b.playerFigures), value)
	case target.Type == "percent" && e.Change.Op == setTo:
		event.Params[target.Name] = value + percentSign
	default:
		event.Params[target.Name] = value
	}
}

// readFigureChanges gives the effects of an event's formulas and params.
func (b *Builder) readFigureChanges(event Event) (effects []Effect) {
	targets := b.targets()
	for _, name := range slices.Sorted(maps.Keys(event.Formulas)) {
		target, _ := find(targets, name+"()")
		test, value := "", event.Formulas[name]
		if parts := split(value, " ? "); len(parts) == 2 {
			test, value = parts[0], strings.TrimSuffix(parts[1], " : "+inherited)
		}
		change := b.readChange(target, inherited, value)
		if cells, isOfCells := readSelection(nameOfType(target.Term, b.Cell.Name), test); isOfCells {
			one := Effect{Kind: alters, Cells: cells, Changes: map[string]Change{name: change}}
			effects = merged(effects, one, func(a, other, both Effect) bool {
				written := b.writeCellFormulas(a)
				maps.Copy(written, b.writeCellFormulas(other))
				return maps.Equal(written, b.writeCellFormulas(both))
			})
			continue
		}
		who := b.severalOf(nameOfType(target.Term, b.Player.Name), split(test, and))
		effects = slices.Insert(effects, 0, Effect{Kind: changes, Target: target.ID, Change: change, Who: who})
	}
	for _, name := range slices.Sorted(maps.Keys(event.Params)) {
		target, _ := find(targets, name)
		change := b.readChange(target, inherited, strings.TrimSuffix(event.Params[name], percentSign))
		effects = append(effects, Effect{Kind: changes, Target: name, Change: change})
	}
	return effects
}
