// The form, made from the labels, types and ranges of the params, and from the players.

import { formatNumber, t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { settling, useSettling } from "../ui/presses.js";
import { Sentences } from "../ui/sentences.js";
import { Fragment, useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { bracketIds, Brackets } from "./brackets.js";
import { ChoiceList, itemIds } from "./choices.js";
import { ChangeButton, ChoiceField, ParamField, Refusals, TextField } from "./fields.js";
import { Players } from "./players.js";

/** @import { Binding } from "./fields.js" */

/** @param {{ draft: import("../draft/draft.js").Draft }} props */
export function FormPanel({ draft }) {
  const { form } = draft;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const { isSettling, settle } = useSettling();
  const [refusals, setRefusals] = useState(0);
  useListener(draft, "refusal", (event) => {
    event.preventDefault();
    setRefusals((count) => count + 1);
  });
  useLayoutEffect(() => {
    panel.current?.querySelector(".refusal")?.scrollIntoView({ block: "nearest" });
  }, [refusals]);

  /** @type {Binding["send"]} */
  function send(control, change) {
    const isButton = control.typed === undefined && control.chosen === undefined;
    if (!isButton) return draft.change(control, change);
    return settle(() => draft.change(control, change).then(() => draft.check())); // rows are about to move
  }

  const binding = { draft, layout: form?.layout, disabled: draft.current !== "all", send };
  return h(
    "section",
    { ref: panel, class: "form", "aria-label": t.form, ...settling(isSettling) },
    form ? h(Sections, { binding, form }) : h("p", { class: "faint" }, t.noForm),
  );
}

/**
 * While the text has an error, what the form cannot read from it is greyed out.
 * @param {{ binding: Binding, form: Form }} props
 */
function Sections({ binding, form }) {
  const ofPlayers = { ...binding, disabled: binding.draft.current === "none" };
  const lookOf = (/** @type {Binding} */ { disabled }) => ({ class: classes("panel", disabled && "frozen") });
  const rows = (/** @type {boolean} */ used) =>
    form.params
      .filter((field) => field.used === used)
      .toSorted((a, b) => Number(a.name.includes(".")) - Number(b.name.includes("."))) // the strategies' come last
      .map((field) => h(ParamRow, { key: field.name, binding, field }));
  const [used, idle] = [rows(true), rows(false)];
  return h(
    Fragment,
    {},
    binding.disabled && h("p", { class: "caution panel", role: "status" }, `△ ${t.formFrozen}`),
    h("section", lookOf(binding), h("h2", {}, t.general), h(GeneralRows, { binding, form })),
    form.players.length > 0 &&
      h("section", lookOf(ofPlayers), h("h2", {}, t.players), h(Players, { binding: ofPlayers, form })),
    used.length > 0 && h("section", lookOf(binding), h("h2", {}, t.params), used),
    idle.length > 0 && h("details", lookOf(binding), h("summary", {}, t.idleParams), idle),
  );
}

/**
 * A label, its controls, and their refusals. The label is that of the first of the ids.
 * @param {{ binding: Binding, ids: string[], label: string, note?: string, children?: Child }} props
 */
function Row({ binding, ids, label, note, children }) {
  return h(
    Fragment,
    {},
    h("div", { class: "field" }, h("label", { for: ids[0] }, label, h("small", {}, note)), children),
    h(Refusals, { binding, ids }),
  );
}

/** @param {{ binding: Binding, form: Form }} props */
function GeneralRows({ binding, form }) {
  /** @param {"title" | "about" | "rounds" | "order"} key @param {string} name in the text @param {string} type */
  function setting(key, name, type) {
    const id = `setting-${key}`;
    /** @param {string} value @returns {Change} */
    const changeTo = (value) => ({ of: "setting", name, type, value: value.trim() || null });
    return { row: { binding, ids: [id], label: t[key] }, field: { binding, id, value: form[key], changeTo } };
  }
  const title = setting("title", "title", "text");
  const about = setting("about", "about", "text");
  const rounds = setting("rounds", "max_rounds", "int");
  const order = setting("order", "order", "text");
  const orders = [
    { id: "listed", label: t.listed },
    { id: "random", label: t.random },
  ];
  return h(
    Fragment,
    {},
    h(Row, title.row, h(TextField, { ...title.field, class: "wide" })),
    h(Row, about.row, h(TextField, { ...about.field, wraps: true })),
    h(Row, rounds.row, h(TextField, { ...rounds.field, inputmode: "numeric", placeholder: t.notSet })),
    form.players.length > 0 && h(Row, order.row, h(ChoiceField, { ...order.field, choices: orders })),
  );
}

/** @param {Field} field */
function rangeOf({ min, max, type }) {
  if (type === "list") return "";
  if (min !== null && max !== null) return t.between(formatNumber(min), formatNumber(max));
  return min !== null ? t.from(formatNumber(min)) : max !== null && t.upTo(formatNumber(max));
}

/** The value in words, such as "€1,500", if its control does not already say as much. @param {Field} field */
function wordingOf({ type, rows, choices, shown, typed }) {
  const speaksForItself = rows || type === "list" || type === "bool" || (type === "choice" && choices);
  return speaksForItself || shown === typed ? "" : shown;
}

/** @param {{ binding: Binding, field: Field }} props */
function ParamRow({ binding, field }) {
  const { name, label, rows, items, own } = field;
  const resetId = `reset-${name}`;
  const ids = [`param-${name}`, resetId, ...(rows ? bracketIds(field) : []), ...(items ? itemIds(field) : [])];
  const note = [name, wordingOf(field), rangeOf(field)].filter(Boolean).join(" · ");
  return h(
    Row,
    { binding, ids, label, note },
    h(rows ? Brackets : items ? ChoiceList : ParamField, { binding, field }),
    own &&
      h(
        ChangeButton,
        { binding, id: resetId, change: { of: "param", name }, label: t.reset(label), class: "small reset" },
        "↺",
      ),
    field.rule && h(Sentences, { sentences: field.rule }),
  );
}
