// The form, made from the labels, types and ranges of the params, and from the players.

import { button, h, select, textInput } from "../dom.js";
import { formatNumber, t } from "../language.js";
import { bracketsControl } from "./brackets.js";
import { amender } from "./change.js";

/** @typedef {import("../draft.js").Draft} Draft */
/** @typedef {import("./change.js").Amend} Amend */

/** @param {Draft} draft @param {Form} form */
export function formSections(draft, form) {
  const amend = amender(draft, form);
  const rows = (/** @type {boolean} */ used) =>
    form.params
      .filter((field) => field.used === used)
      .toSorted((a, b) => Number(a.name.includes(".")) - Number(b.name.includes("."))) // the strategies' come last
      .map((field) => paramRow(amend, field));
  const [used, idle] = [rows(true), rows(false)];
  const addPlayer = () => amend("add-player", { of: "add-player", value: form.players.at(-1)?.strategy ?? "random" });
  const players = section(
    t.players,
    ...form.players.map((party, index) => partyRow(amend, form, party, index)),
    button(`+ ${t.addPlayers}`, addPlayer, { id: "add-player" }),
  );
  const isOpen = document.querySelector(".form details[open]") !== null;
  const sections = [
    section(t.general, ...generalRows(amend, form)),
    players,
    used.length > 0 && section(t.params, ...used),
    idle.length > 0 && h("details", { class: "panel", open: isOpen }, h("summary", {}, t.idleParams), ...idle),
  ].filter((part) => part !== false);
  for (const part of sections) {
    markRefusals(draft, part);
    if (draft.current === "none" || (draft.current === "players" && part !== players)) freeze(part);
  }
  if (draft.current !== "all") players.querySelectorAll("[data-param]").forEach((count) => count.setAttribute("disabled", ""));
  return [draft.current !== "all" && h("p", { class: "caution panel", role: "status" }, `△ ${t.formFrozen}`), ...sections];
}

/** Shows that a part of the form is no longer that of the text. @param {Element} part */
function freeze(part) {
  part.classList.add("frozen");
  for (const control of part.querySelectorAll("input, select, button")) control.setAttribute("disabled", "");
}

/** A value that the scenario refuses stays in its field, to be mended or given up. @param {Draft} draft @param {Element} part */
function markRefusals(draft, part) {
  for (const [id, { typed, reason }] of draft.refused) {
    const control = part.querySelector(`#${CSS.escape(id)}`);
    if (!control) continue;
    const giveUp = () => {
      draft.dropRefusals();
      setTimeout(() => document.getElementById(id)?.focus()); // once the form is redrawn
    };
    const note = h("span", { id: `refusal-${id}`, class: "grow", role: "alert" }, `✕ ${t.refused(reason)}`);
    control.setAttribute("aria-describedby", note.id);
    control.setAttribute("aria-invalid", "true");
    if (typed !== undefined) control.setAttribute("value", typed);
    (control.closest(".field, .party") ?? control).after(h("p", { class: "refusal row" }, note, button(t.giveUp, giveUp)));
  }
}

/** @param {string} title @param {Child[]} rows */
const section = (title, ...rows) => h("section", { class: "panel" }, h("h2", {}, title), ...rows);

/** @param {string} label @param {string} note @param {HTMLElement} control @param {Child} [last] */
const row = (label, note, control, last) =>
  h("div", { class: "field" }, h("label", { for: control.id }, label, h("small", {}, note)), control, last);

/** @param {Amend} amend @param {Form} form */
function generalRows(amend, form) {
  /** @param {string} id @param {string} name @param {string} type */
  const setter = (id, name, type) => (/** @type {string} */ value) => amend(id, { of: "setting", name, type, value: value.trim() || null });
  const orders = [
    { id: "listed", label: t.listed },
    { id: "random", label: t.random },
  ];
  return [
    row(t.title, "", textInput(form.title, setter("setting-title", "title", "text"), { id: "setting-title", class: "wide" })),
    row(
      t.rounds,
      "",
      textInput(form.rounds, setter("setting-rounds", "max_rounds", "int"), {
        id: "setting-rounds",
        inputmode: "numeric",
        placeholder: t.notSet,
      }),
    ),
    row(t.order, "", select(orders, form.order, setter("setting-order", "order", "text"), { id: "setting-order" })),
  ];
}

/** @param {Amend} amend @param {Field} field */
export function paramControl(amend, field, id = `param-${field.name}`) {
  const { name, type, typed, optional } = field;

  const set = (/** @type {string} */ value) => amend(id, { of: "param", name, type, value: value.trim() || (optional ? "" : null) });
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

/** @param {Amend} amend @param {Field} field */
function paramRow(amend, field) {
  const control = field.rows ? bracketsControl(amend, field, field.rows) : paramControl(amend, field);
  const worded = control instanceof HTMLInputElement && field.type !== "list" && field.shown !== field.typed && field.shown;
  const reset =
    field.own &&
    button("↺", () => amend(`reset-${field.name}`, { of: "param", name: field.name }), {
      id: `reset-${field.name}`,
      class: "small reset",
      title: t.reset(field.label),
      "aria-label": t.reset(field.label),
    });
  return row(field.label, [field.name, worded, rangeOf(field)].filter(Boolean).join(" · "), control, reset);
}

/** @param {Amend} amend @param {Form} form @param {Party} party @param {number} index */
function partyRow(amend, form, party, index) {
  /** @param {string} name @param {string} type */
  const setter = (name, type) => (/** @type {string} */ value) =>
    amend(`${name}-${index}`, { of: "player", index, name, type, value: value.trim() || null });
  const counter = form.params.find(({ name }) => name === party.count); // the field then sets that param
  const count = counter
    ? paramControl(amend, counter, `count-${index}`)
    : textInput(party.count, setter("count", "int"), { id: `count-${index}` });
  count.toggleAttribute("data-param", Boolean(counter));
  count.ariaLabel = count.title = counter?.label ?? t.count;
  return h(
    "div",
    { class: "party" },
    count,
    h("span", { "aria-hidden": "true" }, "×"),
    select(form.strategies, party.strategy, setter("strategy", "text"), { id: `strategy-${index}`, "aria-label": t.strategy }),
    textInput(party.name, setter("name", "text"), { id: `name-${index}`, "aria-label": t.name, placeholder: t.name }),
    button("✕", () => amend(`remove-${index}`, { of: "remove-player", index }), {
      id: `remove-${index}`,
      class: "small",
      title: t.removePlayers,
      "aria-label": t.removePlayers,
      disabled: form.players.length === 1,
    }),
    (party.group || party.others) &&
      h("small", { class: "faint" }, party.group && h("strong", {}, party.group), party.group && party.others && " · ", party.others),
  );
}
