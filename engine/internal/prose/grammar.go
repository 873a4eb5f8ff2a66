package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"amrules/engine/internal/words"
)

// This file holds the little grammar that sentences need: articles, plurals, French contractions and lists.

// phrase is some words that stand for a value, in both languages.
type phrase struct {
	words.Text
	feminine, plural bool
	grip             grip
}

// grip says how well a phrase holds together. One that grips less than its place requires goes between parentheses.
type grip int

const (
	whole   grip = iota // "the price of the cell"
	product             // "the price × the yield"
	phrasal             // "half of the price"
	sum                 // "the cash plus the holdings"
	loose               // "the rent, but no more than €100"
)

func (p phrase) within(most grip) words.Text {
	if p.grip > most {
		return words.Plain("({1})").With(p.Text)
	}
	return p.Text
}

func both(en, fr string) words.Text { return words.Text{En: en, Fr: fr} }

// contractions are those of a French word with the start of what follows it.
var contractions = []struct{ word, next, merged string }{
	{"de ", "le ", "du "}, {"de ", "les ", "des "}, {"de ", "un ", "d'un "}, {"de ", "une ", "d'une "},
	{"à ", "le ", "au "}, {"à ", "les ", "aux "}, {"si ", "il ", "s'il "}, {"que ", "il ", "qu'il "},
	{"que ", "un ", "qu'un "}, {"que ", "une ", "qu'une "}, {"que ", "au ", "qu'au "},
}

// contracted merges the last French word of one text with the first of the next, where the language asks for it.
func contracted(before, after string) (string, string) {
	for _, c := range contractions {
		if rest, found := strings.CutPrefix(after, c.next); found && strings.HasSuffix(" "+before, " "+c.word) {
			return strings.TrimSuffix(before, c.word) + c.merged, rest
		}
	}
	return before, after
}

// say fills the places of a pattern. It contracts only where a part meets the pattern, and never inside a part, which
// may be a user's own text.
func say(en, fr string, parts ...words.Text) words.Text {
	parts = slices.Clone(parts)
	for i := range parts {
		place := "{" + strconv.Itoa(i+1) + "}"
		if before, rest, found := strings.Cut(fr, place); found {
			before, parts[i].Fr = contracted(before, parts[i].Fr)
			fr = before + place + rest
		}
	}
	return both(en, fr).With(parts...)
}

// verb is a pattern whose first place is its subject. A word that agrees with it is written "singular|plural",
// with _ for a space in the plural.
type verb words.Text

func (v verb) of(subject phrase, others ...words.Text) words.Text {
	agree := func(pattern string) string {
		parts := strings.Fields(pattern)
		for i, part := range parts {
			if one, several, found := strings.Cut(part, "|"); found && subject.plural {
				parts[i] = strings.ReplaceAll(several, "_", " ")
			} else {
				parts[i] = one
			}
		}
		return strings.Join(parts, " ")
	}
	return say(agree(v.En), agree(v.Fr), append([]words.Text{subject.within(sum)}, others...)...)
}

// noun is the name of a sort of thing, without its article.
type noun struct {
	bare             words.Text
	feminine, plural bool
	// quoted is for a label, whose gender is not known. It stands between quotation marks, with no article.
	quoted bool
}

// nounOf reads a name with its article, such as "une case" or "les investissements". Without an article, the label is
// quoted instead.
func nounOf(written, label words.Text) noun {
	bare, article := words.WithoutArticle(written)
	n := noun{
		bare: bare, quoted: article == "",
		feminine: article == "une" || article == "la", plural: article == "des" || article == "les",
	}
	if written.En == "" || strings.HasPrefix(written.En, `"`) { // an entity without a noun has its name in quotes
		n.bare = label
	}
	return n
}

func startsWithVowel(word string) bool {
	first, _ := utf8.DecodeRuneInString(words.Fold(word))
	return strings.ContainsRune("aeiouyh", first)
}

func quote(text words.Text) words.Text { return both("“{1}”", "« {1} »").With(text) }

// determined puts a word before the noun. The French ones are for a masculine, a feminine, a vowel and a plural.
func (n noun) determined(en string, fr ...string) phrase {
	french := fr[0]
	switch {
	case n.quoted:
		return phrase{Text: words.Text{En: en + quote(n.bare).En, Fr: fr[4] + quote(n.bare).Fr}}
	case n.plural:
		french = fr[3]
	case startsWithVowel(n.bare.Fr):
		french = fr[2]
	case n.feminine:
		french = fr[1]
	}
	return phrase{Text: both(en+n.bare.En, french+n.bare.Fr), feminine: n.feminine, plural: n.plural}
}

func (n noun) the() phrase { return n.determined("the ", "le ", "la ", "l'", "les ", "") }
func (n noun) each() phrase {
	return n.determined("each ", "chaque ", "chaque ", "chaque ", "chaque ", "chaque ")
}

// possessed gives "their cash" for a person, and "its price" for a thing.
func (n noun) possessed(byPerson bool) phrase {
	english := "its "
	if byPerson {
		english = "their "
	}
	return n.determined(english, "son ", "sa ", "son ", "ses ", "son ")
}

func (n noun) one() phrase {
	if n.feminine {
		return n.determined("one ", "une ", "une ", "une ", "une ", "un ")
	}
	return n.determined("one ", "un ", "un ", "un ", "un ", "un ")
}

// all gives "the cells". Only the first French word takes the mark of the plural, as in "les cartes de destination".
func (n noun) all() phrase {
	first, rest, _ := strings.Cut(n.bare.Fr, " ")
	if !strings.HasSuffix(first, "s") && !strings.HasSuffix(first, "x") {
		first += "s"
	}
	n.bare, n.plural = both(n.bare.En+"s", strings.TrimSpace(first+" "+rest)), true
	all := n.determined("the ", "", "", "", "les ", "les ")
	all.plural = true
	return all
}

// relative makes "whose cash is…" of "their cash is…". It gives false for a clause that starts in any other way.
func relative(clause words.Text) (words.Text, bool) {
	owner, english, _ := strings.Cut(clause.En, " ")
	possessive, french, _ := strings.Cut(clause.Fr, " ")
	article, isPossessive := map[string]string{"son": "le ", "sa": "la ", "ses": "les "}[possessive]
	switch {
	case !isPossessive || owner != "their" && owner != "its":
		return clause, false
	case strings.HasPrefix(french, "«"):
		article = ""
	case possessive == "son" && startsWithVowel(french):
		article = "l'"
	}
	return both("whose "+english, "dont "+article+french), true
}

var (
	and = both(" and ", " et ")
	or  = both(" or ", " ou ")
)

// enumerate gives "a, b and c".
func enumerate(items []words.Text, last words.Text) (all words.Text) {
	for i, item := range items {
		separator := words.Plain(", ")
		if i == 0 {
			separator = words.Text{}
		} else if i == len(items)-1 {
			separator = last
		}
		all = both(all.En+separator.En+item.En, all.Fr+separator.Fr+item.Fr)
	}
	return all
}

// joined puts a separator between the parts that are not empty.
func joined(separator words.Text, parts ...words.Text) (all words.Text) {
	for _, part := range parts {
		if all == (words.Text{}) {
			all = part
		} else if part != (words.Text{}) {
			all = both(all.En+separator.En+part.En, all.Fr+separator.Fr+part.Fr)
		}
	}
	return all
}

var comma = words.Plain(", ")

func capitalized(text words.Text) words.Text {
	capital := func(s string) string {
		first, size := utf8.DecodeRuneInString(s)
		return strings.Repeat(string(unicode.ToUpper(first)), min(size, 1)) + s[size:]
	}
	return both(capital(text.En), capital(text.Fr))
}
