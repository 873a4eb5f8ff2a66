package validate

import (
	"context"

	"amrules/engine"
)

// These methods answer an editor's questions about a place in a file. Lines and columns count from 1, and columns count
// characters. The file is given by its path, and may be half-typed.

// Complete lists the keys, the names or the values that can be written at a place. The likeliest come first, and it is
// for the caller to match them with the letters already typed. Its only error is that of ctx.
func (c Checker) Complete(ctx context.Context, file string, line, column int) ([]engine.Symbol, error) {
	return engine.Inspector{Files: c.Files}.Complete(ctx, file, line, column)
}

// Lookup tells what the word at a place means and where it is declared, or gives nil. Its only error is that of ctx.
func (c Checker) Lookup(ctx context.Context, file string, line, column int) (*engine.Symbol, error) {
	return engine.Inspector{Files: c.Files}.Lookup(ctx, file, line, column)
}

// RuleAt gives, in plain words, the rule that a place is part of. It gives nil elsewhere, and for a file that has an
// error. Its only error is that of ctx.
func (c Checker) RuleAt(ctx context.Context, file string, line, column int) (*engine.PlainRule, error) {
	return engine.Inspector{Files: c.Files}.RuleAt(ctx, file, line, column)
}
