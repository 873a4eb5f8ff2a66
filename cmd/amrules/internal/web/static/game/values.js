// Values with their labels. A list is a row of chips.

import { coloursOf, shade } from "../board/colours.js";
import { h } from "../ui/h.js";

/** @typedef {{ column: Column, figure: Figure }} Value */

/**
 * Pairs columns with their figures, and leaves out those that are empty.
 * @param {Column[]} columns @param {Figure[]} figures
 */
export const valuesOf = (columns, figures) =>
  columns
    .map((column, i) => ({ column, figure: figures[i] }))
    .filter(({ column, figure }) => figure.text && (figure.items || !column.isList));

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
  return values.map(({ column, figure }) =>
    h(
      "span",
      { key: column.name, class: "fact" },
      h("span", { class: "faint" }, column.label),
      column.isList ? h(Chips, { items: figure.items ?? [], links }) : h("strong", {}, figure.text),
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
