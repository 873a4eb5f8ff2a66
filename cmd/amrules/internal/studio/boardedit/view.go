package boardedit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/table"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// View is all that a page shows of a list.
type View struct {
	Notice string `json:"notice,omitzero"` // why there is nothing to edit, if so

	Lists  []Choice `json:"lists"`
	List   string   `json:"list"`
	Noun   string   `json:"noun"`
	Stamp  string   `json:"stamp"`
	Drawn  string   `json:"drawn"`           // as [engine.List.Drawn]
	Fixed  bool     `json:"fixed"`           // no row can be added, removed or moved
	Advice string   `json:"advice,omitzero"` // that a board file would be clearer
	Fields []Field  `json:"fields"`
	Rows   []Row    `json:"rows"`

	Game  *table.About `json:"game,omitzero"` // nil if the board cannot be drawn
	Start *table.Frame `json:"start,omitzero"`
	Links Links        `json:"links"`
}

// Links tells which rows the links of a map are.
type Links struct {
	List string `json:"list"`
	Rows []int  `json:"rows,omitzero"` // in the order in which they are drawn
}

// Choice is an option of a list. That of a field has for its id what one would type.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Field is a column of the table, and a line of the form.
type Field struct {
	Key      string   `json:"key"`
	Label    string   `json:"label"`
	Unit     string   `json:"unit"`
	IsNumber bool     `json:"isNumber"`
	Choices  []Choice `json:"choices,omitzero"`
	Optional bool     `json:"optional"` // it may be left empty
	Locked   bool     `json:"locked"`
	Minor    bool     `json:"minor"` // no row gives it, and few would
}

// Row holds values as one would type them, by key. It has those of its kind only.
type Row struct {
	Name        string            `json:"name"`
	Translation string            `json:"translation,omitzero"` // its name in the other language, if that differs
	Printed     string            `json:"printed,omitzero"`     // the amounts really due there, once the rules apply
	Values      map[string]string `json:"values"`
	Computed    map[string]string `json:"computed,omitzero"`  // what the rules make of a field that is left empty
	Inherited   map[string]string `json:"inherited,omitzero"` // the values that the editor's patches replace
}

// View describes the list, and draws the board.
func (e *Editor) View() (View, error) {
	if e.list.Name == "" {
		return View{Notice: noBoard.In(e.language)}, nil
	}
	v := View{
		List: e.list.Name, Noun: e.list.Noun.In(e.language), Stamp: e.stamp(), Drawn: e.list.Drawn, Fixed: e.list.Fixed,
	}
	for _, drawn := range []string{"cells", "links", ""} {
		for _, list := range e.lists {
			if list.Drawn == drawn && (drawn != "" || !list.Fixed && len(list.Rows) <= mostRows) {
				v.Lists = append(v.Lists, Choice{list.Name, list.Noun.In(e.language)})
			}
		}
	}
	if len(e.list.Rows) > mostRows {
		return View{Notice: text.Fill(tooManyRows, e.language, text.Count(mostRows, e.language))}, nil
	}
	v.Fields, v.Rows = e.fields(), make([]Row, len(e.list.Rows))
	for i, r := range e.list.Rows {
		v.Rows[i] = e.describe(r, v.Fields)
	}
	if handout, err := e.game.Handout(); err == nil && e.list.Drawn == "cells" {
		for i := range v.Rows {
			v.Rows[i].Printed = handout.Captions[i].In(e.language)
		}
	}
	if about, start, err := table.Preview(e.game, e.language); err == nil { // the table serves even so
		v.Game, v.Start, v.Links = &about, &start, e.links()
	}
	plan, err := e.plan()
	if err != nil {
		return View{}, err
	}
	plan.annotate(&v)
	return v, nil
}

func (e *Editor) links() (links Links) {
	i := slices.IndexFunc(e.lists, func(l engine.List) bool { return l.Drawn == "links" })
	if i < 0 {
		return links
	}
	rows := map[string]int{} // a link is known by its id or else its index
	for index, r := range e.lists[i].Rows {
		rows[cmp.Or(r.Values[idKey].Text.En, strconv.Itoa(index))] = index
	}
	board, _ := e.game.Start(engine.Setup{}).Board() // if it fails, no link can be clicked
	for _, link := range board.Links {
		links.Rows = append(links.Rows, rows[link.ID])
	}
	links.List = e.lists[i].Name
	return links
}

func (e *Editor) fields() (fields []Field) {
	const mostChoices = 200
	for _, f := range e.list.Fields {
		isUnused := !isGiven(e.list, f) && !isRequired(f)
		isOpaque := f.Type == "list" && f.Computed || f.Type == "choice" && f.Choices == nil
		if isUnused && isOpaque {
			continue
		}
		field := Field{
			Key: f.Key, Label: e.label(f), Unit: f.Unit, Locked: e.isLocked(f),
			IsNumber: slices.Contains([]string{"money", "percent", "int", "number"}, f.Type),
			Optional: f.Computed || f.Default.TOML != "" && f.Default.Text.En == "",
			Minor:    isUnused && (f.Changes || f.Computed || f.Key == idKey || f.Key == nameKey && !e.list.Fixed),
		}
		if slices.ContainsFunc(fields, func(other Field) bool { return other.Label == field.Label }) {
			field.Label = f.Key // a header must stand for one field
		}
		if f.Type != "list" && len(f.Choices) <= mostChoices {
			field.Choices = e.choices(f)
		}
		fields = append(fields, field)
	}
	// The id is for files, so it comes last.
	id := slices.IndexFunc(fields, func(f Field) bool { return f.Key == idKey })
	return append(slices.Concat(fields[:id], fields[id+1:]), fields[id])
}

// choices adds to a row that has no name whatever texts it holds, such as the arrow of a tile.
func (e *Editor) choices(field engine.ListField) (choices []Choice) {
	target := named(e.lists, field.Refers)
	for i, choice := range field.Choices {
		typed := choice.Text.In(e.language)
		label := []string{typed}
		for _, other := range target.Fields {
			if v := target.Rows[i].Values; other.Type == "text" && other.Key != idKey && v[nameKey].Text.En == "" {
				label = append(label, v[other.Key].Text.In(e.language))
			}
		}
		choices = append(choices, Choice{typed, strings.Join(strings.Fields(strings.Join(label, " ")), " ")})
	}
	return choices
}

func (e *Editor) describe(r engine.ListRow, fields []Field) Row {
	described := Row{Name: r.Name.In(e.language), Values: map[string]string{}}
	if name := r.Values[nameKey].Text; name.En != name.Fr {
		described.Translation = engine.Text{En: name.Fr, Fr: name.En}.In(e.language)
	}
	for _, field := range fields {
		if value, has := r.Values[field.Key]; has {
			described.Values[field.Key] = value.Text.In(e.language)
		} else if computed, has := r.Computed[field.Key]; has {
			if described.Computed == nil {
				described.Computed = map[string]string{}
			}
			described.Values[field.Key], described.Computed[field.Key] = "", computed.In(e.language)
		}
	}
	return described
}

// annotate adds what the patches replace, and advises a board file once they are the longer way to say it.
func (p *plan) annotate(v *View) {
	const mostReshaping = 10 // each makes the scenario slower to load
	changed, reshaping := 0, 0
	for _, own := range p.patches {
		s := p.slots[own.target]
		changed += len(s.before) + len(s.after)
		if s.itself == nil || s.isReplaced || len(s.before)+len(s.after) > 0 {
			reshaping++
		}
		if s.itself == nil || !sameValues(s.itself.values, p.inherited[own.target]) {
			changed++
		}
		if s.itself == nil {
			continue
		}
		replaced := map[string]string{}
		for _, field := range p.list.Fields {
			inherited := p.inherited[own.target]
			was, is := inherited[field.Key].Text.In(p.language), s.itself.values[field.Key].Text.In(p.language)
			if has(inherited, field) && was != is {
				replaced[field.Key] = was
			}
		}
		v.Rows[s.itself.was].Inherited = replaced
	}
	if !p.list.Fixed && (2*changed > len(p.inherited) || reshaping > mostReshaping) {
		v.Advice = adviseBoardFile.In(p.language)
	}
}
