// Values with their labels. A list is a row of chips.

import { coloursOf, shade } from "../board/colours.js";
import { t } from "../language.js";
import { h } from "../ui/h.js";

/** @typedef {{ column: Column, figure: Figure, isPrivate: boolean }} Value A private one is hidden from the others. */

/**
 * Pairs columns with their figures, and leaves out those that are empty.
 * @param {Column[]} columns @param {Figure[]} figures @param {Figure[]} common the same figures, as everybody sees them
 * @returns {Value[]}
 */
export const valuesOf = (columns, figures, common = figures) =>
  columns
    .map((column, i) => ({ column, figure: figures[i], isPrivate: Boolean(common[i].hidden && !figures[i].hidden) }))
    .filter(({ column, figure }) => figure.hidden || (figure.text && (figure.items || !column.isList)));

const padlock = "M4 7V5a4 4 0 0 1 8 0v2h1.5v8.5h-11V7zm2 0h4V5a2 2 0 0 0-4 0z";

/** @param {{ label: string }} props */
const Padlock = ({ label }) =>
  h(
    "svg",
    { class: "padlock", viewBox: "0 0 16 16", role: "img", "aria-label": label },
    h("title", {}, label),
    h("path", { d: padlock, "fill-rule": "evenodd" }),
  );

/** Stands in for a secret. */
export const Hidden = () =>
  h("span", { class: "secret" }, h(Padlock, { label: t.hidden }), h("span", { "aria-hidden": true }, t.hidden));

/**
 * A patch of colour, if a text is the name that the board gives to one.
 * @param {{ text: string, links: Link[] }} props
 */
export function Swatch({ text, links }) {
  const colour = [...coloursOf(links)].find(([, { words }]) => words.join(" ") === text)?.[0];
  return colour ? h("i", { class: "swatch", style: { "--colour": shade(colour) } }) : null;
}

/** @param {{ values: Value[], links: Link[] }} props `links` are the board's, for the names of their colours */
export function Values({ values, links }) {
  /** @param {Value} value */
  function content({ column, figure, isPrivate }) {
    if (figure.hidden) return h(Hidden, {});
    const padlock = isPrivate && h(Padlock, { label: t.onlyYou });
    return column.isList
      ? [padlock, h(Chips, { items: figure.items ?? [], links })]
      : h("strong", {}, padlock, figure.text);
  }
  return values.map((value) =>
    h(
      "span",
      { key: value.column.name, class: "fact" },
      h("span", { class: "faint" }, value.column.label),
      content(value),
    ),
  );
}

/** The same name several times in a row is counted. @param {{ items: Figure[], links: Link[] }} props */
function Chips({ items, links }) {
  /** @type {{ text: string, count: number }[]} */
  const runs = [];
  for (const { text, number } of items) {
    const last = runs.at(-1);
    if (last?.text === text && number === undefined) last.count++;
    else runs.push({ text, count: 1 });
  }
  return runs.map(({ text, count }, i) =>
    h("span", { key: i, class: "chip" }, h(Swatch, { text, links }), text, count > 1 && h("b", {}, ` ×${count}`)),
  );
}
