package engine

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
)

// look is one inspection of a match between steps. It keeps the first problem, so that its users need test only once.
type look struct {
	*Match
	problem *diag.Problem
}

func (l *look) word(e *model.Expr, self int64) int64 {
	word, problem := l.program.Eval(l.machine, e, self)
	if problem != nil {
		l.problem, word = cmp.Or(l.problem, problem), model.Nil
	}
	return word
}

// optional is word for an expression that the rules need not give.
func (l *look) optional(e *model.Expr, self int64) int64 {
	if e == nil {
		return model.Nil
	}
	return l.word(e, self)
}

func (l *look) items(list *model.Expr) []int64 {
	if word := l.word(list, model.Nil); word != model.Nil {
		return l.machine.Items(word)
	}
	return nil
}

func (l *look) eval(e *model.Expr, self int64) Value { return l.value(l.word(e, self), e.Type) }

func (l *look) render(template *model.Template, self int64) Text {
	text, problem := l.program.Render(l.machine, template, self)
	l.problem = cmp.Or(l.problem, problem)
	return Text(text)
}

// inspect runs a look, then frees the lists that it built.
func (m *Match) inspect(do func(*look)) error {
	l, heap := &look{Match: m}, len(m.machine.Heap)
	do(l)
	m.machine.Release(heap)
	if l.problem != nil {
		return m.failure(l.problem)
	}
	return nil
}
