// The words of the board editor.

export const english = {
  cells: {
    frozen: "The board cannot be edited until this is put right in the text:",
    clickOne: "Click on the board to change something.",
    dragOne: "Drag a cell to move it.",
    list: "Edit",
    drawing: "Drawing",
    table: "Table",
    /** @param {string} noun */
    add: (noun) => `Add ${noun}`,
    addBefore: "Add before",
    addAfter: "Add after",
    earlier: "Move earlier",
    later: "Move later",
    duplicate: "Duplicate",
    remove: "Remove",
    position: "place",
    first: "first",
    /** @param {string} name */
    after: (name) => `after ${name}`,
    printed: (/** @type {string} */ amounts) => `In the first round, with your settings: ${amounts}`,
    more: "More fields",
    /** @param {string} label */
    translated: (label) => `${label} in French`,
    /** @param {string} value */
    computed: (value) => `automatic (${value})`,

    number: "No.",
    /** @param {number} row @param {string} reason */
    inRow: (row, reason) => `No. ${row}: ${reason}`,
    previous: "Previous",
    next: "Next",
    /** @param {string} first @param {string} last @param {string} count */
    page: (first, last, count) => `No. ${first} to ${last}, of ${count} rows`,

    copy: "Copy the table",
    copied: "The table is copied. You can paste it in a spreadsheet.",
    copyByHand: "Press Ctrl-C, then paste in a spreadsheet.",
    paste: "Paste a table…",
    pasteTitle: "Paste from a spreadsheet",
    /** @param {string} headers */
    pasteHelp: (headers) => `Copy a table, and paste it below. Its first row names the columns: ${headers}.`,
    proceed: "Continue",
    replaceTitle: "Replace the whole table?",
    /** @param {number} now @param {number} pasted */
    replaceHelp: (now, pasted) => `Rows now: ${now}. Rows once it is replaced: ${pasted}.`,
    /** @param {string} headers */
    ignored: (headers) => `These columns are ignored: ${headers}.`,
    keepInText: "Write it in the scenario",
    saveAsFile: "Save as a board file",
    createFile: "Create the file",
    fileHelp:
      "A board file is a new file beside the scenario, which other scenarios can use too. " +
      "It takes the cells with the values that they have now, in place of the scenario's patches.",
    fileSaved: "The board file is written, and the scenario now uses it. Remember to save the scenario.",
  },
};

/** @type {typeof english} */
export const french = {
  cells: {
    frozen: "Pour modifier le plateau, corrigez d'abord ceci dans le texte :",
    clickOne: "Cliquez sur le plateau pour le modifier.",
    dragOne: "Faites glisser une case pour la déplacer.",
    list: "Modifier",
    drawing: "Dessin",
    table: "Tableau",
    add: (noun) => `Ajouter ${noun}`,
    addBefore: "Insérer avant",
    addAfter: "Insérer après",
    earlier: "Reculer",
    later: "Avancer",
    duplicate: "Dupliquer",
    remove: "Retirer",
    position: "place",
    first: "en premier",
    after: (name) => `après ${name}`,
    printed: (amounts) => `À la première manche, avec vos réglages : ${amounts}`,
    more: "Autres champs",
    translated: (label) => `${label} en anglais`,
    computed: (value) => `automatique (${value})`,

    number: "N°",
    inRow: (row, reason) => `N° ${row} : ${reason}`,
    previous: "Précédentes",
    next: "Suivantes",
    page: (first, last, count) => `N° ${first} à ${last}, sur ${count} lignes`,

    copy: "Copier le tableau",
    copied: "Le tableau est copié. Vous pouvez le coller dans un tableur.",
    copyByHand: "Appuyez sur Ctrl-C, puis collez dans un tableur.",
    paste: "Coller un tableau…",
    pasteTitle: "Coller depuis un tableur",
    pasteHelp: (headers) =>
      `Copiez un tableau, puis collez-le ci-dessous. Sa première ligne nomme les colonnes : ${headers}.`,
    proceed: "Continuer",
    replaceTitle: "Remplacer tout le tableau ?",
    replaceHelp: (now, pasted) => `Lignes actuelles : ${now}. Lignes après le remplacement : ${pasted}.`,
    ignored: (headers) => `Ces colonnes sont ignorées : ${headers}.`,
    keepInText: "Écrire dans le scénario",
    saveAsFile: "Créer un fichier de plateau",
    createFile: "Créer le fichier",
    fileHelp:
      "Un fichier de plateau est un nouveau fichier, placé à côté du scénario, que d'autres scénarios peuvent aussi " +
      "utiliser. Il reprend les cases avec leurs valeurs actuelles, et remplace les patchs du scénario.",
    fileSaved: "Le fichier de plateau est créé, et le scénario l'utilise. Pensez à enregistrer le scénario.",
  },
};
