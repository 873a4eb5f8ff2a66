package serve

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// inSecondEffect finds a control of the rule builder by its label.
func inSecondEffect(label string) string {
	return fmt.Sprintf(`document.querySelectorAll(".builder .effect")[1]?.querySelector('[aria-label=%q]')`, label)
}

// pick chooses an item of a menu by its words.
func (b *tab) pick(menu, words string) {
	b.Helper()
	b.until(fmt.Sprintf(`((menu) => {
		const item = [...(menu?.options ?? [])].find((option) => option.text.replaceAll("\u00a0", " ") === %q);
		if (!item || menu.closest("[aria-busy=true]")) return false;
		item.selected = true;
		return menu.dispatchEvent(new Event("change", { bubbles: true }));
	})(%s)`, words, menu))
}

func (b *tab) finishRule() {
	b.Helper()
	b.use("Ajouter la règle")
	b.until("!" + element("dialog"))
}

func TestBrowserBuildsRulesFromMenus(t *testing.T) {
	t.Parallel()
	f := serveFolder(t, map[string]string{"mine.toml": "extends = \"socialiste\"    # à moi\n"})
	b := f.browse("#edit/mine.toml")
	b.resize(1280, 720)
	b.click("#lang-fr")
	b.use("Règles")
	b.reads("pas encore de règle")

	b.use("Créer une règle")
	b.reads("Que se passe-t-il")
	b.fillIn("De la manche", "8")
	b.fillIn("À la manche", "15")
	b.use("Fermer des cases")
	for _, cell := range []string{"Boulangerie", "Librairie", "Brasserie"} {
		b.use(cell)
	}
	b.see(".wording", "loyer")
	b.use("Verser de l'argent")
	b.pick(inSecondEffect("Qui paie"), "l'État")
	b.pick(inSecondEffect("Qui reçoit"), "chaque joueur")
	b.fillIn("Somme", "500 €")
	b.see(".wording", "500")
	b.use("Ajouter la règle")
	b.see("dialog .failure", "Nom de la règle")
	b.fillIn("Nom de la règle", "Confinement")
	b.finishRule()

	b.use("Créer une règle")
	b.fillIn("Nom de la règle", "Crise")
	b.fillIn("De la manche", "10")
	b.use("Changer un chiffre")
	b.pick(control("Chiffre"), "loyer")
	b.pick(control("Changement"), "diviser par")
	b.fillIn("Valeur", "2")
	b.use("Ajouter une condition")
	b.pick(control("Seulement si"), "liquide de l'État")
	b.use("Retirer cette condition")
	b.see(".wording", "moitié")
	b.finishRule()
	b.see(".rules", "moitié")
	b.see("#findings", "✓")

	b.use("Enregistrer")
	b.see("#notices", "✓")
	b.load(chromedp.Reload())
	b.use("Modifier « Confinement »")
	b.holds("À la manche", "15")
	b.holds("Somme", "500")
	b.until(control("Librairie") + ".checked && !" + control("Ferme") + ".checked")
	b.fillIn("Somme", "1 500\r")
	b.until("!" + element("dialog"))
	b.see(".rules", "verse 1\u00a0500")
	b.undo()
	b.see(".rules", "verse 500")
	b.doubleClick("Retirer « Confinement »", "!"+shown("verse 500 €"))
	b.reads("Crise")

	for _, want := range []string{"# à moi", "round in 8..15", `rent = "inherited / 2"`} {
		if !strings.Contains(f.file("mine.toml"), want) {
			t.Errorf("the file lacks %s:\n%s", want, f.file("mine.toml"))
		}
	}
}

func TestBrowserAddsAPolicyFromTheGallery(t *testing.T) {
	t.Parallel()
	b := serveFolder(t, nil).browse("#edit/builtin:socialiste")
	b.resize(1280, 720)
	b.click("#lang-fr")
	b.use("Règles")
	b.use("Ajouter une mesure")
	b.click(".gallery summary")
	b.until(element(".gallery .sentences li"))
	b.use("Ajouter « Impôt sur la fortune »")
	b.fillIn("Taux de l'impôt sur la fortune", "250\r")
	b.see(".rules .refusal", "100")
	b.fillIn("Taux de l'impôt sur la fortune", "2,5\r")
	b.see(".policy details", "2,5")
	b.use("Copier son texte")
	b.until("!" + element(".policy"))
	b.see(".rules", "2,5")
	b.see("#findings", "✓")
}
