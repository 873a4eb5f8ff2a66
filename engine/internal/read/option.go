package read

import (
	"strings"

	"amrules/engine/internal/diag"
)

// Option makes a node of a value that came from a flag. It is shown as flag+value in messages.
func Option(key, flag, value string) *Node {
	file := &diag.File{Name: flag + value, Text: flag + value, Unquoted: true, Option: true}
	return &Node{
		Kind: String, Key: key, Text: value,
		At:    diag.Span{File: file, Start: len(flag), End: len(file.Text)},
		KeyAt: diag.Span{File: file, End: len(file.Text)},
	}
}

// IsOption tells a node that [Option] made.
func (n *Node) IsOption() bool {
	return n.Is(String) && !n.part && n.At.File != nil && n.At.File.Option && n.At.File.Unquoted
}

// ParseOption reads the value of a flag as if it followed a key in a TOML file.
func (n *Node) ParseOption() (*Node, *diag.Problem) {
	// The key is as long as the flag, so that positions hold once the flag's own text is put back.
	key := strings.Repeat("_", max(1, n.At.Start-1))
	file := &diag.File{Name: n.At.File.Name, Text: key + "=" + n.Text, Option: true}
	root, problem := Parse(file)
	file.Text = n.At.File.Text
	switch {
	case problem != nil:
		return nil, problem
	case len(root.Items) != 1:
		return nil, diag.Syntax.At(n.At, diag.OneEquals)
	}
	value, flag := root.Items[0], file.Text[:n.At.Start]
	value.Key = strings.TrimSuffix(flag[strings.IndexByte(flag, ' ')+1:], "=")
	value.KeyAt = n.KeyAt
	return value, nil
}
