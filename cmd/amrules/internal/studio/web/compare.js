// Many games of the open scenario, against another or across the values of a param.

import { ask, drawSeed, refusal } from "./api.js";
import { button, fill, h, labelled, pause, select } from "./dom.js";
import { formatNumber, language, t } from "./language.js";
import { problemBox } from "./messages.js";

const pollingPause = 200; // milliseconds

/** What was last asked, which outlives the view. */
const last = { of: "", against: "", param: "", values: "", games: "1000", seed: drawSeed() };

/** @param {import("./draft.js").Draft} draft @param {AbortSignal} signal */
export async function compareView(draft, signal) {
  const [{ games, lessons, files }, latest] = await Promise.all([ask("library"), ask("comparison/status")]);
  const parent = draft.form?.parent ?? "";
  if (last.of !== draft.id) Object.assign(last, { of: draft.id, against: parent, param: "", values: "" });

  const rivals = [...files, ...games, ...lessons]
    .filter(({ id }) => id !== draft.id)
    .toSorted((a, b) => Number(b.id === parent) - Number(a.id === parent))
    .map(({ id, title }) => ({ id, label: title + (id === parent ? ` (${t.parent})` : id.startsWith("builtin:") ? "" : ` (${id})`) }));
  const params = (draft.form?.params ?? []).filter(({ used }) => used).map(({ name, label }) => ({ id: name, label }));

  /** @param {"values" | "games" | "seed"} key @param {Attributes} attributes */
  const input = (key, attributes) => {
    const element = h("input", { id: key, type: "text", value: last[key], required: true, autocomplete: "off", ...attributes });
    element.addEventListener("input", () => (last[key] = element.value));
    return element;
  };
  const values = input("values", { placeholder: t.valuesHelp, disabled: !last.param });
  const outcome = h("div", { id: "outcome", class: "outcome" }, h("p", { class: "faint empty" }, t.compareHelp));
  let following = "";

  /** @param {Progress} status */
  async function follow(status) {
    const id = (following = status.id);
    const bar = h("progress", { max: status.total, "aria-labelledby": "played" });
    const count = h("span", { id: "played" });
    fill(
      outcome,
      h(
        "div",
        { class: "progress" },
        count,
        bar,
        button(t.cancel, () => ask("comparison/cancel"), { id: "cancel" }),
      ),
    );
    while (!status.done) {
      bar.value = status.played;
      count.textContent = t.played(formatNumber(status.played), formatNumber(status.total));
      await pause(pollingPause);
      if (signal.aborted || following !== id) return;
      status = await ask("comparison/status");
    }
    fill(outcome, ...(status.failure ? [problemBox(status.failure)] : report(status.id, draft.id)));
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await follow(await ask("comparison/start", { ...draft.source, ...last, games: Math.min(Number(last.games), 1e9) }));
    } catch (error) {
      fill(outcome, problemBox(refusal(error)));
    }
  }

  /** @param {string} param */
  function sweep(param) {
    last.param = param;
    values.disabled = !param;
  }

  if (latest.profile === draft.id) void follow(latest);
  return h(
    "div",
    { class: "compare" },
    h(
      "form",
      { class: "panel row", onsubmit },
      labelled(
        t.against,
        select([{ id: "", label: t.nothing }, ...rivals], last.against, (id) => (last.against = id), { id: "against" }),
      ),
      labelled(t.sweep, select([{ id: "", label: t.none }, ...params], last.param, sweep, { id: "sweep" })),
      labelled(t.values, values),
      labelled(t.gamesEach, input("games", { type: "number", min: 1, class: "short" })),
      labelled(t.seed, input("seed", { inputmode: "numeric", class: "short" })),
      h("button", { id: "simulate", class: "primary" }, t.simulate),
    ),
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
