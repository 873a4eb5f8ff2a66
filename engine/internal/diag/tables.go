package diag

// Doubts about the encoding of a file.
var (
	NotUnicode = message("not-unicode",
		`this file is not in Unicode, so it was read as Windows-1252 (Western European), and its accents may be wrong`,
		`ce fichier n'est pas en Unicode : il a été lu en Windows-1252 (Europe occidentale), et ses accents peuvent être faux`)
	BrokenUnicode = message("not-unicode",
		`this file is marked as UTF-8 and was read as such, but this character is in another encoding and must be typed again`,
		`ce fichier est marqué UTF-8 et a été lu comme tel, mais ce caractère est dans un autre encodage et doit être retapé`)
	SaveTextAsUTF8 = phrase(
		`in your editor, choose Save As, then the encoding UTF-8`,
		`dans votre éditeur, choisissez Enregistrer sous, puis l'encodage UTF-8`)
	SaveTableAsUTF8 = phrase(
		`save it as "CSV UTF-8" in Excel, or with the character set "Unicode (UTF-8)" in LibreOffice`,
		`enregistrez-le au format « CSV UTF-8 » dans Excel, ou avec le jeu de caractères « Unicode (UTF-8) » dans LibreOffice`)
)
