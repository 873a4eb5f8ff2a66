package diag

// Problems with deciding together, with chance in an answer, and with secrets.
var (
	AsForMany = message("conflicting-keys",
		`several players decide here, so there is no one answer to name; write into = "…" with the field that receives each answer`,
		`plusieurs joueurs décident ici, il n'y a donc pas de réponse unique à nommer ; écrivez into = "…" avec le champ qui reçoit chaque réponse`)
	AnswerMayBeNone = message("wrong-type",
		`this decision may be answered with none, which {1} cannot hold; add ? to the type of that field`,
		`on peut répondre « rien » à cette décision, ce que {1} ne peut pas contenir ; ajoutez ? au type de ce champ`)
	AnswerDoesNotFit = message("wrong-type",
		`the answer to this decision is {1}, but the field {2} holds {3}`,
		`la réponse à cette décision est {1}, alors que le champ {2} contient {3}`)
	YesOrNoAnswer = message("wrong-type",
		`this decision is answered yes or no; write a condition, or { chance = "30" } to say yes 30 times in 100`,
		`on répond à cette décision par oui ou par non ; écrivez une condition, ou { chance = "30" } pour dire oui 30 fois sur 100`)
	ChanceAmongOptions = message("wrong-type",
		`chance is for a decision answered yes or no; to draw among options, write { weights = "…" }`,
		`chance ne vaut que pour une décision par oui ou par non ; pour tirer parmi des options, écrivez { weights = "…" }`)
	BadChance = message("out-of-range",
		`a chance is a percentage from 0 to 100, and this one is {1}`,
		`une probabilité est un pourcentage de 0 à 100, or celle-ci vaut {1}`)
	BadOptionWeights = message("out-of-range",
		`no option can be drawn: a weight may not be negative, and at least one must be above 0`,
		`impossible de tirer une option : un poids ne peut pas être négatif, et l'un d'eux au moins doit dépasser 0`)
	ChanceOnChance = message("conflicting-keys",
		`the inherited answer is already drawn by chance, so this cannot draw again; write it without inherited`,
		`la réponse héritée est déjà tirée au sort, et celle-ci ne peut pas l'être de nouveau ; écrivez-la sans inherited`)
	StrategyPeeks = message("peeking",
		`this answer reads {1}, which its player may not see`,
		`cette réponse lit {1}, que son joueur n'a pas le droit de voir`)
	PlainSeat = message("plain-seat",
		`the players "{1}" get none of what the profile gives to its own ({2}); to keep a seat as it is and change only who plays it, use --seat 1={1} in place of --players`,
		`les joueurs « {1} » ne reçoivent rien de ce que le profil donne aux siens ({2}) ; pour garder une place telle quelle et changer seulement qui la joue, utilisez --seat 1={1} au lieu de --players`)
	NoSuchSeat = message("out-of-range",
		`there is no seat {1}; the number of players is {2}, and seats count from 1`,
		`il n'y a pas de place {1} ; le nombre de joueurs est {2}, et les places se comptent à partir de 1`)

	DeclareInto = phrase(
		`when several players decide together, it names the player's field that receives each answer`,
		`quand plusieurs joueurs décident ensemble, cette clé nomme le champ du joueur qui reçoit chaque réponse`)
)
