// Many games of the open scenario, against another or across the values of a param.

import { ask } from "./api.js";
import { Comparison } from "./comparison.js";
import { button, fill, h, labelled, select } from "./dom.js";
import { formatNumber, language, t } from "./language.js";
import { problemBox } from "./messages.js";

/** @param {import("./draft.js").Draft} draft @param {AbortSignal} signal */
export async function compareView(draft, signal) {
  const { games, lessons, files } = await ask("library");
  const comparison = new Comparison(draft, signal, drawOutcome);
  const { settings } = comparison;
  const caution = h("p", { class: "caution", role: "status" });
  const outcome = h("div", { id: "outcome", class: "outcome" });
  const [bar, count] = [h("progress", { "aria-labelledby": "played" }), h("span", { id: "played" })];
  const [againstBox, sweepBox] = [labelled(t.against), labelled(t.sweep)];

  /** @param {"values" | "games" | "seed"} key @param {Attributes} attributes */
  const input = (key, attributes) => {
    const element = h("input", { id: key, type: "text", value: settings[key], required: true, autocomplete: "off", ...attributes });
    element.addEventListener("input", () => comparison.set(key, element.value));
    return element;
  };
  const values = input("values", { placeholder: t.valuesHelp });

  function drawChoices() {
    const parent = draft.form?.parent ?? "";
    const rivals = [...files, ...games, ...lessons]
      .filter(({ id }) => id !== draft.id)
      .toSorted((a, b) => Number(b.id === parent) - Number(a.id === parent))
      .map(({ id, title }) => ({ id, label: title + (id === parent ? ` (${t.parent})` : id.startsWith("builtin:") ? "" : ` (${id})`) }));
    const params = (draft.form?.params ?? []).filter(({ used }) => used).map(({ name, label }) => ({ id: name, label }));
    /** @param {"against" | "param"} key @param {Choice[]} choices @param {string} id */
    const chooser = (key, choices, id) => {
      if (!choices.some((choice) => choice.id === settings[key])) comparison.set(key, ""); // the list could not show it
      return select(choices, settings[key], (value) => comparison.set(key, value), { id });
    };
    fill(againstBox, againstBox.firstChild, chooser("against", [{ id: "", label: t.nothing }, ...rivals], "against"));
    fill(sweepBox, sweepBox.firstChild, chooser("param", [{ id: "", label: t.none }, ...params], "sweep"));
  }

  /** @type {unknown} What the outcome was made from: a report that is drawn again loses its place. */
  let drawn = null;
  let warned = "";
  function drawOutcome() {
    const { status, problem, staleness } = comparison;
    values.disabled = !settings.param;
    const warning = staleness && `△ ${t[staleness]}`;
    if (warning !== warned) fill(caution, warning);
    warned = warning;
    outcome.classList.toggle("frozen", Boolean(staleness));
    if (status) {
      Object.assign(bar, { max: status.total, value: status.played });
      count.textContent = t.played(formatNumber(status.played), formatNumber(status.total));
    }
    const from = problem ?? `${status?.id} ${status?.done}`;
    if (from === drawn) return;
    drawn = from;
    const cancel = button(t.cancel, () => comparison.cancel(), { id: "cancel" });
    if (problem) fill(outcome, problemBox(problem));
    else if (!status) fill(outcome, h("p", { class: "faint empty" }, t.compareHelp));
    else if (!status.done) fill(outcome, h("div", { class: "progress" }, count, bar, cancel));
    else fill(outcome, ...(status.failure ? [problemBox(status.failure)] : report(status.id, draft.id)));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    void comparison.start();
  }

  draft.addEventListener("check", drawChoices, { signal });
  drawChoices();
  await comparison.follow();
  return h(
    "div",
    { class: "compare" },
    h(
      "form",
      { class: "panel row", onsubmit },
      againstBox,
      sweepBox,
      labelled(t.values, values),
      labelled(t.gamesEach, input("games", { type: "number", min: 1, class: "short" })),
      labelled(t.seed, input("seed", { inputmode: "numeric", class: "short" })),
      h("button", { id: "simulate", class: "primary" }, t.simulate),
    ),
    caution,
    outcome,
  );
}

/** @param {string} id @param {string} scenario whose name the downloads take */
function report(id, scenario) {
  const name = scenario.replace(/^.*[:/]|\.toml$/gi, "");
  const address = (/** @type {string} */ file) => `/comparison/${id}/${file}?lang=${language}`;
  const link = (/** @type {string} */ file, /** @type {string} */ label) =>
    h("a", { class: "button", href: address(file), download: `${name}-${file}` }, label);
  return [
    h(
      "div",
      { class: "row end" },
      t.download,
      link("report.html", `${t.report} (HTML)`),
      link("games.xlsx", `${t.spreadsheet} (Excel)`),
      link("games.csv", `${t.spreadsheet} (CSV)`),
    ),
    h("iframe", { class: "panel", title: t.report, src: address("report.html"), sandbox: "allow-same-origin" }),
  ];
}
