// A grid: each cell is at its own x and y, and the edges are numbered.

import { classes, h } from "../ui/h.js";
import { Fragment, useMemo } from "../lib/preact.js";
import { extent } from "./cells.js";
import { SeatBadge, shade } from "./colours.js";
import { Squares } from "./squares.js";

const mostNumbered = 40;
const mostElements = 1600; // more cells than this are painted

/** @param {{ scene: Scene, picks: Picks, selected: Selected }} props */
export function Grid({ scene, picks, selected }) {
  const { xs, ys, layout } = useMemo(() => gridLayout(scene.cells), [scene.cells]);
  return h(
    Squares,
    {
      scene,
      picks,
      selected,
      layout,
      content: scene.cells.length > mostElements ? undefined : Sign,
      onKeyDown: moveFocus,
    },
    h("div", { class: "axes", "aria-hidden": true }, axisNumbers("x", xs), axisNumbers("y", ys)),
  );
}

/** @param {Cell[]} cells */
function gridLayout(cells) {
  const [xs, ys] = [extent(cells.map(({ x }) => x)), extent(cells.map(({ y }) => y))];
  // The first row and the first column hold the numbers.
  const places = cells.map(({ x, y }) => ({ x: x - xs.from + 1, y: y - ys.from + 1 }));
  return { xs, ys, layout: { columns: xs.size + 1, rows: ys.size + 1, places } };
}

/** @param {"x" | "y"} axis @param {{ from: number, size: number }} range */
const axisNumbers = (axis, { from, size }) =>
  Array.from({ length: size > mostNumbered ? 0 : size }, (_, i) =>
    h("span", { key: i, class: axis, style: { [`--${axis}`]: i + 1 } }, String(from + i)),
  );

/** @param {{ cell: Cell }} props */
function Sign({ cell: { symbol, owner, colour } }) {
  const [first = "", ...rest] = symbol;
  const isWord = /[\p{L}\d]/u.test(first);
  return h(
    Fragment,
    {},
    isWord && h("span", { class: classes("actor", shade(colour) && "on-colour") }, symbol),
    symbol && !isWord && h("span", { class: "sign" }, first, h("small", {}, rest.join(""))),
    owner > 0 && h(SeatBadge, { seat: owner }),
  );
}

/** The arrow keys go from one cell that can be picked to the next. @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const from = event.target instanceof HTMLElement && event.target.dataset.at?.split(",").map(Number);
  if (!step || !from) return;
  event.preventDefault();
  const widestGap = 10;
  for (let distance = 1; distance <= widestGap; distance++) {
    const [x, y] = [from[0] + distance * step[0], from[1] + distance * step[1]];
    const next = document.querySelector(`[role=button][data-at="${x},${y}"]`);
    if (next instanceof HTMLElement) return next.focus();
  }
}
