package boardedit

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// This file proposes values for a new row, and for one whose kind has changed.

// propose gives a field its value in the nearest row of the same kind, so that the figures suit the board and one
// another. Failing that, a field that must have a value takes it from any row, or else the least that it allows.
func (e *Editor) propose(v values, field engine.ListField, at int) {
	isAlike := func(other values) bool { return other[kindKey] == v[kindKey] }
	hasField := func(other values) bool { return other[field.Key].TOML != "" }
	model := e.nearest(at, isAlike)
	switch {
	case !isRequired(field) && (field.Computed || field.Choices != nil): // such as an owner, or a route's twin
	case hasField(model):
		v[field.Key] = model[field.Key]
	case !isRequired(field):
	case e.nearest(at, hasField) != nil:
		v[field.Key] = e.nearest(at, hasField)[field.Key]
	case field.Type == "list", field.Type == "text":
		v[field.Key], _ = e.list.Read(field.Key, engine.Text{}) // it may always be empty
	case len(field.Choices) > 0:
		v[field.Key] = field.Choices[0]
	default:
		zero, _ := e.list.Read(field.Key, engine.Text{En: "0"}) // if 0 is out of bounds, there is a bound to take
		v[field.Key] = cmp.Or(zero, field.Min, field.Max)
	}
}

func (e *Editor) nearest(at int, suits func(values) bool) values {
	for distance := range max(at, len(e.list.Rows)) + 1 {
		for _, i := range []int{at - distance, at + distance} {
			if i >= 0 && i < len(e.list.Rows) && suits(e.list.Rows[i].Values) {
				return e.list.Rows[i].Values
			}
		}
	}
	return nil
}

// newRow proposes a row of the most common kind.
func (e *Editor) newRow(rows []row, at int) row {
	v := values{}
	if kinds := e.field(kindKey).Choices; len(kinds) > 0 {
		counts := map[string]int{}
		for _, r := range e.list.Rows {
			counts[r.Values[kindKey].TOML]++
		}
		v[kindKey] = slices.MaxFunc(kinds, func(a, b engine.Datum) int { return counts[a.TOML] - counts[b.TOML] })
	}
	e.fitKind(v)
	for _, field := range e.list.Fields {
		if has(v, field) && !slices.Contains([]string{nameKey, idKey, kindKey}, field.Key) {
			e.propose(v, field, at)
		}
	}
	e.giveFreePlace(v, rows)
	name := unnamed
	if e.list.Name == "cells" {
		name = newCell
	}
	e.giveFree(v, nameKey, text.New(name.In(e.language), name.In(e.language)), " ", rows)
	e.giveFree(v, idKey, text.New(e.list.Entity, e.list.Entity), "_", rows)
	return row{values: v, was: isNew}
}

// giveFree gives a name or an id that no row has, by numbering a stem, unless the list does without that key.
func (e *Editor) giveFree(v values, key string, stem engine.Text, separator string, rows []row) {
	if !isGiven(e.list, e.field(key)) || stem.En == "" {
		return
	}
	taken := map[string]bool{}
	for _, r := range rows {
		taken[r.values[key].Text.En], taken[r.values[key].Text.Fr] = true, true
	}
	free := stem
	for number := 2; taken[free.En] || taken[free.Fr]; number++ {
		suffix := separator + strconv.Itoa(number)
		free = text.New(stem.En+suffix, stem.Fr+suffix)
	}
	v[key], _ = e.list.Read(key, free) // a text may be anything
}

// giveFreePlace moves a row of a grid or of a map to the nearest place where it hides no other.
func (e *Editor) giveFreePlace(v values, rows []row) {
	keys := map[string]string{}
	for _, field := range e.list.Fields {
		keys[field.Axis] = field.Key
	}
	if keys["x"] == "" || keys["y"] == "" || len(rows) == 0 {
		return
	}
	placeOf := func(v values) image.Point {
		x, _ := strconv.Atoi(v[keys["x"]].Text.En) // what is not a whole number counts as 0
		y, _ := strconv.Atoi(v[keys["y"]].Text.En)
		return image.Pt(x, y)
	}
	var bounds image.Rectangle
	for _, r := range rows {
		place := placeOf(r.values)
		bounds = bounds.Union(image.Rectangle{Min: place, Max: place.Add(image.Pt(1, 1))})
	}
	// A map has its own scale, so it is cut into about four squares for each row. For a grid, those are its own.
	side := max(1, int(math.Sqrt(float64(bounds.Dx())*float64(bounds.Dy())/float64(4*len(rows)))))
	squareOf := func(v values) image.Point { return placeOf(v).Sub(bounds.Min).Div(side) }
	isTaken := map[image.Point]bool{}
	for _, r := range rows {
		isTaken[squareOf(r.values)] = true
	}
	from, size := squareOf(v), bounds.Size().Div(side)
	free, least := image.Pt(size.X, from.Y), math.MaxInt // past the edge, if all is taken
	for y := range min(size.Y, mostRows) {
		for x := range min(size.X, mostRows) {
			gap := image.Pt(x, y).Sub(from)
			if distance := gap.X*gap.X + gap.Y*gap.Y; distance < least && !isTaken[image.Pt(x, y)] {
				free, least = image.Pt(x, y), distance
			}
		}
	}
	place := free.Mul(side).Add(bounds.Min).Add(image.Pt(side/2, side/2))
	for axis, coordinate := range map[string]int{"x": place.X, "y": place.Y} {
		if value, ok := e.list.Read(keys[axis], engine.Text{En: strconv.Itoa(coordinate)}); ok {
			v[keys[axis]] = value
		}
	}
}
