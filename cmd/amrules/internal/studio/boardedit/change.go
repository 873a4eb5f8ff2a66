package boardedit

import (
	"maps"
	"slices"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Change is one use of the editor.
type Change struct {
	Do    string // "set", "add", "duplicate", "remove", "move" or "paste"; or "" to change nothing
	Stamp string // that of the [View] in which it was asked for, unless the caller knows that no row has moved since
	Row   int    // for "add", the index that the new row takes
	To    int    // the index that a moved row takes

	Key      string
	Typed    string          // the value, or all that is pasted
	Language engine.Language // of a text, if it is not the editor's
	Columns  []string        // the keys of the columns that a pasted block may fill
}

// wanted gives the rows as a change leaves them.
func (e *Editor) wanted(change Change) ([]row, error) {
	switch {
	case e.list.Name == "" || change.Stamp != "" && change.Stamp != e.stamp():
		return nil, text.Refuse(staleBoard)
	case len(e.list.Rows) > mostRows:
		return nil, text.Refuse(tooManyRows, text.Count(mostRows, e.language))
	}
	rows, err := e.changed(e.rows(), change)
	switch {
	case err != nil:
		return nil, err
	case len(rows) > mostRows:
		return nil, text.Refuse(tooManyRows, text.Count(mostRows, e.language))
	case len(rows) == 0:
		return nil, text.Refuse(lastRow)
	case e.list.Fixed && !slices.EqualFunc(rows, e.rows(), func(a, b row) bool { return a.was == b.was }):
		return nil, text.Refuse(fixedRows)
	}
	return rows, e.checkRemovals(rows)
}

func (e *Editor) changed(rows []row, change Change) ([]row, error) {
	at := change.Row
	exists := at >= 0 && at < len(rows)
	switch {
	case change.Do == "":
		return rows, nil
	case change.Do == "paste":
		return e.paste(rows, change)
	case change.Do == "add" && (exists || at == len(rows)):
		return slices.Insert(rows, at, e.newRow(rows, at)), nil
	case !exists:
	case change.Do == "set" && change.Key == kindKey:
		return rows, e.changeKind(rows[at].values, change.Typed, at)
	case change.Do == "set" && change.Language != "":
		return rows, e.set(rows[at].values, change.Key, change.Typed, change.Language)
	case change.Do == "set":
		return rows, e.set(rows[at].values, change.Key, change.Typed, e.language)
	case change.Do == "duplicate":
		return slices.Insert(rows, at+1, e.copyOf(rows, at)), nil
	case change.Do == "remove":
		return slices.Delete(rows, at, at+1), nil
	case change.Do == "move" && change.To >= 0 && change.To < len(rows):
		moved := rows[at]
		moved.isMoved = true
		return slices.Insert(slices.Delete(rows, at, at+1), change.To, moved), nil
	}
	return nil, text.Refuse(text.BadRequest)
}

// copyOf numbers the name and the id of a copy, so that what names the original still does.
func (e *Editor) copyOf(rows []row, at int) row {
	v := maps.Clone(rows[at].values)
	e.giveFreePlace(v, rows)
	e.giveFree(v, nameKey, v[nameKey].Text, " ", rows)
	e.giveFree(v, idKey, v[idKey].Text, "_", rows)
	for _, field := range e.list.Fields {
		if field.Refers == e.list.Name && field.Default.TOML != "" && has(v, field) {
			v[field.Key] = field.Default // the original's partner is not the copy's
		}
	}
	return row{values: v, was: isNew}
}

// checkRemovals refuses to remove a row that something else still names.
func (e *Editor) checkRemovals(rows []row) error {
	stays := map[int]bool{}
	for _, r := range rows {
		stays[r.was] = true
	}
	for i, r := range e.list.Rows {
		for _, mention := range r.NamedBy {
			if !stays[i] && (mention.List != e.list.Name || stays[mention.Index]) {
				return text.Refuse(stillNamed, r.Name.In(e.language), mention.Name.In(e.language))
			}
		}
	}
	return nil
}
