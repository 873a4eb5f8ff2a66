package batch

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	bareWord    = regexp.MustCompile(`^[\pL\d_=,./:+-]+$`)
	specialSign = regexp.MustCompile("[\"$`\\\\!]")
)

// ShellWord quotes a word if it must be: with double quotes, which every shell has, where they are enough.
func ShellWord(word string) string {
	switch {
	case bareWord.MatchString(word):
		return word
	case strings.ContainsFunc(word, unicode.IsControl):
		// Control characters are escaped, so that showing the command cannot control a terminal.
		spelt := strconv.Quote(word)
		return "$'" + strings.ReplaceAll(spelt[1:len(spelt)-1], "'", `\'`) + "'"
	case !specialSign.MatchString(word):
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
