// What rings and grids share: both put cells and tokens on the squares of a table.

import { clickable } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useMemo } from "../lib/preact.js";
import { describe } from "./cells.js";
import { seatColour, shade } from "./colours.js";
import { Mosaic } from "./mosaic.js";

/**
 * @typedef {{ x: number, y: number, wide?: number, tall?: number, inward?: number[] }} Place
 *   Tokens queue from the edge of their cell in the direction `inward`; without it, they stand on the cell.
 * @typedef {{ columns: number, rows: number, places: Place[] }} Layout
 * @typedef {(props: { cell: Cell }) => Child} Content The component that fills a cell.
 */

/**
 * @typedef {object} SquaresProps
 * @property {Scene} scene
 * @property {Picks} picks
 * @property {Selected} selected
 * @property {Layout} layout
 * @property {Content} [content] Without it, the cells are painted as a mosaic.
 * @property {(event: KeyboardEvent) => void} [onKeyDown]
 * @property {Child} [children]
 */

/** @param {SquaresProps} props */
export function Squares({ scene, picks, selected, layout, content, onKeyDown, children }) {
  const { columns, rows, places } = layout;
  /** @param {Content} content */
  const squares = (content) =>
    scene.cells.map((cell, i) => {
      const title = describe(cell, scene.players);
      const isSelected = i === selected.cell;
      return h(Square, { key: i, cell, title, place: places[i], content, isSelected, onPick: picks.cells.get(i) });
    });
  return h(
    "div",
    { class: "squares", style: { "--columns": columns, "--rows": rows }, onKeyDown },
    h("div", { class: "cells" }, content ? squares(content) : h(Mosaic, { scene, picks, selected, layout })),
    h(Tokens, { scene, places }),
    children,
  );
}

/**
 * @param {{ cell: Cell, title: string, place: Place, content: Content, isSelected: boolean, onPick?: () => void }}
 *   props
 */
function Square({ cell, title, place: { x, y, wide = 1, tall = 1 }, content, isSelected, onPick }) {
  // Few cells change in a turn, and Preact skips an element that is the very one that it has already drawn.
  return useMemo(() => {
    const isOwned = cell.owner > 0;
    const position = { "--x": x, "--y": y, "--wide": wide, "--tall": tall };
    return h(
      "div",
      {
        class: classes("cell", isOwned && "owned"),
        title,
        "aria-current": isSelected || undefined,
        "data-at": `${cell.x},${cell.y}`,
        style: { ...position, "--colour": shade(cell.colour), "--seat": isOwned ? seatColour(cell.owner) : undefined },
        ...clickable(onPick),
      },
      h(content, { cell }),
    );
  }, [cell, title, x, y, wide, tall, content, isSelected, onPick]);
}

/**
 * Each token keeps its element and its rank among the others, so that it slides from one cell to the next.
 * @param {{ scene: Scene, places: Place[] }} props
 */
function Tokens({ scene, places }) {
  const spots = new Map(
    scene.cells.flatMap(({ tokens = [] }, i) =>
      tokens.map((seat, order) => [seat, spotOf(places[i], order, tokens.length)]),
    ),
  );
  const tokens = scene.players.map(({ seat, piece }) => {
    const spot = spots.get(seat);
    if (!spot) return null;
    const text = piece && [...piece].length <= 3 ? piece : String(seat);
    const look = classes("seat", text.length > 2 && "long", seat === scene.seat && "current");
    return h("span", { key: seat, class: look, style: { "--seat": seatColour(seat), ...spot } }, text);
  });
  return h("div", { class: "pieces", "aria-hidden": true }, tokens);
}

/** Where one of the tokens of a cell stands. @param {Place} place @param {number} order @param {number} count */
function spotOf({ x, y, wide = 1, tall = 1, inward: [right, down] = [0, 0] }, order, count) {
  const longestQueue = 4;
  const along = order * Math.min(1, longestQueue / count);
  // At a corner they stay inside, or they would seem to be on the next cell.
  const [across, queue] =
    right && down
      ? [-0.55 - (order % longestQueue) * 0.9, -0.55 - Math.min(2, Math.floor(order / longestQueue)) * 0.8]
      : [0.4 + along, 0.4 + along];
  const fan = right || down ? 0 : order / count - 0.5 + 0.5 / count;
  return {
    "--x": x + (wide * (1 + right)) / 2,
    "--y": y + (tall * (1 + down)) / 2,
    "--dx": right * across + fan,
    "--dy": down * queue,
  };
}
