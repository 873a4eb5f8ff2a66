// Many games of the open scenario, against another or across the values of a param.

import { ask } from "../api.js";
import { t } from "../language.js";
import { Labelled, Select } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useModel } from "../ui/hooks.js";
import { useLayoutEffect } from "../lib/preact.js";
import { Comparison } from "./comparison.js";
import { Outcome } from "./outcome.js";

/** @import { Draft } from "../draft/draft.js" */
/** @typedef {{ against: Choice[], param: Choice[] }} Choices */

/** @param {Draft} draft @param {AbortSignal} signal */
export async function loadCompare(draft, signal) {
  const { games, lessons, files } = await ask("library");
  const comparison = new Comparison(draft, signal);
  await comparison.follow();
  return h(CompareView, { comparison, scenarios: [...files, ...games, ...lessons] });
}

/** @param {{ comparison: Comparison, scenarios: Listing[] }} props */
function CompareView({ comparison, scenarios }) {
  const { draft, status, problem, staleness } = comparison;
  useModel(comparison);
  useModel(draft);
  const params = (draft.form?.params ?? []).filter(({ used }) => used).map(({ name, label }) => ({ id: name, label }));
  const choices = {
    against: [{ id: "", label: t.nothing }, ...rivalsOf(draft, scenarios)],
    param: [{ id: "", label: t.none }, ...params],
  };
  // A setting that its list cannot show must not stay in force.
  useLayoutEffect(() => {
    for (const key of /** @type {const} */ (["against", "param"])) {
      if (!choices[key].some(({ id }) => id === comparison.settings[key])) comparison.set(key, "");
    }
  });
  return h(
    "div",
    { class: "compare" },
    h(Settings, { comparison, choices }),
    h("p", { class: "caution", role: "status" }, staleness && `△ ${t[staleness]}`),
    h(
      "div",
      { id: "outcome", class: classes("outcome", staleness && "frozen") },
      h(Outcome, { status, problem, scenario: draft.id, onCancel: () => comparison.cancel() }),
    ),
  );
}

/** What a scenario can be compared with, its parent first. @param {Draft} draft @param {Listing[]} scenarios */
function rivalsOf(draft, scenarios) {
  const parent = draft.form?.parent ?? "";
  /** @param {Listing} listing */
  function labelOf({ id, title }) {
    if (id === parent) return `${title} (${t.parent})`;
    return id.startsWith("builtin:") ? title : `${title} (${id})`;
  }
  return scenarios
    .filter(({ id }) => id !== draft.id)
    .toSorted((a, b) => Number(b.id === parent) - Number(a.id === parent))
    .map((listing) => ({ id: listing.id, label: labelOf(listing) }));
}

/** @param {{ comparison: Comparison, choices: Choices }} props */
function Settings({ comparison, choices }) {
  const { settings } = comparison;

  /** @param {keyof Choices} key @param {string} id */
  const chooser = (key, id) =>
    h(Select, { id, choices: choices[key], value: settings[key], onChoose: (chosen) => comparison.set(key, chosen) });

  /** @param {"values" | "games" | "seed"} key */
  const field = (key) => ({
    id: key,
    value: settings[key],
    required: true,
    autocomplete: "off",
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
      comparison.set(key, event.currentTarget.value),
  });

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    void comparison.start();
  }

  return h(
    "form",
    { class: "panel row", onSubmit },
    h(Labelled, { label: t.against }, chooser("against", "against")),
    h(Labelled, { label: t.sweep }, chooser("param", "sweep")),
    h(
      Labelled,
      { label: t.values },
      h("input", { ...field("values"), type: "text", placeholder: t.valuesHelp, disabled: !settings.param }),
    ),
    h(Labelled, { label: t.gamesEach }, h("input", { ...field("games"), type: "number", min: 1, class: "short" })),
    h(
      Labelled,
      { label: t.seed },
      h("input", { ...field("seed"), type: "text", inputmode: "numeric", class: "short" }),
    ),
    h("button", { id: "simulate", class: "primary" }, t.simulate),
  );
}
