// What is wrong with a scenario or a request.

import { t } from "../language.js";
import { h } from "./h.js";
import { HelpLink } from "./help.js";

/** @param {{ diagnostic: Diagnostic, ownFile?: string }} props `ownFile` is the one that needs no naming */
export function DiagnosticText({ diagnostic: { file, line, warning, message }, ownFile }) {
  const place = [file !== ownFile && file, line > 0 && t.line(line)].filter(Boolean).join(", ");
  return h(
    "span",
    { class: warning ? "diagnostic warning" : "diagnostic error" },
    h("strong", {}, warning ? `△ ${t.warning}` : `✕ ${t.error}`),
    " ",
    h("span", { class: "faint" }, place && `${place} ·`),
    " ",
    message,
  );
}

/** A link to the row of the manual that explains a diagnostic. @param {{ diagnostic: Diagnostic }} props */
export const DiagnosticHelp = ({ diagnostic: { code } }) => h(HelpLink, { page: "diagnostics.md", anchor: code });

/** @param {{ problem: Problem, children?: Child }} props */
export function ProblemBox({ problem, children }) {
  const errors = (problem.diagnostics ?? []).filter(({ warning }) => !warning);
  return h(
    "div",
    { class: "problem", role: "alert" },
    h("h3", {}, problem.message),
    errors.map((diagnostic, i) =>
      h("p", { key: i }, h(DiagnosticText, { diagnostic }), h(DiagnosticHelp, { diagnostic })),
    ),
    children,
  );
}
