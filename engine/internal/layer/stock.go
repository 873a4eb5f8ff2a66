package layer

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
)

// stock is the layer under every game. Files may amend it like any other.
const stock = `
[strategies.human]
label = { en = "human", fr = "humain" }

[strategies.random]
label = { en = "random", fr = "au hasard" }

[strategies.search]
label = { en = "search", fr = "recherche" }

[strategies.search.params.effort]
type = "int"
default = 100
min = 1
max = 1_000_000
label = { en = "Trial games played for each decision", fr = "Parties d'essai jouées pour chaque décision" }

[strategies.search.params.horizon]
type = "int"
default = 50
min = 1
label = { en = "Rounds that a trial game looks ahead", fr = "Manches anticipées par une partie d'essai" }
`

func stockStrategies() *read.Node {
	root, _ := read.Parse(&diag.File{Name: "builtin:engine", Text: stock}) // it is a constant
	return root.Get("strategies")
}
