// A game's own values. A list is a pile with its first item on top, in which a number has a width.

import { h } from "../ui/h.js";

/** @param {{ values: { column: Column, figure: Figure }[], title?: string }} props `title` stands in for no values */
export function Piles({ values, title }) {
  const items = values.flatMap(({ figure }) => figure.items ?? []);
  const largest = items.reduce((most, { number = 0 }) => Math.max(most, number), 1);
  const figures = values.map(({ column: { name, label, isList }, figure }) =>
    h(
      "figure",
      { key: name, style: { "--items": Math.max(5, items.length) } },
      isList ? h(Pile, { items: figure.items ?? [], largest }) : h("div", { class: "figure" }, figure.text),
      h("figcaption", {}, label),
    ),
  );
  return h("div", { class: "piles" }, figures.length ? figures : h("h2", {}, title));
}

/** @param {{ items: Figure[], largest: number }} props */
function Pile({ items, largest }) {
  return h(
    "div",
    { class: "pile" },
    items.map(({ text, number = largest }, i) =>
      h("span", { key: i, class: "item", style: { "--share": Math.max(0, number) / largest } }, text),
    ),
  );
}
