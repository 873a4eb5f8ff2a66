// A game without a board shows its own values. A list is a pile with its first item on top, in which a number has a
// width.

import { h } from "../ui/h.js";

/** @param {{ game: About, values: Figure[] }} props */
export function Piles({ game, values }) {
  const items = values.flatMap((value) => value.items ?? []);
  const largest = items.reduce((most, { number = 0 }) => Math.max(most, number), 1);
  const figures = game.values.map(({ name, label, isList }, i) =>
    h(
      "figure",
      { key: name, style: { "--items": Math.max(5, items.length) } },
      isList ? h(Pile, { items: values[i].items ?? [], largest }) : h("div", { class: "figure" }, values[i].text),
      h("figcaption", {}, label),
    ),
  );
  return h("div", { class: "piles" }, figures.length ? figures : h("h2", {}, game.title));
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
