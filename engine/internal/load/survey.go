package load

import (
	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/read"
)

// Survey layers and checks a file that may be full of errors, to find what is in sight at one of its values. If the
// files that it builds on cannot be found, it is checked alone.
func (r Recipe) Survey(top *read.Document, at diag.Span) (layer.Stack, check.Sight) {
	stack := layer.Load(r.library(), top, r.layering(), &diag.Report{})
	if include := top.Root.Get("include"); len(stack.Documents) == 0 && include != nil {
		without := &read.Document{Location: top.Location, Root: top.Root.Copy()}
		without.Root.Remove(without.Root.Get("include"))
		return r.Survey(without, at)
	}
	if len(stack.Documents) == 0 {
		stack = layer.Alone(top)
	}
	return stack, check.Survey(stack.Root, r.checking(top), at)
}
