package boardedit

import (
	"errors"
	"regexp"
	"slices"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Pasted says what some text from a spreadsheet would do.
type Pasted struct {
	IsWhole bool     `json:"isWhole"` // it has a header, so it replaces the list
	Rows    int      `json:"rows"`
	Ignored []string `json:"ignored,omitzero"` // the headers that are no fields
}

// Inspect tells what pasting a text would do, so that a page can ask before it replaces a whole list.
func (e *Editor) Inspect(change Change) (Pasted, error) {
	if e.list.Name == "" {
		return Pasted{}, text.Refuse(staleBoard)
	}
	rows, keys, ignored, err := e.list.Paste(change.Typed)
	if err == nil && keys != nil {
		_, err = e.wanted(change)
	}
	return Pasted{keys != nil, len(rows), ignored}, err
}

func (e *Editor) paste(rows []row, change Change) ([]row, error) {
	pasted, keys, _, err := e.list.Paste(change.Typed)
	switch {
	case err != nil:
		return nil, err
	case len(pasted) == 0:
		return nil, text.Refuse(nothingPasted)
	case len(pasted) > mostRows:
		return nil, text.Refuse(tooManyRows, text.Count(mostRows, e.language))
	case keys != nil:
		return e.pasteTable(rows, keys, pasted)
	case change.Row < 0 || change.Row > len(rows) || len(change.Columns) == 0:
		return nil, text.Refuse(noHeader)
	}
	return e.pasteBlock(rows, change.Row, change.Columns, pasted)
}

// pasteBlock writes values over those of some rows, and adds rows if they go past the last.
func (e *Editor) pasteBlock(rows []row, top int, keys []string, block [][]string) ([]row, error) {
	width := len(slices.MaxFunc(block, func(a, b []string) int { return len(a) - len(b) }))
	if width > len(keys) {
		return nil, text.Refuse(tooWide, text.Count(width, e.language), text.Count(len(keys), e.language))
	}
	for i, texts := range block {
		at := top + i
		if at == len(rows) {
			rows = append(rows, e.newRow(rows, at))
		}
		texts = append(texts, make([]string, width-len(texts))...)
		if err := e.fill(rows[at].values, keys[:width], texts, at); err != nil {
			return nil, e.inRow(i, err)
		}
	}
	return rows, nil
}

// formulaGuard is the quote that keeps a spreadsheet from running a text as a formula.
var formulaGuard = regexp.MustCompile(`^'([=+@-])`)

// fill gives a row several values. Its kind comes first, since that says which fields it has.
func (e *Editor) fill(v values, keys, texts []string, at int) error {
	if i := slices.Index(keys, kindKey); i >= 0 {
		if err := e.changeKind(v, texts[i], at); err != nil {
			return err
		}
	}
	for i, key := range keys {
		typed := formulaGuard.ReplaceAllString(texts[i], "$1")
		if old := v[key].Text; e.field(key).Type == "text" && (typed == old.En || typed == old.Fr) {
			continue // the spreadsheet may be in the other language
		}
		if err := e.set(v, key, typed, e.language); err != nil {
			return err
		}
	}
	return nil
}

// pasteTable replaces the list. A row that was already there keeps what the table does not say, such as its name in
// the other language.
func (e *Editor) pasteTable(old []row, keys []string, table [][]string) ([]row, error) {
	origins, isRecognised := e.recognise(keys, table)
	rows := make([]row, len(table))
	for i, texts := range table {
		r := row{values: values{}, was: origins[i]}
		switch {
		case isRecognised[i]:
			r.values = old[r.was].values
		case r.was != isNew:
			r.values[idKey] = old[r.was].values[idKey]
		}
		if err := e.fillWhole(r.values, keys, texts); err != nil {
			return nil, e.inRow(i, err)
		}
		rows[i] = r
	}
	return rows, nil
}

// fillWhole is like fill, but it proposes nothing: a figure that the table lacks is a mistake.
func (e *Editor) fillWhole(v values, keys, texts []string) error {
	if i := slices.Index(keys, kindKey); i >= 0 {
		if err := e.set(v, kindKey, texts[i], e.language); err != nil {
			return err
		}
	}
	if kind := e.field(kindKey); kind.Key != "" && v[kindKey].TOML == "" {
		return e.refuseValue(kind, "")
	}
	e.fitKind(v)
	if err := e.fill(v, keys, texts, 0); err != nil {
		return err
	}
	for _, field := range e.list.Fields {
		if has(v, field) && isRequired(field) && v[field.Key].TOML == "" {
			return e.refuseValue(field, "")
		}
	}
	return nil
}

// recognise finds the row that each pasted one was: by its id, by its name, or else by its place. A row that has the
// place of another, but not its name, only takes over what names that one.
func (e *Editor) recognise(keys []string, table [][]string) (origins []int, isRecognised []bool) {
	origins, isRecognised = slices.Repeat([]int{isNew}, len(table)), make([]bool, len(table))
	isTaken := map[int]bool{}
	for _, key := range []string{idKey, nameKey} {
		column := slices.Index(keys, key)
		if column < 0 {
			continue
		}
		bearers := map[string][]int{}
		for i, r := range e.list.Rows {
			for _, word := range slices.Compact([]string{r.Values[key].Text.En, r.Values[key].Text.Fr}) {
				bearers[word] = append(bearers[word], i)
			}
		}
		for i, texts := range table {
			word := texts[column]
			free := slices.IndexFunc(bearers[word], func(old int) bool { return !isTaken[old] })
			if origins[i] == isNew && word != "" && free >= 0 {
				origins[i], isRecognised[i] = bearers[word][free], true
				isTaken[origins[i]] = true
			}
		}
	}
	for i := range min(len(table), len(e.list.Rows)) {
		if origins[i] == isNew && !isTaken[i] {
			origins[i], isRecognised[i] = i, e.list.Fixed || !slices.Contains(keys, nameKey)
		}
	}
	return origins, isRecognised
}

// inRow says which of the pasted rows a refusal is about.
func (e *Editor) inRow(index int, err error) error {
	refusal, ok := errors.AsType[*text.Error](err)
	if !ok {
		return err
	}
	in := func(language engine.Language) string {
		return text.Fill(inPastedRow, language, text.Count(index+1, language), refusal.Message.In(language))
	}
	return &text.Error{Message: text.New(in(engine.English), in(engine.French))}
}
