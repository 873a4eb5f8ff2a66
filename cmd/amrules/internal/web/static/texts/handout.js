// The words of the printed pages.

export const english = {
  pagesFor: { students: "The students' sheet", teacher: "The teacher's page" },
  fileFor: { students: "students", teacher: "teacher" },
  handoutHelp: "Help",
  downloadPages: "Download",
};

/** @type {typeof english} */
export const french = {
  pagesFor: { students: "La fiche des élèves", teacher: "La page de l’enseignant" },
  fileFor: { students: "eleves", teacher: "enseignant" },
  handoutHelp: "Aide",
  downloadPages: "Télécharger",
};
