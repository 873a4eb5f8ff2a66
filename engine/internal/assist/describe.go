package assist

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// sections gives the table that declares each sort of rule.
var sections = map[string]string{
	"formula": "formulas", "event": "events", "kind": "kinds", "end": "ends", "strategy": "strategies",
}

// valueKeys gives the key under which each sort of declaration has its value, and the sentence that tells that value.
var valueKeys = map[string]struct {
	key      string
	sentence words.Text
}{
	"param":    {"default", diag.ItsValue},
	"variable": {"start", diag.ItsStart},
	"formula":  {"is", diag.ItsFormula},
	"field":    {"is", diag.ItsFormula},
}

// written is what completion writes, before the cursor and after it. A formula or an action is written with the names
// of its parameters, which are nearly always the names in sight.
func (o offer) written() (insert, closing string) {
	switch {
	case o.insert != "":
		return o.insert, o.closing
	case o.Sort == "function":
		return o.Name + "(", ")"
	}
	return cmp.Or(o.Usage, o.Name), ""
}

// describe says all that is known of an offer.
func (s *Site) describe(o offer, word diag.Span) Symbol {
	symbol := Symbol{Name: o.Name, Sort: o.Sort, Word: word, Detail: words.Plain(o.Usage)}
	symbol.Insert, symbol.Closing = o.written()
	if o.Type.Base != model.Invalid && o.Usage == "" {
		symbol.Detail = o.Type.Describe()
	} else if o.Type.Base != model.Invalid {
		symbol.Detail = diag.CallAndResult.With(symbol.Detail, o.Type.Describe())
	}
	symbol.Detail = cmp.Or(symbol.Detail, meaning(glossary().Get("sort").Get(o.Sort)))
	switch {
	case o.Usage != "":
		symbol.Heading = symbol.Detail
	case symbol.Detail == words.Text{}:
		symbol.Heading = brief(o.Name)
	default:
		symbol.Heading = diag.NameAndDetail.With(brief(o.Name), symbol.Detail)
	}
	if section := sections[o.Sort]; section != "" {
		symbol.Rule = Rule{section, strings.TrimPrefix(o.Name, section+".")}
	}
	var declaration *read.Node
	if o.At.End > 0 && o.Sort != "local" {
		declaration = s.declarations[o.At]
	}
	label := cmp.Or(declaration.Get("label").Words(), o.Label, o.help)
	if o.At.End == 0 || o.Sort == "keyword" {
		label = cmp.Or(meaning(glossary().Get(o.Sort).Get(o.Name)), label)
	}
	if label != words.Plain(o.Name) {
		symbol.Help = said(label)
	}
	if o.Sees != nil {
		symbol.Help = append(symbol.Help, diag.EventsSee.With(words.Choices(o.Sees)))
	}
	if o.Name == "inherited" && o.At.End > 0 {
		symbol.Help = append(symbol.Help, diag.ItsValue.With(brief(o.At.Text())))
	}
	places := []diag.Span{o.At}
	if how, hasValue := valueKeys[o.Sort]; hasValue && (o.Sort != "field" || declaration.Is(read.Table)) {
		if value := declaration.Or(how.key); value != nil {
			symbol.Help = append(symbol.Help, how.sentence.With(brief(value.Written())))
			for ; value != nil && value.Override; value = value.Earlier {
				places = slices.Insert(places, 1, value.KeyAt)
			}
		}
	}
	s.place(&symbol, places)
	return symbol
}

// place tells where a symbol is declared, then where its value has been changed since.
func (s *Site) place(symbol *Symbol, places []diag.Span) {
	for i, at := range places {
		holder := slices.IndexFunc(s.stack.Documents, func(d *read.Document) bool { return d.Root.At.File == at.File })
		if at.End == 0 || holder < 0 || strings.EqualFold(filepath.Ext(at.File.Name), ".xlsx") {
			continue
		}
		file := pathOf(s.stack.Documents[holder].Location)
		sentence := diag.ChangedIn
		if i == 0 {
			sentence, symbol.DeclaredIn, symbol.DeclaredAt = diag.DeclaredIn, file, at
		}
		if !read.IsBuiltin(at.File) {
			file = filepath.Base(file)
		}
		line := strings.Count(at.File.Text[:at.Start], "\n") + 1
		symbol.Help = append(symbol.Help, sentence.With(words.Plain(words.Clean(file)), words.Count(line)))
	}
}

// pathOf names a built-in file with its folder, since the rules and a profile may have one name.
func pathOf(where read.Location) string {
	if where.Builtin == "" {
		return where.Path
	}
	return "builtin:" + path.Join(string(where.Builtin), where.Path)
}

// said leaves out the texts that are empty.
func said(texts ...words.Text) []words.Text {
	return slices.DeleteFunc(texts, func(text words.Text) bool { return text == words.Text{} })
}

func brief(text string) words.Text {
	const longest = 200
	runes := []rune(load.OneLine(text))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return words.Plain(string(runes))
}
