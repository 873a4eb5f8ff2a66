// Rings and grids: both put cells and tokens on the squares of a table.

import { clickable, fill, h } from "../dom.js";
import { t } from "../language.js";
import { seatBadge, seatColour, shade } from "./colours.js";

/**
 * @typedef {{ x: number, y: number, wide?: number, tall?: number, inward?: number[] }} Place
 *   Tokens queue from the edge of their cell in the direction `inward`; without it, they stand on the cell.
 * @typedef {{ columns: number, rows: number, places: Place[] }} Layout
 */

/** @param {Cell} cell @param {Scene} scene */
export function describe(cell, scene) {
  const owner = cell.owner > 0 && t.ownedBy(scene.players[cell.owner - 1].name);
  const here = cell.tokens?.map((seat) => scene.players[seat - 1].name).join(", ");
  return [cell.name, cell.caption, cell.symbol, owner, here].filter(Boolean).join(" · ");
}

/** The shape that suits a cell of a ring. In a space of that shape, its four sides have as many cells. */
export const cellAspect = 1.45;

/** Draws only the cells that have changed, and slides the tokens. @param {(cell: Cell) => Child[]} contentOf */
function squares(contentOf) {
  const cells = h("div", { class: "cells" });
  const pieces = h("div", { class: "pieces", "aria-hidden": "true" });
  const element = h("div", { class: "squares" }, cells, pieces);
  /** @type {Map<number, HTMLElement>} */
  const tokens = new Map();
  /** @type {{ cell: Cell, key: string, act?: () => void, node: Element }[]} */
  const drawn = [];

  /** @param {Scene} scene @param {Picks} picks @param {Layout} layout */
  function paintCells(scene, picks, { places }) {
    for (const { node } of drawn.splice(scene.cells.length)) node.remove();
    scene.cells.forEach((cell, i) => {
      const [{ x, y, wide = 1, tall = 1 }, act, last] = [places[i], picks.cells.get(i), drawn[i]];
      const key = `${x} ${y} ${wide} ${tall}`;
      if (last?.cell === cell && last.key === key && last.act === act) return;
      const node = h(
        "div",
        {
          class: `cell${cell.owner ? " owned" : ""}`,
          role: "img",
          title: describe(cell, scene),
          "data-at": `${cell.x},${cell.y}`,
          "--x": x,
          "--y": y,
          "--wide": wide,
          "--tall": tall,
          "--colour": shade(cell.colour),
          "--seat": cell.owner > 0 && seatColour(cell.owner),
          ...clickable(act),
        },
        ...contentOf(cell),
      );
      if (last) last.node.replaceWith(node);
      else cells.append(node);
      drawn[i] = { cell, key, act, node };
    });
  }

  /** @param {Scene} scene @param {Layout} layout */
  function paintTokens(scene, { places }) {
    const longestQueue = 4;
    const gone = new Set(tokens.keys());
    scene.cells.forEach(({ tokens: here = [] }, i) =>
      here.forEach((seat, order) => {
        const token = tokens.get(seat) ?? pieces.appendChild(seatBadge(seat));
        const { piece } = scene.players[seat - 1];
        tokens.set(seat, token);
        gone.delete(seat);
        token.textContent = piece && [...piece].length <= 3 ? piece : String(seat);
        token.classList.toggle("long", token.textContent.length > 2);
        token.classList.toggle("current", seat === scene.seat);
        const { x, y, wide = 1, tall = 1, inward: [right, down] = [0, 0] } = places[i];
        const along = order * Math.min(1, longestQueue / here.length);
        // At a corner they stay inside, or they would seem to be on the next cell.
        const [across, queue] =
          right && down
            ? [-0.55 - (order % longestQueue) * 0.9, -0.55 - Math.min(2, Math.floor(order / longestQueue)) * 0.8]
            : [0.4 + along, 0.4 + along];
        const fan = right || down ? 0 : order / here.length - 0.5 + 0.5 / here.length;
        const spot = { x: x + (wide * (1 + right)) / 2, y: y + (tall * (1 + down)) / 2, dx: right * across + fan, dy: down * queue };
        for (const [name, value] of Object.entries(spot)) token.style.setProperty(`--${name}`, String(value));
      }),
    );
    for (const seat of gone) {
      tokens.get(seat)?.remove();
      tokens.delete(seat);
    }
  }

  /** @param {Scene} scene @param {Picks} picks @param {Layout} layout */
  function paint(scene, picks, layout) {
    element.style.setProperty("--columns", String(layout.columns));
    element.style.setProperty("--rows", String(layout.rows));
    paintCells(scene, picks, layout);
    paintTokens(scene, layout);
  }
  return { element, paint };
}

/**
 * Goes clockwise from the top left. As on a printed board, cells reach into the centre, which has room to spare.
 * With an odd number of them, the last is twice as tall.
 * @param {number} count @param {number} aspect @returns {Layout}
 */
function ringLayout(count, aspect) {
  if (count < 8)
    return { columns: 7, rows: 6, places: Array.from({ length: count }, (_, x) => ({ x: x + (7 - count) / 2, y: 0, inward: [0, 1] })) };
  const depth = Math.min(1.55, Math.max(1, count / 24));

  const sides = Math.ceil(count / 2) + 2;
  const rows = Math.min(sides - 3, Math.max(3 + (count % 2), Math.round(sides / (1 + aspect / cellAspect))));
  const [right, bottom] = [sides - rows - 1, rows - 1];
  /** @param {number} column @param {number} row */
  const place = (column, row, span = 1) => ({
    x: column && column + depth - 1,
    y: row && row + depth - 1,
    wide: column % right ? 1 : depth,
    tall: row % bottom ? span : depth,
    inward: [Number(column === 0) - Number(column === right), Number(row === 0) - Number(row === bottom)],
  });
  const places = Array.from({ length: count }, (_, i) => {
    if (i < right) return place(i, 0);
    if (i < right + bottom) return place(right, i - right);
    if (i < 2 * right + bottom) return place(2 * right + bottom - i, bottom);
    return i === count - 1 && count % 2 ? place(0, 1, 2) : place(0, 2 * (right + bottom) - i);
  });
  return { columns: right - 1 + 2 * depth, rows: bottom - 1 + 2 * depth, places };
}

/** Shrinks a text until its box holds all of it, and breaks its words only if that is not enough. @param {Element | null} text */
function fit(text) {
  if (!(text instanceof HTMLElement)) return;
  const [smallestWhole, smallest] = [50, 25];
  for (let size = 100; size >= smallest; size -= 5) {
    Object.assign(text.style, { fontSize: `${size}%`, overflowWrap: size < smallestWhole ? "anywhere" : "" });
    if (text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight + 1) return;
  }
}

const fitter = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) fitter.unobserve(target);
    fit(target.querySelector(".caption"));
    fit(target.querySelector(".name")); // in the room that is left
  }
});

/** @param {Cell} cell */
function face({ owner, symbol, name, caption }) {
  const longestOnBand = 8;
  const isLong = caption.length > longestOnBand;
  const element = h(
    "div",
    { class: "face" },
    h("span", { class: "band" }, owner > 0 && seatBadge(owner), caption && h("small", {}, caption), symbol && h("b", {}, symbol)),
    h("span", { class: "name" }, name),
    caption && h("span", { class: isLong ? "caption long" : "caption" }, caption),
  );
  fitter.observe(element);
  return element;
}

/** @param {About} game @param {() => number} aspect @returns {Painter} */
export function ringPainter(game, aspect) {
  const { element, paint } = squares((cell) => [face(cell)]);
  const news = h("div", { class: "news", "aria-hidden": "true" });
  const centre = element.appendChild(h("div", { class: "centre" }, news));
  const mostLines = 5;
  return {
    element,
    centre,
    paint(scene, picks) {
      const layout = ringLayout(scene.cells.length, aspect());
      paint(scene, picks, layout);
      centre.style.setProperty("--depth", String(layout.places[0]?.wide ?? 1));
      const player = scene.players[scene.seat - 1];
      const lines = scene.lines.filter(({ kind }) => kind !== "round").slice(-mostLines);
      fill(
        news,
        player ? h("h2", {}, seatBadge(player.seat), " ", player.name) : h("h2", { class: "title" }, game.title),
        !player && !lines.length && h("p", {}, game.about),
        ...lines.map(({ text }) => h("p", {}, text)),
      );
    },
  };
}

/** @returns {Painter} */
export function gridPainter() {
  const { element, paint } = squares((cell) => {
    const [first = "", ...rest] = cell.symbol;
    const isWord = /[\p{L}\d]/u.test(first);
    return [
      cell.symbol &&
        (isWord ? h("span", { class: "actor" }, cell.symbol) : h("span", { class: "sign" }, first, h("small", {}, rest.join("")))),
      cell.owner > 0 && seatBadge(cell.owner),
    ];
  });
  const axes = element.appendChild(h("div", { class: "axes", "aria-hidden": "true" }));
  element.addEventListener("keydown", moveFocus);
  const mostNumbered = 40;
  return {
    element,
    paint(scene, picks) {
      const [xs, ys] = [extent(scene.cells.map(({ x }) => x)), extent(scene.cells.map(({ y }) => y))];
      // The first row and the first column hold the numbers.
      const places = scene.cells.map(({ x, y }) => ({ x: x - xs.from + 1, y: y - ys.from + 1 }));
      paint(scene, picks, { columns: xs.size + 1, rows: ys.size + 1, places });
      const numbers = (/** @type {typeof xs} */ { from, size }, /** @type {string} */ axis) =>
        Array.from({ length: size > mostNumbered ? 0 : size }, (_, i) =>
          h("span", { class: axis, [`--${axis}`]: i + 1 }, String(from + i)),
        );
      fill(axes, ...numbers(xs, "x"), ...numbers(ys, "y"));
    },
  };
}

/** @param {number[]} numbers */
export function extent(numbers) {
  const from = numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  return { from, size: numbers.reduce((a, b) => Math.max(a, b), from) - from + 1 };
}

/** The arrow keys go from one cell that can be picked to the next. @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const from = event.target instanceof HTMLElement && event.target.dataset.at?.split(",").map(Number);
  if (!step || !from) return;
  event.preventDefault();
  const widestGap = 10;
  for (let distance = 1; distance <= widestGap; distance++) {
    const next = document.querySelector(`[role=button][data-at="${from[0] + distance * step[0]},${from[1] + distance * step[1]}"]`);
    if (next instanceof HTMLElement) return next.focus();
  }
}
