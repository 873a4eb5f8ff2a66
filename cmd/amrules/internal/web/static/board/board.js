// Chooses how a board is drawn, from the shape that its rules give.

import { h } from "../dom.js";
import { mapPainter } from "./map.js";
import { pilesPainter } from "./piles.js";
import { gridPainter, ringPainter } from "./squares.js";

/** @type {Picks} */
export const noPicks = { cells: new Map(), links: new Map() };

/** @param {About} game @param {() => number} aspect the width of the space for it, over its height @returns {Painter} */
export function painterFor(game, aspect) {
  switch (game.shape) {
    case "ring":
      return ringPainter(game, aspect);
    case "grid":
      return gridPainter();
    case "map":
      return mapPainter();
    default:
      return pilesPainter(game);
  }
}

/** What the rules' own signs mean, if they say. @param {About} game */
export function legendFor({ legend }) {
  return legend ? h("p", { class: "legend" }, ...legend.split(/ {2,}/).map((sign) => h("span", {}, sign))) : undefined;
}
