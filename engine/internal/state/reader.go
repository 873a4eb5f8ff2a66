package state

import (
	"cmp"
	"math"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Reader evaluates the rules' expressions on a state. It keeps the first problem, so that its users test only once.
type Reader struct {
	*State
	Problem *diag.Problem
}

// Read calls a function with a reader, then frees the lists that its expressions built.
func (s *State) Read(read func(*Reader)) error {
	r, heap := &Reader{State: s}, len(s.Machine.Heap)
	read(r)
	s.Machine.Release(heap)
	if r.Problem != nil {
		return s.Failure(r.Problem)
	}
	return nil
}

// Word evaluates an expression about self. It is nil after a problem.
func (r *Reader) Word(e *model.Expr, self int64) int64 {
	word, problem := r.Program.Eval(r.Machine, e, self)
	if problem != nil {
		r.Problem, word = cmp.Or(r.Problem, problem), model.Nil
	}
	return word
}

// optional is Word for an expression that the rules need not give.
func (r *Reader) optional(e *model.Expr, self int64) int64 {
	if e == nil {
		return model.Nil
	}
	return r.Word(e, self)
}

func (r *Reader) items(list *model.Expr) []int64 {
	if word := r.Word(list, model.Nil); word != model.Nil {
		return r.Machine.Items(word)
	}
	return nil
}

// Number is Word for statistics: NaN stands for nil.
func (r *Reader) Number(e *model.Expr, self int64) float64 {
	switch word := r.Word(e, self); {
	case word == model.Nil:
		return math.NaN()
	case e.Type.Base == model.Float:
		return model.AsFloat(word)
	default:
		return float64(word)
	}
}

// Render fills in a template about self.
func (r *Reader) Render(template *model.Template, self int64) words.Text {
	text, problem := r.Program.Render(r.Machine, template, self)
	r.Problem = cmp.Or(r.Problem, problem)
	return text
}
