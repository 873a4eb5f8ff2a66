package prose_test

import (
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

const parent = "extends = 'capitaliste'\nmax_rounds = 40\n"

func text(lines []engine.PlainLine, language engine.Language) string {
	var all []string
	for _, line := range lines {
		all = append(all, strings.Repeat("- ", line.Depth)+line.Text.In(language))
	}
	return strings.Join(all, "\n")
}

// said gives the words of the last rule that mine.toml says something of. The pairs are more files.
func said(t *testing.T, profile string, language engine.Language, others ...string) (words string) {
	t.Helper()
	path := enginetest.Write(t, append([]string{"mine.toml", profile}, others...)...)
	for _, rule := range enginetest.Load(t, path, engine.Options{}).PlainRules() {
		if rule.File == path {
			words = text(rule.Lines, language)
		}
	}
	return words
}

func event(keys string) string { return "events = [{ " + keys + " }]" }

func TestSentences(t *testing.T) {
	const gift = `steps = [{ each = "p in players", pay = 5, from = "state", to = "p" }]`
	for _, c := range []struct{ rule, en, fr string }{
		{
			event(`when = "round >= 10", params = { yield_scale = "inherited / 2" }`),
			"From round 10, the level of rents falls by half.",
			"À partir de la manche 10, le niveau des loyers baisse de moitié.",
		},
		{
			event(`when = "round >= 10", steps = [{ set = "yield_scale", to = "yield_scale / 2" }]`),
			"From round 10, at the start of each round, the level of rents falls by half.\n" +
				"This compounds: each time, it starts from the value that it left the time before.",
			"À partir de la manche 10, au début de chaque manche, le niveau des loyers baisse de moitié.\n" +
				"Cet effet se cumule : à chaque fois, il repart de la valeur qu'il a laissée la fois précédente.",
		},
		{
			event(`when = "round == 10", steps = [{ set = "yield_scale", to = "yield_scale * 1.1" }]`),
			"In round 10, at the start of the round, the level of rents rises by 10%.",
			"À la manche 10, en début de manche, le niveau des loyers augmente de 10 %.",
		},
		{
			event(`when = "round >= 20", steps = [{ each = "p in players", pay = "max(0, p.equity - 10_000) * 5 / 100", from = "p", to = "state" }]`),
			"From round 20, at the start of each round, each player pays the State 5% of the part of their equity above €10,000.",
			"À partir de la manche 20, au début de chaque manche, chaque joueur verse à l'État 5 % de la part de son patrimoine au-delà de 10 000 €.",
		},
		{
			event(`steps = [{ each = "p in players", when = "p.cash > 500", pay = "(p.cash - 500) * 2.5 / 100", from = "p", to = "state" }]`),
			"At the start of each round, each player pays the State 2.5% of the part of their cash above €500.",
			"Au début de chaque manche, chaque joueur verse à l'État 2,5 % de la part de son liquide au-delà de 500 €.",
		},
		{
			event(`on = "round_end", when = "round % 5 == 0", steps = [{ each = "p in players", when = "p.cash < 100", pay = "1 500 €", from = "state", to = "p", for = "subsidy" }]`),
			"Every 5 rounds (rounds 5, 10, 15…), at the end of the round, the State pays €1,500 to each player whose cash is less than €100 (subsidy).",
			"Toutes les 5 manches (manches 5, 10, 15…), en fin de manche, l'État verse 1 500 € à chaque joueur dont le liquide n'atteint pas 100 € (subvention).",
		},
		{
			event(`when = "round in 8..15", formulas = { rent = "cell.name in ['Bank', 'Corner Shop'] ? 0 : inherited" }`),
			"From round 8 to round 15, if the cell is “Corner Shop” or “Bank”, the rent is €0.",
			"De la manche 8 à la manche 15, si la case est « Épicerie » ou « Banque », le loyer vaut 0 €.",
		},
		{
			event(`on = "land", when = "cell.kind == 'tax' && 500 <= player.holdings", steps = [{ pay = "player.cash / 2", from = "player", to = "lowest(players, .equity)" }]`),
			"When a player has landed on a cell, if the kind of the cell is “tax” and the holdings of the player are at least €500, the player pays the player whose equity is the lowest half of their cash.",
			"Quand un joueur s'est arrêté sur une case, si le type de la case est « impôt » et les investissements du joueur atteignent au moins 500 €, le joueur verse au joueur dont le patrimoine est le plus bas la moitié de son liquide.",
		},
		{
			event(`when = "round < 3 || round > 38", ` + gift),
			"Until round 2 and from round 39, at the start of each round, the State pays €5 to each player.",
			"Jusqu'à la manche 2 et à partir de la manche 39, au début de chaque manche, l'État verse 5 € à chaque joueur.",
		},
		{
			event(`when = "round >= 8", steps = [{ when = "round == 8", set = "tax_scale", to = "tax_scale * 2" }, { pay = 5, from = "state", among = "players" }]`),
			"In round 8, at the start of the round, the level of taxes doubles.\n" +
				"From round 8, at the start of each round, the State shares €5 equally among the players still in the game.",
			"À la manche 8, en début de manche, le niveau des impôts double.\n" +
				"À partir de la manche 8, au début de chaque manche, l'État partage 5 € à parts égales entre les joueurs encore en jeu.",
		},
		{
			"variables.done = { type = 'bool', start = false }\n" +
				event(`on = "out", steps = [{ when = "!done", set = "tax_scale", to = "tax_scale * 2" }, { set = "done", to = true }]`),
			"When a player goes out, the first time only, the level of taxes doubles.",
			"Quand un joueur est éliminé, la première fois seulement, le niveau des impôts double.",
		},
		{
			`formulas.rent = "cell.owner == nil ? 0 : cell.price * max(0, player.cash - 5) * 10 / 24"`,
			"If the cell has no owner, the rent is €0.\n" +
				"Otherwise, the rent is the price of the cell × (the part of the cash of the player above €5) × 10 ÷ 24.",
			"Si la case n'a aucun propriétaire, le loyer vaut 0 €.\n" +
				"Sinon, le loyer vaut le prix de la case × (la part du liquide du joueur au-delà de 5 €) × 10 ÷ 24.",
		},
		{
			event(`steps = [{ each = "p in players", when = "p.cash > 1 && !(p.seat == 2 && p.equity > 9)", pay = "round(p.cash / 1_000) * 10", from = "p", to = "state" }]`),
			"At the start of each round, each player whose cash is more than €1 and for which (the seat number of that player is not 2 or the equity of that player is no more than €9) pays the State (0.1% of their cash, rounded) × 10.",
			"Au début de chaque manche, chaque joueur dont le liquide dépasse 1 € et pour lequel (le numéro de place de ce joueur ne vaut pas 2 ou le patrimoine de ce joueur ne dépasse pas 9 €) verse à l'État (l'arrondi de 0,1 % de son liquide) × 10.",
		},
		{event(`when = "round > 40", ` + gift), "This rule never applies.", "Cette règle ne s'applique jamais."},
		{event(`when = "tax_floor > 0", ` + gift), "This rule never applies.", "Cette règle ne s'applique jamais."},
		{
			event(`on = "setup", when = "round == 0", ` + gift),
			"Before the first round, the State pays €5 to each player.",
			"Avant la première manche, l'État verse 5 € à chaque joueur.",
		},
		{
			event(`when = "round == 2", steps = [{ roll = 6, as = "die" }, { when = "die > 4", pay = "100 * die", from = "state", among = "players", else = [{ say = "de le <b>" }] }]`),
			"In round 2, at the start of the round:\n- Roll a die of 6 sides.\n" +
				"- If the result is more than 4, the State shares equally among the players still in the game the result × 100.\n" +
				"- Otherwise, announce: “De le <b>”.",
			"À la manche 2, en début de manche :\n- On lance un dé à 6 faces.\n" +
				"- Si le résultat dépasse 4, l'État partage à parts égales entre les joueurs encore en jeu le résultat × 100.\n" +
				"- Sinon, on annonce : « De le <b> ».",
		},
		{
			`formulas.rent = "round > 10 ? min(inherited, 300) : inherited"`,
			"The rent is the price of the cell × the yield of the cell × 6.\nFrom round 11, the rent cannot be more than €300.",
			"Le loyer vaut le prix de la case × le rendement de la case × 6.\nÀ partir de la manche 11, le loyer ne peut pas dépasser 300 €.",
		},
		{
			`formulas.may_buy = "inherited && len(player.investments) < 3"`,
			"A player may buy any investment that nobody owns.\nIf the number of investments of the player is at least 3, the right to buy does not apply.",
			"Un joueur peut acheter tout investissement qui n'est à personne.\nSi le nombre d'investissements du joueur atteint au moins 3, le droit d'acheter ne s'applique pas.",
		},
		{
			`ends.rich = { when = "any(players, .cash > 1e5)", winners = "highest(players, .cash)" }`,
			"The game ends after a round if there is at least one player whose cash is more than €100,000.\nThe player whose cash is the highest then wins.",
			"La partie se termine à la fin d'une manche s'il y a au moins un joueur dont le liquide dépasse 100 000 €.\nLe joueur dont le liquide est le plus haut l'emporte alors.",
		},
		{
			`strategies.shy = { buy = { chance = "30" }, sell = { lowest = "cell.yield" } }`,
			"“Buy an investment?” Yes, with a chance of 30%.\n“Which investment do you give up?” The cell whose yield is the lowest.",
			"« Acheter un investissement ? » Oui, avec une probabilité de 30 %.\n« Quel investissement cédez-vous ? » La case dont le rendement est le plus bas.",
		},
		{
			"entities.player.fields.debt = { type = 'money', start = 0, noun = { en = 'the debt', fr = 'la dette' } }\n" +
				event(`on = "turn_end", steps = [{ pay = "player.debt * 2 / 100", from = "player", to = "state" }]`),
			"At the end of a player's turn, the player pays the State 2% of their debt.",
			"À la fin du tour d'un joueur, le joueur verse à l'État 2 % de sa dette.",
		},
		{
			event(`explain = [{ en = "All get {start_cash}.", fr = "Chacun reçoit {start_cash}." }, { when = "false", say = "No." }], ` + gift),
			"All get €25,000.", "Chacun reçoit 25 000 €.",
		},
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			for language, want := range map[engine.Language]string{engine.English: c.en, engine.French: c.fr} {
				if got := said(t, parent+c.rule, language); got != want {
					t.Errorf("%s\n got: %s\nwant: %s", c.rule, got, want)
				}
			}
		})
	}
}

func TestAnAuthorsSentenceDoesNotOutliveItsRule(t *testing.T) {
	const base = parent + `[[events]]
name = "gift"
when = "round == 2"
explain = "A gift in round 2."
steps = [{ pay = 5, from = "state", to = "seats[0]" }]`
	for amendment, want := range map[string]string{
		`when = "round == 3"`:                             "In round 3, at the start of the round, the State pays",
		`when = "round == 3", explain = "It comes late."`: "It comes late.",
	} {
		got := said(t, "extends = 'base.toml'\n"+event(`name = "gift", `+amendment), engine.English, "base.toml", base)
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s gives: %s", amendment, got)
		}
	}
}

func TestFormulasThatCallEachOtherGiveABoundedSentence(t *testing.T) {
	var profile strings.Builder
	profile.WriteString(parent + "[formulas]\nf = { takes = ['n: int'], type = 'int', is = 'n < 1 ? 0 : f(n - 1)' }\ng = { takes = ['n: int'], is = 'f(n)' }\n")
	last := "g"
	for range 14 {
		profile.WriteString(last + "h = { takes = ['x: number'], is = '" + map[bool]string{true: "", false: last[1:] + "h"}[last == "g"] + "(x * x / x)' }\n")
		profile.WriteString(last + "g = { takes = ['n: int'], is = '" + last + "(n + round) + " + last + "(n * n)' }\n")
		last += "g"
	}
	if got := said(t, profile.String(), engine.French); got == "" || len(got) > 100_000 {
		t.Errorf("the sentence has %d bytes", len(got))
	}
}
