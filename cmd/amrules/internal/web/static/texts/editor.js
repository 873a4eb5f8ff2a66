// The words of the text editor's help.

export const english = {
  ruleInWords: "The rule in plain words",
  noRuleHere: "Click in an event or a formula to read it in plain words.",
  ruleAwaitsFix: "Once the error is fixed, rules can be read here in plain words.",
  fixes: "Suggested fixes",
  /** @param {number} line @param {string} title */
  fixOnLine: (line, title) => `Line ${line}: ${title}`,
  /** @param {string} file @param {number} line */
  declaredIn: (file, line) => `${file}, line ${line} (read only)`,
  /** @type {Record<string, string>} */
  helpPhrases: {},
};

/** @type {typeof english} */
export const french = {
  ruleInWords: "La règle en clair",
  noRuleHere: "Cliquez sur un événement ou une formule : sa règle s’affiche ici.",
  ruleAwaitsFix: "Une fois l’erreur corrigée, les règles se liront ici en clair.",
  fixes: "Corrections proposées",
  fixOnLine: (line, title) => `Ligne ${line} : ${title}`,
  declaredIn: (file, line) => `${file}, ligne ${line} (lecture seule)`,
  helpPhrases: { Completions: "Propositions", Diagnostics: "Problèmes", "No diagnostics": "Aucun problème" },
};
