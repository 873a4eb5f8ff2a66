package builder

import (
	"slices"
	"strings"

	"amrules/engine"
)

// Party is who pays, who is paid, or whom a change is for.
type Party struct {
	// Pick is the name of an account, one of the constants below, or inGroup followed by the name of a group.
	Pick       string
	By         string // the figure that makes a player the richest or the poorest
	Conditions []Condition
}

// No name of an account can begin with a colon.
const (
	everyone = ":each"
	those    = ":those"
	inGroup  = ":group:"
	richest  = ":richest"
	poorest  = ":poorest"
)

// extremes gives the function that finds a player.
var extremes = map[string]string{richest: "highest", poorest: "lowest"}

func (p Party) isSeveral() bool {
	return p.Pick == everyone || p.Pick == those || strings.HasPrefix(p.Pick, inGroup)
}

func (p Party) conditions() []Condition {
	if group, isGroup := strings.CutPrefix(p.Pick, inGroup); isGroup {
		return []Condition{{groupField, "==", group}}
	}
	if p.Pick == those {
		return p.Conditions
	}
	return nil
}

// severalOf is the reverse of [Party.conditions].
func (b *Builder) severalOf(subject string, tests []string) Party {
	list := b.readConditions(subject, tests, b.playerFigures)
	switch {
	case len(list) == 0:
		return Party{Pick: everyone}
	case len(list) == 1 && list[0].Figure == groupField && list[0].Test == "==":
		return Party{Pick: inGroup + list[0].Value}
	}
	return Party{Pick: those, Conditions: list}
}

// severalPlayers are the ways to choose more than one.
func (b *Builder) severalPlayers() []Choice {
	choices := []Choice{b.choice(everyone, eachPlayer), b.choice(those, playersWho)}
	groups, _ := find(b.playerFigures, groupField)
	for _, group := range groups.Choices {
		choices = append(choices, Choice{inGroup + group.Name, b.say(playersOfGroup, b.labelOf(group))})
	}
	return choices
}

func (b *Builder) hasAccounts() bool {
	return b.Player.Balance != "" || len(only(b.Singles, hasAccount)) > 1
}

func hasAccount(entity engine.Term) bool { return entity.Balance != "" }

// accountsAt lists who can pay and be paid at a moment.
func (b *Builder) accountsAt(moment string) (choices []Choice) {
	for _, single := range only(b.Singles, hasAccount) {
		choices = append(choices, Choice{single.Name, b.labelOf(single)})
	}
	for _, seen := range b.moment(moment).Parts {
		if !seen.Optional && (seen.Type == "account" || seen.Type == b.Player.Name && hasAccount(b.Player)) {
			choices = append(choices, Choice{seen.Name, b.seenLabel(seen)})
		}
	}
	if !hasAccount(b.Player) {
		return choices
	}
	ranked := []Choice{b.choice(richest, richestPlayer), b.choice(poorest, poorestPlayer)}
	return slices.Insert(append(choices, b.severalPlayers()...), len(choices)+1, ranked...)
}

// partyDetails asks for whatever the choice of a party needs.
func (f *filler) partyDetails(path string, p *Party) {
	switch p.Pick {
	case richest, poorest:
		f.menu(path+".by", f.say(rankedBy), &p.By, menuOf(only(f.playerFigures, figure.isNumber)), f.wealth)
	case those:
		f.conditions(path+".conditions", &p.Conditions, f.playerFigures, 1)
	}
}
