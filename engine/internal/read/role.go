package read

import (
	"path"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Role is what a file is for. Its value is also the name of the folder where such files are kept.
type Role string

// The roles.
const (
	Profile Role = "profiles"
	Rules   Role = "rules"
	Board   Role = "boards"
	// A Policy only amends a game. Its folder is inside that of the profiles.
	Policy Role = "policies"
	// AnyRole, in a search, accepts a file of any role.
	AnyRole Role = ""
)

// home is the folder, at the top of a project, that holds the files of the role.
func (r Role) home() Role {
	if r == Policy {
		return Profile
	}
	return r
}

// builtin locates a built-in file by its name in the folder of the role.
func (r Role) builtin(file string) Location {
	if r == Policy {
		file = path.Join(string(r), file)
	}
	return Location{Path: file, Builtin: r.home()}
}

// Noun names the role in a message.
func (r Role) Noun() words.Text {
	return map[Role]words.Text{
		Profile: diag.AProfile, Rules: diag.ARulesFile, Board: diag.ABoard, Policy: diag.APolicy,
	}[r]
}

// plural names the files of the role in a message about a search among them.
func (r Role) plural() words.Text {
	return map[Role]words.Text{
		Profile: diag.Profiles, Rules: diag.RulesFiles, Board: diag.Boards, Policy: diag.Policies,
	}[r]
}

// Role tells what the document is mainly for from what it holds, wherever it is kept.
func (d *Document) Role() Role {
	switch actions := d.Root.Get("actions"); {
	case d.BuildsOnAnother():
		return Profile
	case IsNames(d.Root.Get("fits")):
		return Policy
	case actions.Get("turn") != nil:
		return Rules
	case actions.Get("round") != nil && (d.Root.Get("entities") != nil || !d.onlyBringsRows()):
		return Rules
	case d.onlyBringsRows():
		return Board
	}
	return Profile
}

// Serves tells whether the document can be used in a role, be that its main one or not.
func (d *Document) Serves(role Role) bool {
	own := d.Role()
	switch role {
	case own, AnyRole:
		return true
	case Profile:
		return own == Rules && d.listsPlayers()
	case Board: // a board may well bring an action that it calls round
		return own == Rules && d.Root.Get("actions").Get("turn") == nil && d.onlyBringsRows()
	case Policy: // any piece of a scenario can be included; the layering says what is wrong with a whole one
		return !IsTable(d.Path)
	}
	return false
}

// BuildsOnAnother tells whether the document names its rules or its parent.
func (d *Document) BuildsOnAnother() bool {
	return d.Root.Get("rules") != nil || d.Root.Get("extends") != nil
}

// listsPlayers tells whether rules say who plays, which may be nobody.
func (d *Document) listsPlayers() bool {
	fewest := d.Root.Get("min_players")
	return d.Root.Get("players") != nil || fewest.Is(Integer) && fewest.Int == 0
}

func (d *Document) onlyBringsRows() bool { return d.Root.Get("players") == nil && d.hasRows() }

func (d *Document) hasRows() bool {
	return slices.ContainsFunc(d.Root.Items, func(entry *Node) bool {
		switch entry.Key {
		case "events", "patch", "tests", "unset", "ignore", "board":
			return false
		case "include", "fits":
			if IsNames(entry) || entry.Is(Array) && len(entry.Items) == 0 {
				return false
			}
		}
		return entry.Is(Array) || entry.Is(String) && IsTable(entry.Text)
	})
}

// IsNames tells the name of a TOML file, or a list of such names, from rows. A game may have a list of rows called
// `include` or `fits`, and the word then keeps that meaning.
func IsNames(n *Node) bool {
	isName := func(n *Node) bool { return n.Is(String) && !IsTable(n.Text) }
	return isName(n) || n.Is(Array) && slices.ContainsFunc(n.Items, isName)
}

// OneOrMore gives the items of an array, or else the node alone.
func (n *Node) OneOrMore() []*Node {
	if n == nil || n.Kind == Array {
		return n.Entries()
	}
	return []*Node{n}
}
