package batch

import (
	"regexp"
	"strings"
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
	case !specialSign.MatchString(word):
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
