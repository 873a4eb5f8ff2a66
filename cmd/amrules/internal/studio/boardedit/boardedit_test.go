package boardedit

import (
	"fmt"
	"strings"
	"testing"
)

func TestEditsOfOneCellMakeOnePatchWhichGoesWithThem(t *testing.T) {
	t.Parallel()
	s := open(t, "", socialiste)
	s.set(1, "price", "900")
	s.set(1, "price", "1\u202f500 €")
	s.set(1, "yield", "0,5 %")
	s.set(1, "name", "Fournil")
	s.set(23, "rate", "12")
	s.wrote(socialiste + `
[[patch]]
where = "cell.name == 'Boulangerie'"
price = 1_500
yield = "0.5 %"
name = { en = "Bakery", fr = "Fournil" }

[[patch]]
where = '''cell.name == "Impôt sur l'épargne"'''
rate = 12
`)
	for _, row := range []int{1, 23} {
		for key, inherited := range s.view.Rows[row].Inherited {
			s.set(row, key, inherited)
		}
	}
	s.wrote(socialiste)
}

func TestAnInsertedCellIsEditedWhereItIsInserted(t *testing.T) {
	t.Parallel()
	s := open(t, "", socialiste)
	s.do(Change{Do: "add", Row: 2})
	s.do(Change{Do: "add", Row: 3})
	s.set(2, "kind", "subvention")
	s.set(2, "name", "Plan de relance")
	s.wrote(socialiste + `
[[patch]]
where = "cell.name == 'Boulangerie'"
insert-after = [
  { kind = "subsidy", name = "Plan de relance", amount = 2_000 },
  { kind = "investment", name = "Nouvelle case 2", price = 800, yield = 15 },
]
`)
	s.do(Change{Do: "remove", Row: 2})
	s.do(Change{Do: "remove", Row: 2})
	s.do(Change{Do: "move", Row: 3, To: 9})
	s.do(Change{Do: "move", Row: 9, To: 3})
	s.wrote(socialiste)
}

func TestHandWrittenPatchesStay(t *testing.T) {
	t.Parallel()
	s := open(t, "", handWritten)
	s.set(s.at("Ferme"), "price", "2500")
	s.set(s.at("Filature"), "yield", "9")
	s.set(s.at("Filature"), "yield", "7,5")
	s.wrote(handWritten + "price = 2_500\n")

	board := s.toFile(Change{})
	if !strings.Contains(s.text, `# yield = "inherited / 2" # half`) || !strings.Contains(board.Text, "yield = 7.5") {
		t.Errorf("the patch would halve the yields again:\n%s\n%s", s.text, board.Text)
	}
}

func TestCardsFollowTheirCell(t *testing.T) {
	t.Parallel()
	s := open(t, "", `extends = "monopoly"`)
	leadsTo := func() string { return named(s.editor.lists, "cards").Rows[1].Values["cell"].Text.Fr }
	s.refuses(Change{Do: "remove", Row: 11}, "« Un ami vous attend boulevard de la Villette » y fait référence")
	s.do(Change{Do: "move", Row: 11, To: 3})
	s.set(s.at("Chance"), "name", "Hasard")
	if !strings.Contains(s.text, `"cell.index == 8"`) {
		t.Errorf("a cell that shares its name is not told by its index:\n%s", s.text)
	}
	moved := leadsTo()
	s.toFile(Change{Do: "add", Row: 1})
	if saved := leadsTo(); moved != "Boulevard de la Villette" || saved != moved {
		t.Errorf("the card leads to %q, then to %q", moved, saved)
	}
}

func TestARowWithAnIDCanBeMoved(t *testing.T) {
	t.Parallel()
	s := open(t, "routes", "extends = \"rails\"\nboard = \"brittany\"\n")
	id := s.view.Rows[7].Values["id"]
	if s.do(Change{Do: "move", Row: 7, To: 2}); s.view.Rows[2].Values["id"] != id {
		t.Errorf("got:\n%s", s.text)
	}
}

func TestAFileThatHoldsItsCellsIsEditedInPlace(t *testing.T) {
	t.Parallel()
	s := open(t, "", oneFile)
	s.set(1, "amount", "20")
	s.do(Change{Do: "add", Row: 0})
	s.do(Change{Do: "remove", Row: 3})
	s.wrote(strings.NewReplacer(
		"amount = 1000", "amount = 20",
		"\n[[cells]]\nkind = \"prize\"\nname = \"Tip\"\namount = 5\n", "",
		"# The first.", "[[cells]]\nkind = \"prize\"\nname = \"Nouvelle case\"\namount = 20\n\n# The first.",
	).Replace(oneFile))
}

func TestAPositionInTheTextKeepsItsCell(t *testing.T) {
	t.Parallel()
	s := open(t, "", oneFile+"\n[params]\nhome = { type = \"cell\", default = 1 }\n")
	s.do(Change{Do: "add", Row: 0})
	if len(s.editor.list.Rows[s.at("Gift")].NamedBy) != 1 {
		t.Errorf("home is now another cell:\n%s", s.text)
	}
}

func TestANewCellHidesNoOther(t *testing.T) {
	t.Parallel()
	for _, scenario := range []string{`extends = "roborally"`, "extends = \"rails\"\nboard = \"brittany\""} {
		s := open(t, "", scenario)
		s.do(Change{Do: "duplicate", Row: 11})
		s.do(Change{Do: "add", Row: 0})
		places := map[[2]int]bool{}
		for _, cell := range s.view.Start.Cells.Set {
			places[[2]int{cell.X, cell.Y}] = true
		}
		if len(places) != s.view.Start.Cells.Length {
			t.Errorf("two cells are at one place:\n%s", s.text)
		}
	}
}

func TestRefusalsAreWordedForAForm(t *testing.T) {
	t.Parallel()
	s := open(t, "", socialiste)
	for typed, words := range map[string]string{
		"beaucoup": "« beaucoup » ne convient pas : « prix » attend un montant entier (comme 1 500), d'au moins 1.",
		"0":        "d'au moins 1", "1.500": "ne convient pas", "12 %": "ne convient pas", "2,5": "entier",
		"": "ne peut pas rester vide", "99999999999999999999": "ne convient pas",
	} {
		s.refuses(Change{Do: "set", Row: 1, Key: "price", Typed: typed}, words)
	}
	s.refuses(Change{Do: "set", Row: 0, Key: "price", Typed: "5"}, "Le type « repos » n'a pas de champ « prix »")
	s.refuses(Change{Do: "remove", Row: 24}, "pas compris")
	stamp := s.view.Stamp
	s.do(Change{Do: "remove", Row: 3})
	s.view.Stamp = stamp
	s.refuses(Change{Do: "remove", Row: 3}, "a changé entre-temps")

	open(t, "", `extends = "playground"`).refuses(Change{Do: "add"}, "disposent cette grille")
	if notice := open(t, "", `extends = "market"`).view.Notice; !strings.Contains(notice, "pas de plateau") {
		t.Errorf("a game without a board says %q", notice)
	}
}

func TestPastingABlock(t *testing.T) {
	t.Parallel()
	s := open(t, "", socialiste)
	columns := []string{"name", "kind", "price", "yield", "on", "rate"}
	s.do(Change{Do: "paste", Row: 1, Columns: columns[2:], Typed: "1\u00a0500 €\t2,5\u00a0%\r\n\t\r\n€2,000\t3%\r\n"})
	s.do(Change{Do: "paste", Row: 24, Columns: columns, Typed: "\"Le \"\"péage\"\"\nnord\"\tImpôt\t0\t\tPatrimoine\t4\r\n"})
	s.wrote(socialiste + `
[[patch]]
where = "cell.name == 'Boulangerie'"
price = 1_500
yield = 2.5

[[patch]]
where = "cell.name == 'Librairie'"
price = 2_000
yield = 3

[[patch]]
where = '''cell.name == "Impôt sur l'épargne"'''
insert-after = [
  { kind = "tax", name = "Le \"péage\" nord", on = "holdings", rate = 4 },
]
`)
	s.refuses(Change{Do: "paste", Row: 1, Columns: columns[2:], Typed: "5\t5\n7\t7"}, "Ligne collée n° 2")
	s.refuses(Change{Do: "paste", Row: 1, Columns: columns[5:], Typed: "5\t5"}, "2 colonnes")
}

func TestPastingAWholeBoard(t *testing.T) {
	t.Parallel()
	const table = "Mon plateau\r\nN°\tType\tNom\tPrix (€)\tRendement (%)\tAssiette\tTaux\tNotes\r\n" +
		"1\tRepos\tSortie\t\t\t\t\t\r\n2\tInvestissement\tCafé\t1 500,00 €\t2,50%\t\t\tà revoir\r\n" +
		"3\tImpôt\tTVA\t\t\tliquide\t20 %\t\r\n"
	s := open(t, "", `extends = "europe-covid"`+"\n", "mine-plateau.toml", "taken")
	pasted, err := s.editor.Inspect(Change{Do: "paste", Typed: table, Stamp: s.view.Stamp})
	if s.must(err); !pasted.IsWhole || pasted.Rows != 3 || pasted.Ignored[len(pasted.Ignored)-1] != "Notes" {
		t.Errorf("got %+v", pasted)
	}
	s.refuses(Change{Do: "paste", Typed: strings.Replace(table, "20 %", "", 1)}, "n° 3 : « taux » ne peut pas rester vide")
	board := s.toFile(Change{Do: "paste", Typed: table})
	s.wrote("extends = \"europe-covid\"\nboard = \"mine-plateau-2.toml\"\nunset = [\"patch\"]\n")
	if want := `{ kind = "investment", name = "Café", price = 1_500, yield = 2.5 },`; !strings.Contains(board.Text, want) {
		t.Errorf("got:\n%s", board.Text)
	}
}

func TestPastingWhatWasCopiedChangesNothing(t *testing.T) {
	t.Parallel()
	games := []string{"europe-covid cells", "monopoly cells", "monopoly cards", "rails routes", "roborally cells"}
	for _, game := range games {
		profile, list, _ := strings.Cut(game, " ")
		scenario := fmt.Sprintf("extends = %q\n", profile)
		s := open(t, list, scenario)
		s.do(Change{Do: "paste", Typed: s.copied()})
		s.wrote(scenario)
	}
}

func TestABoardFileKeepsTheParamsOfTheBoard(t *testing.T) {
	t.Parallel()
	s := open(t, "", "extends = \"roborally\"\nboard = \"builtin:carousel\"\n")
	if board := s.toFile(Change{}); !strings.Contains(board.Text, "target_line = 3") {
		t.Errorf("got:\n%s", board.Text)
	}
}

// BenchmarkEditingALargeBoard changes one cell of 6,400, and shows the board again.
func BenchmarkEditingALargeBoard(b *testing.B) {
	var floor strings.Builder
	for i := range 6400 {
		fmt.Fprintln(&floor, i/80, i%80, 50)
	}
	s := open(b, "", "extends = \"roborally\"\nboard = \"floor.txt\"\n", "floor.txt", floor.String())
	for i := 0; b.Loop(); i++ {
		s.set(3000, "tile", fmt.Sprint(i%2))
	}
}

func TestARuleFollowsACellThatIsRenamed(t *testing.T) {
	t.Parallel()
	s := open(t, "", socialiste+`
[[events]]
name = "Confinement"
formulas.rent = "cell.name in ['Ferme', 'Librairie'] ? 0 : inherited"    # closed
`)
	s.set(s.at("Ferme"), "name", "Ferme de l'Ouest")
	if want := `formulas.rent = "cell.name in [\"Ferme de l'Ouest\", 'Librairie'] ? 0 : inherited"    # closed`; !strings.Contains(s.text, want) {
		t.Errorf("got:\n%s", s.text)
	}
	s.refuses(Change{Do: "remove", Row: s.at("Librairie")}, "La règle « Confinement » porte sur « Librairie »")
	s.do(Change{Do: "remove", Row: s.at("Brasserie")})
}
