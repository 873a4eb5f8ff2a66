package machine

import "amrules/engine/internal/model"

// Part is a value that went into an amount, with those that went into it. Once complete, it never changes.
type Part struct {
	Role  Role
	Expr  *model.Expr // nil unless it was worked out
	Word  int64
	Items []int64 // of a list, which the heap may have dropped by the time that it is told
	Of    int64   // the instance that it is about, or nil
	Count int64   // of the shares
	Parts []*Part
	Size  int // how many parts are below it, at any depth
}

// Role is how a value comes from its parts.
type Role uint8

// The roles.
const (
	WorkedOut Role = iota // by its expression
	Share                 // of its one part, a sum
	Shortfall             // what the payer could pay of its one part
	Total                 // of its parts, and of any that were too many to keep
)

// Add gives a value one more part, if that is not nil.
func (p *Part) Add(part *Part) *Part {
	if part != nil {
		p.Parts, p.Size = append(p.Parts, part), p.Size+1+part.Size
	}
	return p
}

// Remember gives an amount a number, by which a slot can refer to it.
func (m *Machine) Remember(amount *Part) int64 {
	m.Explained = append(m.Explained, amount)
	return int64(len(m.Explained))
}

// Recall gives the amount that a slot refers to, or nil if it holds 0.
func (m *Machine) Recall(slot int) *Part {
	if m.Mem[slot] == 0 {
		return nil
	}
	return m.Explained[m.Mem[slot]-1]
}
