// A game's board, drawn in the shape that its rules give. It shows a scene, and reports clicks through `picks`.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { useSize } from "../ui/hooks.js";
import { settling } from "../ui/presses.js";
import { useRef } from "../lib/preact.js";
import { Grid } from "./grid.js";
import { PlaceMap } from "./map.js";
import { Piles } from "./piles.js";
import { Ring } from "./ring.js";

/** @type {Picks} */
export const noPicks = { cells: new Map(), links: new Map() };

/** Whether a game's board leaves room in its centre for the children of `Board`. @param {About} game */
export const hasCentre = (game) => game.shape === "ring";

/**
 * @typedef {object} BoardProps
 * @property {About} game
 * @property {Scene} scene
 * @property {Picks} [picks]
 * @property {number} [aspect] The width over the height to lay a ring out for; by default, that of the board's box.
 * @property {Selected} [selected]
 * @property {boolean} [isSettling]
 * @property {Child} [children]
 */

/** @param {BoardProps} props */
export function Board({ game, scene, picks = noPicks, selected = {}, aspect, isSettling = false, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const { width, height } = useSize(box);
  const values = game.values.map((column, i) => ({ column, figure: scene.values[i] }));
  return h(
    "section",
    { ref: box, class: `board ${game.shape}`, "aria-label": t.board, ...settling(isSettling) },
    game.shape === "ring" &&
      h(Ring, { game, scene, picks, selected, aspect: aspect ?? (width / height || 1) }, children),
    game.shape === "grid" && h(Grid, { scene, picks, selected }),
    game.shape === "map" && h(PlaceMap, { scene, picks, selected }),
    game.shape === "" && h(Piles, { values, title: game.title }),
  );
}

/** What the rules' own signs mean, if they say. @param {{ game: About }} props */
export function Legend({ game: { legend } }) {
  if (!legend) return null;
  const signs = legend.split(/ {2,}/).map((sign, i) => h("span", { key: i }, sign));
  return h("p", { class: "legend" }, signs);
}
