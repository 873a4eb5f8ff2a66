// A game without a board shows its own values. A list is a pile, its first item on top, and a number in it has a width.

import { fill, h } from "../dom.js";

/** @param {About} game @returns {Painter} */
export function pilesPainter(game) {
  const element = h("div", { class: "piles" });
  return {
    element,
    paint({ values }) {
      const items = values.flatMap((value) => value.items ?? []);
      const largest = items.reduce((most, { number = 0 }) => Math.max(most, number), 1);
      const piles = game.values.map(({ label, isList }, i) => {
        const pile = (values[i].items ?? []).map(({ text, number }) =>
          h("span", { class: "item", "--share": number === undefined ? 1 : Math.max(0, number) / largest }, text),
        );
        return h(
          "figure",
          { "--items": Math.max(5, items.length) },
          h("div", { class: isList ? "pile" : "figure" }, ...(isList ? pile : [values[i].text])),
          h("figcaption", {}, label),
        );
      });
      fill(element, ...piles, !piles.length && h("h2", {}, game.title));
    },
  };
}
