package builder

import (
	"cmp"
	"slices"
	"strings"

	"amrules/engine"
)

// Payment is an effect that moves money.
type Payment struct {
	From, To Party
	Shared   bool   // the amount is for all those who are paid, and not for each
	Mode     string // fixedSum or percentage
	Amount   string // the sum, or the rate
	// Base is what a percentage is taken of: a figure of the game, or ofPayer or ofPayee and one of a player.
	Base   string
	Above  string // the part of Base that does not count
	Capped bool   // the payer gives no more than they hold
	// Language is that of the names which the steps give to players, and which the rule's sentences then show.
	Language engine.Language
}

const (
	fixedSum, percentage = "sum", "percent"
	ofPayer, ofPayee     = ":payer", ":payee"
	loopPlayer           = "p" // each in turn
)

// letNames are for the players that a step picks. Those who share what several players pay are under `those`.
var letNames = map[string]engine.Text{
	richest: {En: "richest", Fr: "le_plus_riche"},
	poorest: {En: "poorest", Fr: "le_plus_pauvre"},
	those:   {En: "recipients", Fr: "destinataires"},
}

func (p Payment) isShared() bool { return p.To.isSeveral() && (p.Shared || p.From.isSeveral()) }

// names gives what the steps call the payer and the payee. A shared payment has no single payee.
func (p Payment) names() (payer, payee string) {
	name := func(party Party) string {
		if party.isSeveral() {
			return loopPlayer
		}
		return cmp.Or(letNames[party.Pick].In(p.Language), party.Pick)
	}
	if p.isShared() {
		return name(p.From), ""
	}
	return name(p.From), name(p.To)
}

// isChosenPlayer tells a party that the rule itself picks among the players.
func (p Party) isChosenPlayer() bool { return strings.HasPrefix(p.Pick, ":") }

func (b *Builder) isPlayer(moment string, p Party) bool {
	return p.isChosenPlayer() || p.Pick != "" && partOf(b.moment(moment), p.Pick).Type == b.Player.Name
}

// bases lists the amounts that a percentage can be taken of.
func (b *Builder) bases(moment string, p Payment) (figures []figure) {
	if p.From.isChosenPlayer() {
		figures = b.heldBy(ofPayer, ofWhoPays, b.playerFigures)
	}
	if p.To.isChosenPlayer() && !p.isShared() {
		figures = append(figures, b.heldBy(ofPayee, ofWhoIsPaid, b.playerFigures)...)
	}
	return only(append(figures, b.figuresAt(moment)...), func(f figure) bool { return f.Type == "money" })
}

// means is the payer's balance, or "" if it is unknown or sets no limit.
func (b *Builder) means(moment string, p Payment) string {
	account := partOf(engine.Term{Parts: b.Singles}, p.From.Pick)
	if b.isPlayer(moment, p.From) {
		account = b.Player
	}
	if !hasAccount(account) || account.Unlimited {
		return ""
	}
	payer, _ := p.names()
	return payer + "." + account.Balance
}

func (f *filler) payment(path string, p *Payment) {
	moment := f.rule.Moment
	accounts := f.accountsAt(moment)
	p.Language = cmp.Or(p.Language, f.language)
	f.menu(path+".from", f.say(whoPays), &p.From.Pick, accounts, "")
	f.partyDetails(path+".from", &p.From)
	f.menu(path+".to", f.say(whoIsPaid), &p.To.Pick, accounts, "")
	f.partyDetails(path+".to", &p.To)
	switch {
	case p.To.isSeveral() && p.From.isSeveral():
		f.note(f.say(alwaysShared))
	case p.To.isSeveral():
		f.row()
		p.Shared = f.tick(path+".shared", f.say(shareIt), p.Shared)
	case p.From.Pick == p.To.Pick && p.From.Pick != "":
		f.refuse(f.say(paysItself))
	}

	f.row()
	modes, bases := []Choice{f.choice(fixedSum, aFixedSum)}, f.bases(moment, *p)
	if len(bases) > 0 {
		modes = append(modes, f.choice(percentage, aPercentage))
	}
	if f.menu(path+".mode", f.say(amountMode), &p.Mode, modes, fixedSum) {
		p.Amount = ""
	}
	if money := f.scaleOf("money"); p.Mode == fixedSum {
		f.number(path+".amount", f.say(sumLabel), &p.Amount, money.above0())
	} else {
		money.min = 0
		f.number(path+".amount", f.say(rateLabel), &p.Amount, f.scaleOf("percent").above0())
		f.row()
		f.menu(path+".base", f.say(baseLabel), &p.Base, menuOf(bases), ofPayer+f.wealth)
		f.number(path+".above", f.say(aboveLabel), &p.Above, money.optional(zeroWord))
	}

	f.row()
	if f.means(moment, *p) != "" {
		p.Capped = f.tick(path+".capped", f.say(capIt), p.Capped)
	}
}

func (p Payment) base() string {
	payer, payee := p.names()
	return strings.NewReplacer(ofPayer, payer, ofPayee, payee).Replace(p.Base)
}

func share(base, above, rate string) string {
	if above != "0" {
		base = "(" + base + " - " + above + ")"
	}
	return base + " * " + rate + " / 100"
}

// selfTest keeps a player from paying themselves, when the other party is several.
func (b *Builder) selfTest(moment string, p Payment) []string {
	payer, payee := p.names()
	switch {
	case payer == loopPlayer && payee != "" && b.isPlayer(moment, p.To):
		return []string{loopPlayer + " != " + payee}
	case payee == loopPlayer && b.isPlayer(moment, p.From):
		return []string{loopPlayer + " != " + payer}
	}
	return nil
}

// writePayment first names the players whom payments could make richer or poorer, so that they are chosen only once.
func (b *Builder) writePayment(moment string, p Payment) (steps []Step) {
	payer, payee := p.names()
	step, players := Step{"from": payer, "to": payee}, b.playerFigures
	var tests []string
	for _, side := range []struct {
		Party
		name string
	}{{p.From, payer}, {p.To, payee}} {
		if finder := extremes[side.Pick]; finder != "" {
			steps = append(steps, Step{"let": side.name, "be": finder + "(players, " + side.By + ")"})
		}
		if side.name == loopPlayer {
			step["each"], tests = loopPlayer+" in players", b.writeConditions(loopPlayer, side.conditions(), players)
		}
	}
	if p.isShared() {
		delete(step, "to")
		step["among"] = "players"
		if filter := b.writeConditions("", p.To.conditions(), players); filter != nil {
			step["among"] = "filter(players, " + strings.Join(filter, and) + ")"
		}
		if p.From.isSeveral() && step["among"] != "players" {
			recipients := letNames[those].In(p.Language)
			steps = append(steps, Step{"let": recipients, "be": step["among"]})
			step["among"] = recipients
		}
	}
	tests = append(tests, b.selfTest(moment, p)...)

	step["pay"] = b.literal(p.Amount)
	if p.Mode == percentage {
		above := cmp.Or(b.literal(p.Above), "0")
		base, _ := find(b.bases(moment, p), p.Base)
		step["pay"] = share(p.base(), above, step["pay"])
		tests = slices.Concat(tests, base.presence(p.base()), []string{p.base() + " > " + above})
		if base.Secret { // the amount would give it away
			if holder, _, _ := strings.Cut(p.base(), "."); p.Base != p.base() || holder == b.Player.Name {
				step["only"] = holder
			}
		}
	}
	if means := b.means(moment, p); p.Capped && means != "" {
		step["pay"] = "min(" + step["pay"] + ", " + means + ")"
		if p.Mode != percentage || p.base() != means { // or else the test of the base says as much
			tests = append(tests, means+" > 0")
		}
	}
	return append(steps, step.when(tests))
}

func (b *Builder) readPayment(moment string, step Step, named map[string]string) Payment {
	partyOf := func(name string) Party {
		for pick, finder := range extremes {
			if by, matches := match(named[name], finder+"(players, "+hole+")"); matches {
				return Party{Pick: pick, By: by}
			}
		}
		if name == loopPlayer {
			return Party{Pick: everyone}
		}
		return Party{Pick: name}
	}
	p := Payment{From: partyOf(step["from"]), To: partyOf(step["to"]), Mode: fixedSum}
	for _, key := range []string{"from", "to", "among"} {
		for _, name := range letNames {
			switch step[key] {
			case name.En:
				p.Language = engine.English
			case name.Fr:
				p.Language = engine.French
			}
		}
	}
	if among := cmp.Or(named[step["among"]], step["among"]); among != "" {
		filter, _ := match(among, "filter(players, "+hole+")")
		p.To, p.Shared = b.severalOf("", split(filter, and)), !p.From.isSeveral()
	}

	// The tests are taken off from the end, in the reverse of the order in which they were written.
	amount, tests := step["pay"], split(step["when"], and)
	pop := func() (last string) {
		if len(tests) > 0 {
			last, tests = tests[len(tests)-1], tests[:len(tests)-1]
		}
		return last
	}
	means := b.means(moment, p)
	if inner, isCapped := match(amount, "min("+hole+", "+means+")"); isCapped {
		amount, p.Capped = inner, true
		if !strings.HasPrefix(strings.TrimPrefix(amount, "("), means+" ") {
			pop()
		}
	}
	p.Amount = b.typed(amount)
	if !numeral.MatchString(amount) {
		b.readPercentage(moment, &p, amount, pop())
	}
	tests = slices.DeleteFunc(tests, func(test string) bool { return slices.Contains(b.selfTest(moment, p), test) })
	switch payer, payee := p.names(); loopPlayer {
	case payer:
		p.From = b.severalOf(loopPlayer, tests)
	case payee:
		p.To = b.severalOf(loopPlayer, tests)
	}
	return p
}

func (b *Builder) readPercentage(moment string, p *Payment, amount, test string) {
	p.Mode = percentage
	for _, base := range b.bases(moment, *p) {
		p.Base = base.ID
		if above, matches := match(test, p.base()+" > "+hole); matches {
			p.Amount, _ = b.matchNumber(amount, share(p.base(), above, hole))
			if above != "0" {
				p.Above = b.typed(above)
			}
			return
		}
	}
}
