package workspace

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

// encode gives the bytes of a text that replaces a file, with that file's line endings. TOML is always in UTF-8. A
// table keeps its encoding if that can hold the text, so that the spreadsheet which wrote it still reads it.
func encode(name, contents string, old []byte) []byte {
	if bytes.Contains(bytes.ReplaceAll(old, []byte{0}, nil), []byte("\r\n")) { // the zeros are those of UTF-16
		contents = strings.ReplaceAll(contents, "\n", "\r\n")
	}
	if !isTable(name) {
		return []byte(contents)
	}
	data, err := tableEncoding(contents, old).NewEncoder().Bytes([]byte(contents))
	if err != nil {
		return []byte(byteOrderMark + contents)
	}
	return data
}

func tableEncoding(contents string, old []byte) encoding.Encoding {
	startsWith := func(mark string) bool { return bytes.HasPrefix(old, []byte(mark)) }
	switch zero := bytes.IndexByte(old[:min(2, len(old))], 0); {
	case startsWith("\xff\xfe"), zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case startsWith("\xfe\xff"), zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case startsWith(byteOrderMark):
		return unicode.UTF8BOM
	case !utf8.Valid(old):
		return charmap.Windows1252
	case isASCII(string(old)) && !isASCII(contents): // without the mark, Excel would misread the first accents
		return unicode.UTF8BOM
	}
	return unicode.UTF8
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
