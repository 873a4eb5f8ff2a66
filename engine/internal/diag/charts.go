package diag

// Charts that the rules declare.
var (
	NamesNeedAList = message("conflicting-keys",
		`"names" is for a series whose "y" is a list; this one gains a point after each round`,
		`« names » s'applique à une série dont « y » est une liste ; celle-ci gagne un point après chaque manche`)
	UnevenSeries = message("index-out-of-range",
		`the length of this list is {1} and that of "y" is {2}, but a series needs one item of each for every point`,
		`la longueur de cette liste est {1} et celle de « y » est {2}, or il faut un élément de chacune par point`)

	RoundAxis   = phrase(`Round`, `Manche`)
	RoundNumber = phrase(`Round {1}`, `Manche {1}`)
)
