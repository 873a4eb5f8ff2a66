package diag

// Warnings about the encoding of a file.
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

// Cells that hold no value. Each is an error, or a warning in a column of texts.
var (
	UnworkedFormula = message("bad-table",
		`{1} holds the formula {2}, saved without its result; open the file in a spreadsheet and save it again`,
		`{1} contient la formule {2}, enregistrée sans son résultat ; ouvrez le fichier dans un tableur et enregistrez-le de nouveau`)
	PlaceholderResult = message("bad-table",
		`{1} is read as {2}, but its formula may never have been worked out; recalculate the file in a spreadsheet and save it again`,
		`{1} est lue comme {2}, mais sa formule n'a peut-être jamais été calculée ; recalculez le fichier dans un tableur et enregistrez-le de nouveau`)
	ErrorValue = message("bad-table",
		`{1} holds the error {2}; correct its formula in the spreadsheet`,
		`{1} contient l'erreur {2} ; corrigez sa formule dans le tableur`)
	DateForNumber = message("wrong-type",
		`{1} holds a date or a time, {2}, where a number is needed; give it a number format, then type the number again`,
		`{1} contient une date ou une heure, {2}, alors qu'il faut un nombre ; donnez-lui un format de nombre, puis retapez le nombre`)
	ThisCell = phrase(`this cell`, `cette cellule`)
	TheCell  = phrase(`cell {1}`, `la cellule {1}`)
)

// NoKindColumn is also what a sheet of notes gets, if it comes before the board.
var NoKindColumn = message("missing-key",
	`this table needs a column "kind" or "Type"; in a workbook, only the first visible sheet is read`,
	`il manque à ce tableau une colonne « kind » ou « Type » ; dans un classeur, seule la première feuille visible est lue`)

// SheetOfPlayers cannot be checked alone, since its strategies and fields are those of some profile.
var SheetOfPlayers = message("wrong-file",
	`this table lists players, not cells; write players = "{1}" in a profile, then check or play that profile`,
	`ce tableau liste des joueurs, et non des cases ; écrivez players = "{1}" dans un profil, puis vérifiez ou jouez ce profil`)

// TooManyCells is why a table cannot be read.
var TooManyCells = phrase(
	`it spreads over more than {1} cells; delete any values that lie very far to the right`,
	`il s'étend sur plus de {1} cellules ; supprimez les valeurs qui se trouveraient très loin à droite`)

// Rows that do not suit another file, which refers to them by their position.
var (
	IDsHidePositions = message("unknown-name",
		`{1} refers to these rows by their position, from 0, but {2} gives them other names, and none is {3}; remove {2}, or number the rows from 0`,
		`{1} désigne ces lignes par leur position, à partir de 0, mais {2} leur donne d'autres noms, et aucune ne s'appelle {3} ; supprimez {2}, ou numérotez les lignes à partir de 0`)
	RowsEndTooSoon = message("unknown-name",
		`{1} refers to the row at position {2}, counted from 0, but the last one here is at position {3}; add rows`,
		`{1} désigne la ligne en position {2}, comptée à partir de 0, mais la dernière est ici en position {3} ; ajoutez des lignes`)
)
