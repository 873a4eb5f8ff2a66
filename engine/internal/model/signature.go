package model

// Signature is how a plain function is called: with a fixed number of arguments, each of which is an ordinary value.
// The checker needs nothing more to type a call.
type Signature struct {
	Params []Param
	// Result gives the type of a call from that of its first argument.
	Result func(first Type) Type
}

// Param is a parameter of a plain function. Its argument is converted to Type.
type Param struct {
	Name string
	Type Type
}

// As the type of a [Param], these accept several types, and convert nothing.
var (
	AnyNumber = Type{Base: Float, Unit: anyUnit}
	AnyList   = Type{Base: List}
)

// anyUnit is no unit that a value can have.
const anyUnit = ^Unit(0)

var aList = Param{"list", AnyList}

func takes(params ...Param) Signature { return Signature{Params: params} }

func (s Signature) gives(result func(first Type) Type) *Signature {
	s.Result = result
	return &s
}

func likeFirst(first Type) Type { return first }

func always(result Type) func(Type) Type { return func(Type) Type { return result } }
