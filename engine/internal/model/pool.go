package model

// Pool is the room of an entity whose instances are created and deleted in play. It has a record for each instance
// that may exist at once, and the record of a deleted one is used again.
//
// So an address does not tell an instance from an earlier one. The word of a created instance is a handle: its address
// in the low half, and its index plus one in the high half. Indexes count up, and are never used again. An instance
// that a row gives has the bare address, like that of any other entity.
type Pool struct {
	Capacity int
	// Occupant is a field. It holds the word of the instance that lives in the record or, if there is none, the
	// address of the next free record, or nil. An instance therefore exists as long as its Occupant is itself.
	// It is the one field that can be read in a deleted instance.
	Occupant *Var
	// These are globals.
	FirstFree *Var // the address of a free record, or nil if the pool is full
	NextIndex *Var
}

// HandleUnit is the weight of the high half of a handle.
const HandleUnit = 1 << 32

// Handle is the word of a created instance.
func Handle(address, index int64) int64 { return (index+1)*HandleUnit + address }

// Address is where the record of any instance is.
func Address(instance int64) int64 { return int64(uint32(instance)) }

// IsPooled tells the type of an instance that may be deleted.
func (t Type) IsPooled() bool { return t.Base == Ref && t.Entity.Pool != nil }

// Live is an instance of the pool, which must not have been deleted.
func (p *Pool) Live(instance *Expr) *Expr {
	if instance.Op == Live {
		return instance
	}
	e := NewExpr(Live, instance.Type, instance.At, instance)
	e.Var = p.Occupant
	return e
}
