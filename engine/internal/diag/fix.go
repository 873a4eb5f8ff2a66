package diag

import (
	"strings"

	"amrules/engine/internal/words"
)

// Fix is an edit that mends a problem: Text takes the place of what At covers.
type Fix struct {
	Title words.Text
	At    Span
	Text  string
}

// Replace offers to write a text in the place of a span. The fix is titled after what it writes, or else removes.
func (p *Problem) Replace(at Span, text string) *Problem {
	title := WriteThis.With(words.Plain(brief(text)))
	if strings.TrimSpace(text) == "" {
		title = RemoveThis.With(words.Plain(brief(at.Text())))
	}
	if at.File != nil && at.Text() != text {
		p.Fixes = append(p.Fixes, Fix{title, at, text})
	}
	return p
}

// Rewrite offers to write a text in the place of all that is at fault.
func (p *Problem) Rewrite(text string) *Problem { return p.Replace(p.At, text) }

// DoubleBrackets offers to write [[name]], if the problem is at the name in [name].
func (p *Problem) DoubleBrackets() *Problem {
	if at := p.At; at.Start > 0 && at.End < len(at.File.Text) {
		if header := (Span{at.File, at.Start - 1, at.End + 1}); header.Text() == "["+at.Text()+"]" {
			p.Replace(header, "["+header.Text()+"]")
		}
	}
	return p
}

func brief(text string) string {
	const longest = 60
	runes := []rune(strings.Join(strings.Fields(words.Clean(text)), " "))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}

// Means adds the name that a wrong one was probably meant to be, and offers to write it.
func (p *Problem) Means(wrong, meant string) *Problem {
	return p.Hint(DidYouMean, words.Quote(meant)).Rename(p.At, wrong, meant)
}

// Rename offers to replace a name, if it is written within a span.
func (p *Problem) Rename(within Span, wrong, meant string) *Problem {
	at, found := within.find(wrong)
	if !found || strings.ContainsAny(meant, "\"\\\n") {
		return p
	}
	if at.File.Unquoted {
		return p.Replace(at, meant)
	}
	before, after := at.File.Text[:at.Start], at.File.Text[at.End:]
	if strings.Contains(meant, "'") && strings.HasSuffix(before, "'") && strings.HasPrefix(after, "'") {
		quote := `"` // an apostrophe would end the text too soon
		if strings.Count(before[strings.LastIndexByte(before, '\n')+1:], `"`)%2 == 1 {
			quote = `\"`
		}
		return p.Replace(Span{at.File, at.Start - 1, at.End + 1}, quote+meant+quote)
	}
	return p.Replace(at, meant)
}

// find narrows a span to the first place where a word stands whole.
func (s Span) find(word string) (_ Span, found bool) {
	text := s.Text()
	for from := 0; word != ""; {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		start, end := from+i, from+i+len(word)
		if !words.EndsInName(text[:start]) && !words.StartsInName(text[end:]) {
			return Span{s.File, s.Start + start, s.Start + end}, true
		}
		from = start + 1
	}
	return s, false
}
