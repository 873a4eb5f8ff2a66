package builder

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"amrules/engine"
)

// Selection is some cells.
type Selection struct {
	Pick  string   // byName, ofMoment, or the name of a kind
	Names []string // as they are written, in either language
}

const (
	byName, ofMoment = ":names", ":moment"
	loopCell         = "c"
)

func isCalled(cell engine.Term, name string) bool {
	return cell.Label.En == name || cell.Label.Fr == name
}

// distinctCells lists each name of the board once, with the kinds of the cells that bear it.
func (b *Builder) distinctCells() (cells []engine.Term) {
	for _, cell := range only(b.Cells, hasLabel) {
		i := slices.IndexFunc(cells, func(other engine.Term) bool { return isCalled(other, cell.Label.In(b.language)) })
		if i < 0 {
			cells = append(cells, cell)
		} else {
			cells[i].Kinds = slices.Concat(cells[i].Kinds, cell.Kinds)
		}
	}
	return cells
}

// kinds lists those that are on the board.
func (b *Builder) kinds() []engine.Term {
	return only(partOf(b.Cell, "kind").Choices, func(kind engine.Term) bool {
		isOfKind := func(cell engine.Term) bool { return slices.Contains(cell.Kinds, kind.Name) }
		return b.Cells == nil || slices.ContainsFunc(b.Cells, isOfKind)
	})
}

// cellFigures lists what an effect can change in cells: formulas for a while, or fields for good. The Kinds of each
// are those that it is about.
func (b *Builder) cellFigures(kind string) (figures []figure) {
	if kind == sets {
		return only(b.fieldsOf(b.Cell, loopCell), func(f figure) bool { return f.Settable })
	}
	for _, formula := range b.figuresOf(b.Formulas, hole+"()") {
		if cell := nameOfType(formula.Term, b.Cell.Name); cell != "" {
			formula.Kinds = partOf(formula.Term, cell).Kinds
			figures = append(figures, formula)
		}
	}
	return figures
}

// closing gives the changes that close a cell. Of the formulas about a player and a cell, each that says yes or no says
// no, and each that has the name of a reason to pay gives 0.
func (b *Builder) closing() map[string]Change {
	closed, reasons := map[string]Change{}, engine.Term{Parts: partOf(b.moment("paid"), "reason").Choices}
	for _, formula := range b.cellFigures(alters) {
		switch {
		case nameOfType(formula.Term, b.Player.Name) == "" || !hasAccount(b.Player):
		case formula.Type == "bool":
			closed[formula.Name] = Change{Op: "=false"}
		case formula.Type == "money" && partOf(reasons, formula.Name).Name != "":
			closed[formula.Name] = Change{setTo, "0"}
		}
	}
	return closed
}

// isAbout tells whether a figure means something for a cell of one of some kinds. nil stands for any kind.
func (f figure) isAbout(kinds []string) bool {
	return f.Kinds == nil || kinds == nil ||
		slices.ContainsFunc(kinds, func(kind string) bool { return slices.Contains(f.Kinds, kind) })
}

// narrowed is the part of a selection that a figure is about, and is false if there is none. A name that is no longer
// on the board stays, so that its author can see it and take it out.
func (b *Builder) narrowed(s Selection, target figure) (Selection, bool) {
	switch s.Pick {
	case ofMoment:
		return s, true
	case byName:
		s.Names = only(s.Names, func(name string) bool {
			i := slices.IndexFunc(b.namedCells, func(cell engine.Term) bool { return isCalled(cell, name) })
			return i < 0 || target.isAbout(b.namedCells[i].Kinds)
		})
		return s, len(s.Names) > 0
	}
	return s, target.isAbout([]string{s.Pick})
}

// applicable lists the figures of an effect that its cells have.
func (b *Builder) applicable(e Effect) []figure {
	return only(b.cellFigures(e.Kind), func(f figure) bool {
		_, isAny := b.narrowed(e.Cells, f)
		return isAny && e.Cells.Pick != ""
	})
}

func (f *filler) cellsChange(path string, e *Effect) {
	var durations []Choice
	for _, kind := range []string{alters, sets} {
		if len(f.cellFigures(kind)) > 0 {
			durations = append(durations, f.choice(kind, durationLabels[kind]))
		}
	}
	if f.menu(path+".duration", f.say(howLong), &e.Kind, durations, sets) {
		e.Changes = nil
	}
	f.selection(path, e)

	e.Changes = maps.Collect(maps.All(e.Changes))
	figures, isChanged := f.applicable(*e), false
	for _, target := range figures {
		change := e.Changes[target.Name]
		ways := append([]Choice{f.choice("", unchanged)}, f.ways(target)...)
		f.change(path+".changes."+target.Name, target.label(), &change, target, ways)
		e.Changes[target.Name] = change
		if change.Op != "" {
			isChanged = true
			if e.Kind == alters {
				f.claim(target)
			}
		}
	}
	if len(figures) == 0 {
		f.report(f.say(noCellTicked))
	} else if !isChanged {
		f.report(f.say(nothingChanged))
	}
	if e.Kind == alters {
		f.forAWhile()
	} else {
		f.row()
		f.repeat(path, e, compounding, onlyOnce)
	}
}

// selection offers only the cells in which the effect can change something.
func (f *filler) selection(path string, e *Effect) {
	figures, s := f.cellFigures(e.Kind), &e.Cells
	canChange := func(kinds []string) bool {
		return slices.ContainsFunc(figures, func(target figure) bool { return target.isAbout(kinds) })
	}
	var picks []Choice
	cells := only(f.namedCells, func(cell engine.Term) bool { return canChange(cell.Kinds) })
	if len(cells) > 0 {
		picks = append(picks, f.choice(byName, tickedCells))
	}
	if e.Kind == sets && nameOfType(f.moment(f.rule.Moment), f.Cell.Name) != "" {
		picks = append(picks, f.choice(ofMoment, cellOfMoment))
	}
	for _, kind := range f.kinds() {
		if canChange([]string{kind.Name}) {
			picks = append(picks, Choice{kind.Name, f.say(cellsOfKind, f.labelOf(kind))})
		}
	}
	f.menu(path+".cells", f.say(whichCells), &s.Pick, picks, byName)
	f.row()
	if s.Pick != byName {
		s.Names = nil
		return
	}

	var kept []string
	box := func(name, label string, isOn bool) {
		if f.tick(path+".cell."+name, label, isOn) {
			kept = append(kept, name)
		}
	}
	for _, cell := range cells {
		label := cell.Label.In(f.language)
		if i := slices.IndexFunc(s.Names, func(name string) bool { return isCalled(cell, name) }); i >= 0 {
			box(s.Names[i], label, true)
		} else {
			box(label, label, false)
		}
	}
	for _, name := range s.Names {
		if !slices.ContainsFunc(f.namedCells, func(cell engine.Term) bool { return isCalled(cell, name) }) {
			box(name, f.say(lostCell, name), true)
		}
	}
	// Those that stay keep their order, so that a list which was written by hand is read back as it is.
	stay := only(s.Names, func(name string) bool { return slices.Contains(kept, name) })
	s.Names = slices.Concat(stay, only(kept, func(name string) bool { return !slices.Contains(stay, name) }))
	f.row()
}

// test tells whether a cell is selected. current is what the moment calls its own.
func (s Selection) test(cell, current string) string {
	switch s.Pick {
	case ofMoment:
		return cell + " == " + current
	case byName:
		names := make([]string, len(s.Names))
		for i, name := range s.Names {
			names[i] = Quoted(name)
		}
		return cell + ".name in [" + strings.Join(names, ", ") + "]"
	}
	return cell + ".kind == " + Quoted(s.Pick)
}

func readSelection(cell, test string) (Selection, bool) {
	if list, isList := match(test, cell+".name in ["+hole+"]"); isList {
		s := Selection{Pick: byName}
		for _, name := range split(list, ", ") {
			s.Names = append(s.Names, unquoted(name))
		}
		return s, true
	}
	if kind, isKind := match(test, cell+".kind == "+hole); isKind {
		return Selection{Pick: unquoted(kind)}, true
	}
	return Selection{Pick: ofMoment}, cell != "" && strings.HasPrefix(test, cell+" == ")
}

func (b *Builder) writeCellFormulas(e Effect) map[string]string {
	formulas := map[string]string{}
	for _, target := range b.applicable(e) {
		if change := e.Changes[target.Name]; change.Op != "" {
			cells, _ := b.narrowed(e.Cells, target)
			test := cells.test(nameOfType(target.Term, b.Cell.Name), "")
			formulas[target.Name] = where([]string{test}, b.writeChange(target, inherited, change))
		}
	}
	return formulas
}

func (b *Builder) writeCellFields(moment string, e Effect, guard []string) (steps []Step) {
	for _, target := range b.applicable(e) {
		change := e.Changes[target.Name]
		if change.Op == "" {
			continue
		}
		cells, _ := b.narrowed(e.Cells, target)
		tests := append(slices.Clone(guard), cells.test(loopCell, nameOfType(b.moment(moment), b.Cell.Name)))
		if b.mayLack(cells, target) {
			var kinds []string
			for _, kind := range target.Kinds {
				kinds = append(kinds, Quoted(kind))
			}
			tests = append(tests, loopCell+".kind in ["+strings.Join(kinds, ", ")+"]")
		}
		step := Step{"each": loopCell + " in " + b.CellList, "set": target.ID}
		step["to"] = b.writeChange(target, target.ID, change)
		steps = append(steps, step.when(tests))
	}
	return steps
}

// mayLack tells whether a selection may hold a cell that does not have a field.
func (b *Builder) mayLack(s Selection, field figure) bool {
	return field.Kinds != nil && s.Pick == ofMoment || slices.ContainsFunc(b.Cells, func(cell engine.Term) bool {
		isSelected := slices.ContainsFunc(s.Names, func(name string) bool { return isCalled(cell, name) })
		return isSelected && !field.isAbout(cell.Kinds)
	})
}

// readCellField gives the effects of a rule, with that of one more step.
func (b *Builder) readCellField(rule Rule, step Step, tests []string, repeat string) []Effect {
	target, _ := find(b.cellFigures(sets), step["set"])
	cells, _ := readSelection(loopCell, append(tests, "")[0])
	change := b.readChange(target, target.ID, step["to"])
	one := Effect{Kind: sets, Cells: cells, Changes: map[string]Change{target.Name: change}, Repeat: repeat}
	return merged(rule.Effects, one, func(a, other, both Effect) bool {
		written := func(e Effect) []Step { return b.writeCellFields(rule.Moment, e, nil) }
		return reflect.DeepEqual(append(written(a), written(other)...), written(both))
	})
}

// merged adds an effect on cells to a list. It joins the last one, if the two together write what they do apart.
func merged(effects []Effect, one Effect, isAlike func(last, one, both Effect) bool) []Effect {
	if len(effects) == 0 {
		return []Effect{one}
	}
	last := &effects[len(effects)-1]
	if last.Kind != one.Kind || last.Cells.Pick != one.Cells.Pick || last.Repeat != one.Repeat {
		return append(effects, one)
	}
	both := *last
	both.Changes = maps.Clone(last.Changes)
	maps.Copy(both.Changes, one.Changes)
	isNew := func(name string) bool { return !slices.Contains(last.Cells.Names, name) }
	both.Cells.Names = slices.Concat(last.Cells.Names, only(one.Cells.Names, isNew))
	if !isAlike(*last, one, both) {
		return append(effects, one)
	}
	*last = both
	return effects
}
