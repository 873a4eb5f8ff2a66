package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/parser/lexer"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file warns of what is valid, but would silently not do what its writer meant.

// warnShadowing warns of a name that refers to a parameter of a formula or of a moment, and so shadows a param or a
// variable of the same name.
func (c *checker) warnShadowing(name string, local *model.Expr, at diag.Span) {
	global := c.globals[name]
	shadows := global != nil && global.Op == model.Read && c.settable[global.Var]
	if shadows && local.Op == model.Read && local.At.File != at.File {
		c.report.Warn(diag.HiddenParam.At(at, words.Quote(name)))
	}
}

// noteComparedName notes the literals that the name of an instance is compared with, for warnUnknownNames to check.
func (c *checker) noteComparedName(field, other *model.Expr) {
	isName := field.Op == model.Field && field.Var == field.Var.Entity.Title
	if !isName || field.Var.Entity.All == nil || field.Var.Written {
		return
	}
	for _, literal := range slices.Concat([]*model.Expr{other}, other.Args) {
		isText := literal.Op == model.Const && literal.Type.Base == model.Text && literal.Word != 0
		if isText && (literal == other || other.Op == model.MakeList) {
			name := c.game.Texts.Text(literal.Word).En
			_, isRemoved := c.entityOf(field.Holder().Type).removed[words.Fold(name)]
			if c.rowsMayBeMissing && isRemoved {
				continue
			}
			c.namesCompared = append(c.namesCompared, model.Given{Field: field.Var, Value: literal})
		}
	}
}

// warnUnknownNames warns of a comparison with a name that nothing on the board has.
func (c *checker) warnUnknownNames() {
	for _, compared := range c.namesCompared {
		e := c.entities[compared.Field.Entity.Name]
		c.rowsCalled(e)
		known := slices.Clone(e.titles)
		for _, patch := range c.game.Patches {
			if title := (&model.Row{Given: patch.Given}).Value(e.Title); title != nil {
				known = append(known, c.game.Texts.Text(title.Word).En, c.game.Texts.Text(title.Word).Fr)
			}
		}
		if name := c.game.Texts.Text(compared.Value.Word).En; !slices.Contains(known, name) {
			c.report.Warn(diag.NobodyCalled.At(compared.Value.At, e.Noun, words.Quote(name)).SuggestNear(name, known))
		}
	}
}

// warnLookalikes warns of a table that nothing uses and whose name is nearly another's. It was meant to amend that
// one, and declares something new instead.
func (c *checker) warnLookalikes() {
	mentioned := map[string]bool{}
	for n := range c.root.Walk() {
		if n.Is(read.String) && slices.Contains([]string{"end", "strategy", "kind", "for", "name"}, n.Key) {
			mentioned[n.Text] = true
		}
	}
	for _, group := range c.options.Players {
		mentioned[group.Name] = true
	}
	for _, section := range []string{"ends", "strategies", "kinds", "payments"} {
		table := c.root.Get(section)
		for _, n := range c.entries(table) {
			when := n.Get("when")
			hasEffect := when != nil && (!when.Is(read.Bool) || when.Bool || when.Earlier != nil)
			if mentioned[n.Key] || hasEffect || n.KeyAt.File != c.root.At.File {
				continue
			}
			var others []string
			for _, other := range table.Items {
				if other.KeyAt.File != n.KeyAt.File {
					others = append(others, other.Key)
				}
			}
			if nearest, found := words.Nearest(n.Key, others); found {
				problem := diag.Lookalike.At(n.KeyAt, words.Quote(n.Key))
				c.report.Warn(problem.Means(n.Key, nearest))
			}
		}
	}
}

// checkParamTiming finds params that are expected to follow the game, though they count only before it starts.
func (c *checker) checkParamTiming(inPlay, atStart *model.Reads) {
	for _, param := range c.game.Params {
		own := model.NewReads()
		own.Expr(param.Start)
		if own.Vars[c.game.Clock.Round] {
			c.report.Warn(diag.ParamReadsRound.At(param.Start.At, words.Quote(param.Name)))
		}
		if at, changed := c.changedAt[param]; changed && atStart.Vars[param] && !inPlay.Vars[param] {
			c.fail(diag.SetTooLate.At(at, words.Quote(param.Name)))
		}
	}
}

// warnUnaskedDecisions warns of a decision that is never asked, and whose answers have therefore not been checked.
func (c *checker) warnUnaskedDecisions() {
	for _, n := range c.entries(c.root.Get("decisions")) {
		if !c.decisions[n.Key].asked {
			c.report.Warn(diag.NeverAsked.At(n.KeyAt, words.Quote(n.Key), words.Plain(n.Key)))
		}
	}
}

// ignoreWarnings silences the warnings whose codes the files list.
func (c *checker) ignoreWarnings() {
	for _, code := range c.items(c.root.Get("ignore")) {
		c.report.Ignore(c.oneOf(code, diag.WarningCodes...))
	}
}

// warnBareFraction warns of a percentage such as 0.25, written without its sign.
func (c *checker) warnBareFraction(e *model.Expr, figure words.Figure) {
	if x := model.AsFloat(e.Word); e.Type.Unit == model.Percent && figure.Symbol == "" && x > 0 && x < 1 {
		hundredfold := strconv.FormatFloat(100*x, 'g', 12, 64)
		c.report.Warn(diag.Fraction.At(e.At, words.Plain(figure.Digits), words.Plain(hundredfold)).Rewrite(hundredfold))
	}
}

// warnUnscaledPercent warns of money multiplied by a percentage, in an expression that nowhere divides by a hundred.
func (t typer) warnUnscaledPercent(op model.Op, a, b *model.Expr, at diag.Span) {
	scales := func(token lexer.Token) bool { return slices.Contains([]string{"/", "div", "100", "0.01"}, token.Value) }
	mixed := min(a.Type.Unit, b.Type.Unit) == model.Money && max(a.Type.Unit, b.Type.Unit) == model.Percent
	if op == model.Mul && mixed && !slices.ContainsFunc(t.source.tokens, scales) {
		problem := diag.MissingHundred.At(at)
		if !strings.ContainsAny(at.Text(), `()"`) { // the span of a product leaves out its brackets
			problem.Rewrite(at.Text() + " / 100")
		}
		t.report.Warn(problem)
	}
}
