package diag

// Problems with what amends a game: included files, and patches.
var (
	IncludeLoop = message("extends-loop",
		`{1} ends up including itself`,
		`{1} finit par s'inclure lui-même`)
	IncludesAProfile = message("wrong-file",
		`{1} is a whole profile, and cannot be included; build on it with extends, or replace its rules or extends with fits`,
		`{1} est un profil complet, qui ne peut pas être inclus ; reprenez-le avec extends, ou remplacez-y rules ou extends par fits`)
	NamesOfFiles = message("wrong-type",
		`{1} takes the names of .toml files, such as ["policies/rent-control"], and belongs in a profile or a policy`,
		`{1} attend des noms de fichiers .toml, comme ["policies/rent-control"], et a sa place dans un profil ou une mesure`)
	IncludedTwice = message("included-twice",
		`{1} is already part of this scenario, and may be included only once`,
		`{1} fait déjà partie de ce scénario, et ne peut être inclus qu'une fois`)
	OtherGamesPolicy = message("wrong-game",
		`{1} is a policy for another game ({2}), and this scenario plays {3}`,
		`{1} est une mesure prévue pour un autre jeu ({2}), alors que ce scénario se joue avec {3}`)
	PoliciesClash = message("policies-clash",
		`this replaces what {2} says of {1}, which is then lost; build on it with inherited, or decide in the profile`,
		`ceci remplace ce que {2} dit de {1}, qui est alors perdu ; reprenez-le avec inherited, ou tranchez dans le profil`)
	EventsClash = message("policies-clash",
		`an event of {2} also changes {1}, and has no effect on it while this one holds; build on it with inherited`,
		`un événement de {2} modifie aussi {1}, et reste sans effet sur lui tant que celui-ci s'applique ; reprenez-le avec inherited`)
	BoardsClash = message("policies-clash",
		`this replaces the board of {1}, which is then lost; amend it with a [[patch]], or choose the board in the profile`,
		`ceci remplace le plateau de {1}, qui est alors perdu ; modifiez-le par un [[patch]], ou choisissez le plateau dans le profil`)
	OwnFormula = message("own-formula",
		`this declares a formula of your own, and the rules go on using their own {1}; to replace theirs, write {2} = "…" under [formulas]`,
		`ceci déclare une formule qui vous est propre, et les règles continuent d'utiliser leur {1} ; pour la remplacer, écrivez {2} = "…" sous [formulas]`)

	FixedRows = message("conflicting-keys",
		`a patch cannot insert or remove {1}, whose number is set by count or grid`,
		`un patch ne peut ni insérer ni retirer des {1}, dont le nombre est fixé par count ou grid`)
	RemovedRow = message("unknown-name",
		`this removes {1}, which line {3} of {2} still names; change or remove that too`,
		`ceci retire {1}, que la ligne {3} de {2} nomme encore ; modifiez ou retirez aussi ce qui s'y rapporte`)

	ReshapingPatches = phrase(`patches that insert or remove rows`, `patchs qui insèrent ou retirent des lignes`)
	IncludeThePolicy = phrase(
		`to play with it, write include = ["{1}"] in a profile`,
		`pour jouer avec, écrivez include = ["{1}"] dans un profil`)
	IncludedFiles = phrase(`included files`, `fichiers inclus`)
)
