package check

import (
	"maps"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// This file checks what is written for people to read on paper: each `explain`, the [handout] and the [lesson].
//
// No game depends on those texts. So an ordinary load checks only those of the file that was asked for. An outline
// checks them all, and leaves out a text of an earlier file that a later one has made wrong, as when it speaks of a
// kind that is gone.

// noted records, in a game that is outlined, what a value came to.
func (c *checker) noted(n *read.Node, value *model.Expr) *model.Expr {
	if c.game.Outline != nil && value != nil {
		c.game.Outline.Values[n] = value
	}
	return value
}

// outline does some more recording, in a game that is outlined.
func (c *checker) outline(record func(*model.Outline)) {
	if c.game.Outline != nil {
		record(c.game.Outline)
	}
}

// checkWritings is the last pass, so that what it reads does not count as used.
func (c *checker) checkWritings() {
	for _, section := range []string{"formulas", "events", "ends", "actions"} {
		for _, n := range c.root.Get(section).Entries() {
			c.checkExplain(n)
		}
	}
	for _, s := range c.strategies {
		if c.decisions["explain"] == nil {
			c.checkExplain(s.node)
		}
	}
	reader := &model.Var{Name: "player", Type: c.game.Player.Type()}
	for _, e := range c.declared() {
		for i, kind := range e.kindNodes {
			if e.methods["explain"] == nil {
				c.checkExplain(kind)
			}
			if printed := e.ofKind(i, "printed"); e.methods["printed"] == nil {
				c.checkWriting(printed, func() {
					template := c.template(printed, selfScope(e.Entity, 1<<i).withVars(reader))
					c.outline(func(o *model.Outline) { o.Printed[e.Kinds[i]] = template })
				})
			}
		}
	}
	c.checkHandout(c.newKey("handout"))
	c.checkLesson(c.newKey("lesson"))
	c.outline(func(o *model.Outline) {
		o.Reader = reader
		for name, f := range c.formulas {
			o.Formulas[name] = f.Formula
		}
	})
}

// checkWriting runs the check of one text, if that text is there and matters to this load.
func (c *checker) checkWriting(n *read.Node, check func()) {
	if n == nil {
		return
	}
	whole, isOwn := c.report, n.At.File == c.root.At.File
	if !isOwn && c.game.Outline == nil {
		return
	}
	if !isOwn {
		c.report = &diag.Report{}
	}
	check()
	fits := !c.report.Failed()
	c.report = whole
	c.outline(func(o *model.Outline) { o.Written[n] = fits })
}

// checkExplain checks the sentences of a rule, and those of the versions that it has replaced.
func (c *checker) checkExplain(rule *read.Node) {
	for n := rule.Get("explain"); n != nil; n = n.Earlier {
		if n.Is(read.Bool) && !n.Bool {
			c.checkWriting(n, func() {})
		} else {
			c.checkLines(n)
		}
	}
}

// checkLines checks one line, or a list of them.
func (c *checker) checkLines(n *read.Node) {
	lines := []*read.Node{n}
	if n.Is(read.Array) {
		lines = n.Items
		c.checkWriting(n, func() {})
	}
	for _, line := range lines {
		c.checkWriting(line, func() { c.checkLine(line) })
	}
}

// checkLine checks a text, or a table that says it under a condition or for each item of a list.
func (c *checker) checkLine(n *read.Node) {
	if !n.Is(read.Table) || n.IsTranslation() {
		c.template(n, scope{})
		return
	}
	c.keys(n, "each", "when", "say")
	c.template(c.need(n, "say"), c.repeated(n))
}

// repeated checks the `each` and the `when` of a line or of a table, and gives the scope of its texts.
func (c *checker) repeated(n *read.Node) (s scope) {
	if each := n.Get("each"); each != nil {
		item := &model.Var{At: each.At}
		item.Name, _, item.Type = c.iteration(each, s)
		c.outline(func(o *model.Outline) { o.Locals[each] = item })
		s = s.withVars(item)
	}
	if when := n.Get("when"); when != nil {
		c.noted(when, c.typed(when, s, model.BoolType))
	}
	return s
}

func (c *checker) checkHandout(handout *read.Node) {
	c.checkOwnKeysOf(handout, "aim", "setup", "turn", "sections")
	for _, key := range []string{"aim", "setup", "turn"} {
		c.checkLines(handout.Get(key))
	}
	sections := handout.Get("sections")
	c.checkWriting(sections, func() { c.entries(sections) })
	for _, section := range sections.Entries() {
		c.checkOwnKeysOf(section, "title", "lines", "table")
		c.checkWriting(section, func() { c.template(c.need(section, "title"), scope{}) })
		c.checkLines(section.Get("lines"))
		table := section.Get("table")
		c.checkWriting(table, func() {
			c.keys(table, "each", "when", "columns")
			c.need(table, "each")
			s := c.repeated(table)
			for _, column := range c.tables(c.need(table, "columns")) {
				c.keys(column, "label", "say")
				c.template(c.need(column, "label"), scope{})
				c.template(c.need(column, "say"), s)
			}
		})
	}
}

func (c *checker) checkLesson(lesson *read.Node) {
	c.checkOwnKeysOf(lesson, "shows", "questions", "chart")
	c.checkLines(lesson.Get("shows"))
	c.checkLines(lesson.Get("questions"))
	chart := lesson.Get("chart")
	c.checkWriting(chart, func() {
		c.keys(chart, "figure", "vary", "values", "along")
		c.oneOf(c.need(chart, "figure"), c.figureNames()...)
		if c.oneOf(chart.Get("along"), "rounds", "values") == "values" || chart.Get("values") != nil {
			c.need(chart, "vary")
		}
		params := maps.Collect(c.game.NamedParams())
		if param, ok := lookup(c, chart.Get("vary"), diag.Param, params); ok {
			for _, value := range c.items(c.need(chart, "values")) {
				c.value(value, scope{}, param.Type)
			}
		}
	})
}

// checkOwnKeysOf checks the keys of a table that several files may have added to.
func (c *checker) checkOwnKeysOf(table *read.Node, allowed ...string) {
	isOwn := func(n *read.Node) bool { return n != nil && n.KeyAt.File == c.root.At.File }
	if isOwn(table) || slices.ContainsFunc(table.Entries(), isOwn) {
		c.keys(table, allowed...)
	}
}

// figureNames lists what a lesson's chart can show.
func (c *checker) figureNames() []string {
	names := []string{"wins"}
	if c.game.Wealth != nil {
		names = append(names, c.game.Wealth.Name)
	}
	for _, metric := range c.game.Metrics {
		names = append(names, metric.Name)
	}
	for _, chart := range c.game.Charts {
		names = append(names, chart.Name)
	}
	return names
}
