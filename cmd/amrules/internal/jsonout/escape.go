package jsonout

import (
	"bytes"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
)

// escaper spells out the control characters that JSON allows as they are, since a terminal would obey some of them.
// Each write is a whole document.
type escaper struct{ out io.Writer }

func isRawControl(r rune) bool { return r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func (e escaper) Write(document []byte) (int, error) {
	if !bytes.ContainsFunc(document, isRawControl) {
		return e.out.Write(document)
	}
	var escaped []byte
	for _, r := range string(document) {
		if isRawControl(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	_, err := e.out.Write(escaped)
	return len(document), err
}
