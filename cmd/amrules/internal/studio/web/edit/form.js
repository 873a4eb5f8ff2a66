// The form, made from the labels, types and ranges of the params, and from the players.

import { button, h, select, textInput } from "../dom.js";
import { formatNumber, t } from "../language.js";

/** @typedef {import("../draft.js").Draft} Draft */

/** @param {Draft} draft @param {Form} form */
export function formSections(draft, form) {
  const rows = (/** @type {boolean} */ used) =>
    form.params
      .filter((field) => field.used === used)
      .toSorted((a, b) => Number(a.name.includes(".")) - Number(b.name.includes("."))) // the strategies' come last
      .map((field) => paramRow(draft, field));
  const [used, idle] = [rows(true), rows(false)];
  return [
    section(t.general, ...generalRows(draft, form)),
    section(
      t.players,
      ...form.players.map((party, index) => partyRow(draft, form, party, index)),
      button(`+ ${t.addPlayers}`, () => draft.change({ of: "add-player", value: form.players.at(-1)?.strategy ?? "random" }), {
        id: "add-player",
      }),
    ),
    used.length > 0 && section(t.params, ...used),
    idle.length > 0 &&
      h(
        "details",
        { class: "panel", open: document.querySelector(".form details[open]") !== null },
        h("summary", {}, t.idleParams),
        ...idle,
      ),
  ];
}

/** @param {string} title @param {Child[]} rows */
const section = (title, ...rows) => h("section", { class: "panel" }, h("h2", {}, title), ...rows);

/** @param {string} label @param {string} note @param {HTMLElement} control @param {Child} [last] */
const row = (label, note, control, last) =>
  h("div", { class: "field" }, h("label", { for: control.id }, label, h("small", {}, note)), control, last);

/** @param {Draft} draft @param {Form} form */
function generalRows(draft, form) {
  /** @param {string} name @param {string} type */
  const setter = (name, type) => (/** @type {string} */ value) => draft.change({ of: "setting", name, type, value: value.trim() || null });
  const orders = [
    { id: "listed", label: t.listed },
    { id: "random", label: t.random },
  ];
  return [
    row(t.title, "", textInput(form.title, setter("title", "text"), { id: "setting-title", class: "wide" })),
    row(
      t.rounds,
      "",
      textInput(form.rounds, setter("max_rounds", "int"), { id: "setting-rounds", inputmode: "numeric", placeholder: t.notSet }),
    ),
    row(t.order, "", select(orders, form.order, setter("order", "text"), { id: "setting-order" })),
  ];
}

/** @param {Draft} draft @param {Field} field */
export function paramControl(draft, field) {
  const { name, type, typed, optional } = field;
  const id = `param-${name}`;
  const set = (/** @type {string} */ value) => draft.change({ of: "param", name, type, value: value.trim() || (optional ? "" : null) });
  const unset = optional ? [{ id: "", label: t.notSet }] : [];
  if (type === "bool") {
    const answers = [...unset, { id: "true", label: t.yes }, { id: "false", label: t.no }];
    return select(answers, typed && String(typed === "yes"), set, { id });
  }
  if (type === "choice" && field.choices) return select([...unset, ...field.choices], typed, set, { id });
  return textInput(typed, set, { id, placeholder: optional && t.notSet, class: ["list", "text"].includes(type) && "wide" });
}

/** @param {Field} field */
function rangeOf({ min, max, type, choices }) {
  if (type === "list") return choices?.map(({ id }) => id).join(", ");
  if (min !== null && max !== null) return t.between(formatNumber(min), formatNumber(max));
  return min !== null ? t.from(formatNumber(min)) : max !== null && t.upTo(formatNumber(max));
}

/** @param {Draft} draft @param {Field} field */
function paramRow(draft, field) {
  const control = paramControl(draft, field);
  const worded = control instanceof HTMLInputElement && field.type !== "list" && field.shown !== field.typed && field.shown;
  const reset =
    field.own &&
    button("↺", () => draft.change({ of: "param", name: field.name }), {
      class: "small",
      title: t.reset(field.label),
      "aria-label": t.reset(field.label),
    });
  return row(field.label, [field.name, worded, rangeOf(field)].filter(Boolean).join(" · "), control, reset);
}

/** @param {Draft} draft @param {Form} form @param {Party} party @param {number} index */
function partyRow(draft, form, party, index) {
  /** @param {string} name @param {string} type */
  const setter = (name, type) => (/** @type {string} */ value) =>
    draft.change({ of: "player", index, name, type, value: value.trim() || null });
  return h(
    "div",
    { class: "party" },
    textInput(party.count, setter("count", "int"), { id: `count-${index}`, "aria-label": t.count }),
    h("span", { "aria-hidden": "true" }, "×"),
    select(form.strategies, party.strategy, setter("strategy", "text"), { id: `strategy-${index}`, "aria-label": t.strategy }),
    textInput(party.name, setter("name", "text"), { id: `name-${index}`, "aria-label": t.name, placeholder: t.name }),
    button("✕", () => draft.change({ of: "remove-player", index }), {
      class: "small",
      title: t.removePlayers,
      "aria-label": t.removePlayers,
      disabled: form.players.length === 1,
    }),
    party.others && h("small", { class: "faint" }, party.others),
  );
}
