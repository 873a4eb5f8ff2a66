package engine

// The public types are declared in this package, not aliased, so that their documentation is here and nothing internal
// becomes a promise by accident. A function named publicX, beside each type, makes one from its internal counterpart.

// convert maps a slice. A nil one stays nil, and an empty one empty, since JSON tells them apart.
func convert[From, To any](items []From, f func(From) To) []To {
	if items == nil {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = f(item)
	}
	return converted
}
