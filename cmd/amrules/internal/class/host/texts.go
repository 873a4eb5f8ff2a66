package host

import (
	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/text"
)

var (
	errNoKey    = class.Refuse("no-key", "This needs a key.", "Il faut une clé.")
	errErased   = class.Refuse("erased", "This class has been erased.", "Cette classe a été effacée.")
	errTooLarge = class.Refuse("too-large", "This request is too large.", "Cette demande est trop volumineuse.")
	errForeign  = class.Refuse("foreign",
		"The class answers only its own pages.",
		"La classe ne répond qu'à ses propres pages.")
	errSlowDown = class.Refuse("slow-down",
		"Too many requests came at once. Try again in a moment.",
		"Trop de demandes sont arrivées à la fois. Réessayez dans un instant.")
	errNotStored = class.Refuse("store",
		"The class cannot keep answers for now. Tell your teacher.",
		"La classe ne peut pas enregistrer les réponses pour le moment. Prévenez votre professeur.")
	errBadAddress = class.Refuse("illegal",
		"Give an address such as https://class.example.org, with nothing after the name and the port.",
		"Donnez une adresse comme https://classe.example.org, sans rien après le nom et le port.")
	errTooManyRows = class.Refuse("too-large",
		"There are too many rows for a workbook. Take the CSV file.",
		"Il y a trop de lignes pour un classeur. Prenez le fichier CSV.")

	cannotListen = text.New(
		`The class cannot listen on "{1}". Give --listen a host and a free port, such as 0.0.0.0:7400.`,
		"La classe ne peut pas écouter sur « {1} ». Donnez à --listen un hôte et un port libre, comme 0.0.0.0:7400.")
)
