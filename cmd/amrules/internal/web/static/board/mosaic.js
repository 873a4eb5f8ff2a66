// The cells of a large grid, painted on a canvas: a browser cannot keep up with an element for each.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { useSize } from "../ui/hooks.js";
import { useLayoutEffect, useRef } from "../lib/preact.js";
import { describe } from "./cells.js";
import { seatColour, shade } from "./colours.js";

const [paper, ink] = ["#fbfaf5", "#17303f"];

/** @import { Layout } from "./squares.js" */

/** @param {{ scene: Scene, picks: Picks, selected: Selected, layout: Layout }} props */
export function Mosaic({ scene, picks, selected, layout }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const size = useSize(canvas);
  useLayoutEffect(() => {
    if (!canvas.current || !size.width) return;
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * devicePixelRatio));
    const brush = Object.assign(canvas.current, { width, height }).getContext("2d");
    // Where every cell can be picked, the one to mark is that which is selected.
    const isMarked = (/** @type {number} */ i) =>
      selected.cell === undefined ? picks.cells.has(i) : i === selected.cell;
    if (brush) paint(brush, scene.cells, isMarked, layout);
    if (brush && selected.cell !== undefined && selected.cell >= 0) circle(brush, layout, selected.cell);
  }, [scene.cells, picks, selected.cell, layout, size]);

  /** The position in the list of the cell under the pointer, or -1. @param {MouseEvent} event */
  function pointedAt({ offsetX, offsetY }) {
    const column = Math.floor((offsetX / size.width) * layout.columns);
    const row = Math.floor((offsetY / size.height) * layout.rows);
    return layout.places.findLastIndex(({ x, y }) => x === column && y === row);
  }

  return h("canvas", {
    ref: canvas,
    class: "mosaic",
    role: "img",
    "aria-label": t.board,
    onClick: (event) => picks.cells.get(pointedAt(event))?.(),
    onMouseMove(event) {
      const i = pointedAt(event);
      event.currentTarget.title = i < 0 ? "" : describe(scene.cells[i], scene.players);
      event.currentTarget.style.cursor = picks.cells.has(i) ? "pointer" : "";
    },
  });
}

/**
 * @param {CanvasRenderingContext2D} brush @param {Cell[]} cells
 * @param {(position: number) => boolean} isMarked @param {Layout} layout
 */
function paint(brush, cells, isMarked, { columns, places }) {
  const side = brush.canvas.width / columns;
  const shades = new Map([...new Set(cells.map(({ colour }) => colour))].map((colour) => [colour, shade(colour)]));
  Object.assign(brush, { font: `bold ${side}px sans-serif`, textAlign: "center", textBaseline: "middle" });

  /** Edges fall on whole pixels, or seams would show. @param {{ x: number, y: number }} place @param {string} colour */
  function fill({ x, y }, colour, inset = 0) {
    const [left, top] = [Math.round((x + inset) * side), Math.round((y + inset) * side)];
    brush.fillStyle = colour;
    brush.fillRect(left, top, Math.round((x + 1 - inset) * side) - left, Math.round((y + 1 - inset) * side) - top);
  }

  cells.forEach(({ colour, owner, symbol }, i) => {
    const place = places[i];
    fill(place, shades.get(colour) ?? paper);
    if (owner) fill(place, seatColour(owner), 0.15);
    if (isMarked(i)) fill(place, ink, 0.35);
    if (!symbol) return;
    brush.fillStyle = ink;
    brush.fillText(symbol, (place.x + 0.5) * side, (place.y + 0.55) * side, side);
  });
}

/**
 * A cell is only a few pixels wide, so a wider circle draws the eye to it.
 * @param {CanvasRenderingContext2D} brush @param {Layout} layout @param {number} position
 */
function circle(brush, { columns, places }, position) {
  const [side, { x, y }] = [brush.canvas.width / columns, places[position]];
  Object.assign(brush, { strokeStyle: ink, lineWidth: 2 * devicePixelRatio });
  brush.beginPath();
  brush.arc((x + 0.5) * side, (y + 0.5) * side, side + 5 * devicePixelRatio, 0, 2 * Math.PI);
  brush.stroke();
}
