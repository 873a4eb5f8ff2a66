package diag

// Problems with instances that are created and deleted in play, and with grids.
var (
	FixedEntity = message("fixed-entity",
		`the instances of {1} are fixed, so a step can neither create nor delete one`,
		`les exemplaires de {1} sont fixés d'avance : une étape ne peut ni en créer ni en supprimer`)
	ComesAndGoes = message("wrong-type",
		`{1} has a max, so its instances come and go; this needs an entity whose instances are fixed`,
		`{1} a un max, donc ses exemplaires vont et viennent ; il faut ici une entité dont les exemplaires sont fixés`)
	PoolFull = message("too-many-instances",
		`{1} is full, since its max is {2}; raise max in [entities.{3}], or delete those that are no longer needed`,
		`la liste {1} est pleine, car son max vaut {2} ; augmentez max dans [entities.{3}], ou supprimez les exemplaires devenus inutiles`)
	Deleted = message("deleted",
		`{1} has been deleted, and can no longer be used; test first that it is still in its list`,
		`{1} n'existe plus depuis sa suppression ; vérifiez d'abord sa présence dans sa liste`)
	DeletesMoney = message("deletes-money",
		`{1} cannot be deleted with a balance of {2}, which would vanish; bring it to 0 with a payment first`,
		`impossible de supprimer {1} avec un solde de {2}, qui disparaîtrait ; ramenez-le d'abord à 0 par un paiement`)
	BadChunkSize = message("out-of-range",
		`a chunk holds at least 1 item, not {1}`,
		`un paquet contient au moins 1 élément, et non {1}`)
	BadDistance = message("out-of-range",
		`a distance is at least 0, not {1}`,
		`une distance vaut au moins 0, et non {1}`)

	ACreatedInstance = phrase(`an instance of an entity that has a max`, `un exemplaire d'une entité qui a un max`)
	ASquare          = phrase(
		`a square made by grid = [width, height]`,
		`une case créée par grid = [largeur, hauteur]`)
	DeclareMax = phrase(
		`to allow it, write max = 100 in [entities.{1}], with how many may exist at once`,
		`pour le permettre, écrivez max = 100 dans [entities.{1}], avec le nombre d'exemplaires qui peuvent exister à la fois`)
	GiveItWith = phrase(
		`give it in with = { … }`,
		`indiquez-la dans with = { … }`)
)
