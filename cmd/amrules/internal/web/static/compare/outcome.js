// What has come of a comparison: its progress, its report, or why it failed.

import { formatNumber, language, t } from "../language.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { ProblemBox } from "../ui/problem.js";
import { Fragment } from "../lib/preact.js";

/** @param {{ status: Progress | null, problem: Problem | null, scenario: string, onCancel: () => unknown }} props */
export function Outcome({ status, problem, scenario, onCancel }) {
  if (problem) return h(ProblemBox, { problem });
  if (!status) return h("p", { class: "faint empty" }, t.compareHelp);
  const { id, done, played, total, failure } = status;
  if (done) return failure ? h(ProblemBox, { problem: failure }) : h(Report, { key: id, id, scenario });
  return h(
    "div",
    { class: "progress" },
    h("span", { id: "played" }, t.played(formatNumber(played), formatNumber(total))),
    h("progress", { max: total, value: played, "aria-labelledby": "played" }),
    h(Button, { id: "cancel", onPress: onCancel }, t.cancel),
  );
}

/** @param {{ id: string, scenario: string }} props The downloads take the name of the scenario. */
function Report({ id, scenario }) {
  const name = scenario.replace(/^.*[:/]|\.toml$/gi, "");
  const address = (/** @type {string} */ file) => `/comparison/${id}/${file}?lang=${language}`;
  const link = (/** @type {string} */ file, /** @type {string} */ label) =>
    h("a", { class: "button", href: address(file), download: `${name}-${file}` }, label);
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "row end" },
      t.download,
      link("report.html", `${t.report} (HTML)`),
      link("games.xlsx", `${t.spreadsheet} (Excel)`),
      link("games.csv", `${t.spreadsheet} (CSV)`),
    ),
    h("iframe", { class: "panel", title: t.report, sandbox: "allow-same-origin", src: address("report.html") }),
  );
}
