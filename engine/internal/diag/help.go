package diag

// What an editor says of a name.
var (
	ItsValue      = phrase(`Value: {1}`, `Valeur : {1}`)
	ItsStart      = phrase(`Value at the start: {1}`, `Valeur au départ : {1}`)
	ItsFormula    = phrase(`Worked out as: {1}`, `Calcul : {1}`)
	CallAndResult = phrase(`{1} → {2}`, `{1} → {2}`)
	NameAndDetail = phrase(`{1}: {2}`, `{1} : {2}`)
	EventsSee     = phrase(`Its events can use: {1}`, `Ses événements peuvent utiliser : {1}`)
	DeclaredIn    = phrase(`Declared in {1}, line {2}`, `Déclaration : {1}, ligne {2}`)
	ChangedIn     = phrase(`Changed in {1}, line {2}`, `Modification : {1}, ligne {2}`)
)
