// A map: places, and the links between them, in as many segments as they are long.

import { clickable, fill, h, svg } from "../dom.js";
import { t } from "../language.js";
import { seatColour, shade } from "./colours.js";
import { describe, extent } from "./squares.js";

const size = 1000; // of the longer side, in the units below
const margin = 42;
const placeRadius = 8;
const linkWidth = 12;
const mostSegments = 20;

// Each colour has a sign too.
const signs = ["●", "▲", "■", "◆", "★", "✚", "○", "▼", "✖", "□", "◇", "△"];

/** @typedef {{ x: number, y: number }} Point */

/** @returns {Painter} */
export function mapPainter() {
  const drawing = svg("svg");
  const legend = h("div", { class: "legend" });
  /** @type {unknown[]} */
  let drawn = [];
  return {
    element: h("div", { class: "chart-of-places" }, drawing, legend),
    paint(scene, picks) {
      const subject = [scene.cells, scene.links, picks];
      if (subject.every((part, i) => part === drawn[i])) return;
      drawn = subject;
      const [xs, ys] = [extent(scene.cells.map(({ x }) => x)), extent(scene.cells.map(({ y }) => y))];
      const scale = size / Math.max(xs.size, ys.size);
      const points = new Map(scene.cells.map(({ index, x, y }) => [index, { x: (x - xs.from) * scale, y: (y - ys.from) * scale }]));
      const colours = coloursOf(scene.links);
      drawing.setAttribute("viewBox", `${-margin} ${-margin * 0.7} ${xs.size * scale + 2 * margin} ${ys.size * scale + 1.4 * margin}`);
      drawing.classList.toggle("picking", picks.links.size > 0);
      const ends = (/** @type {Link} */ link) => [link.from, link.to].sort((a, b) => a - b);
      const roads = scene.links.map((link) => ends(link).join());
      /** @type {Point[]} What a name should not hide; what matters more is there more often. */
      const crowded = [...points.values()].flatMap((point) => Array(20).fill(point));
      const links = scene.links.map((link, i) => {
        const [from, to] = ends(link).map((index) => points.get(index));
        if (!from || !to) return null;
        for (let part = 0.1; part < 1; part += 0.1)
          crowded.push({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
        const parallel = roads.flatMap((road, j) => (road === roads[i] ? [j] : []));
        const lane = parallel.indexOf(i) - (parallel.length - 1) / 2;
        return drawLink(link, scene, { from, to, lane }, colours.get(link.colour), picks.links.get(i));
      });
      const places = scene.cells.map((cell, i) =>
        drawPlace(cell, scene, points.get(cell.index) ?? { x: 0, y: 0 }, crowded, picks.cells.get(i)),
      );
      fill(drawing, ...links, ...places);
      fill(
        legend,
        ...[...colours].map(
          ([colour, { sign, words }]) => words.length > 0 && h("span", {}, h("i", { "--colour": shade(colour) }, sign), words.join(" ")),
        ),
      );
    },
  };
}

/** Gives each colour a sign, and as its name the words that all the captions of its links share. @param {Link[]} links */
export function coloursOf(links) {
  /** @type {Map<string, { sign: string, words: string[] }>} */
  const colours = new Map();
  for (const { colour, caption } of links.filter((link) => link.colour)) {
    const words = caption.split(" ").filter((word) => /\p{L}/u.test(word));
    const known = colours.get(colour) ?? { sign: signs[colours.size % signs.length], words };
    colours.set(colour, { sign: known.sign, words: known.words.filter((word) => words.includes(word)) });
  }
  return colours;
}

/**
 * @param {Link} link @param {Scene} scene @param {{ from: Point, to: Point, lane: number }} course
 * @param {{ sign: string, words: string[] } | undefined} colour @param {(() => void) | undefined} act
 */
function drawLink(link, scene, { from, to, lane }, colour, act) {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const count = Math.min(mostSegments, Math.max(1, link.length));
  const step = Math.max(3, distance - 2 * placeRadius) / count;
  // What the caption says besides the length and the colour is written on the link, a sign a segment.
  const marks = [
    ...link.caption
      .split(" ")
      .filter((word) => word !== String(link.length) && !/\p{L}/u.test(word))
      .join(""),
  ];
  const segments = Array.from({ length: count }, (_, i) => {
    const middle = placeRadius + (i + 0.5) * step;
    const sign = link.owner ? String(link.owner) : (marks.length < count || i < count - 1 ? marks[i] : "") || (colour?.sign ?? "");
    return svg(
      "g",
      { transform: `translate(${middle})` },
      svg("rect", { x: 1 - step / 2, y: -linkWidth / 2, width: step - 2, height: linkWidth, rx: link.owner ? linkWidth / 2 : 2 }),
      svg("text", { transform: `rotate(${-angle})` }, sign),
    );
  });
  const owner = link.owner > 0 && t.ownedBy(scene.players[link.owner - 1].name);
  return svg(
    "g",
    {
      class: ["link", link.owner && "owned", link.dashed && "dashed"].filter(Boolean).join(" "),
      role: "img",
      transform: `translate(${from.x} ${from.y}) rotate(${angle}) translate(0 ${lane * (linkWidth + 1)})`,
      "--colour": link.owner ? seatColour(link.owner) : shade(link.colour),
      ...clickable(act),
    },
    svg("title", {}, [link.name, link.caption, owner].filter(Boolean).join(" · ")),
    svg("rect", { class: "halo", x: placeRadius - 2, y: -linkWidth / 2 - 2, width: step * count + 4, height: linkWidth + 4, rx: 5 }),
    ...segments,
  );
}

/** Puts a name on the side of its place that hides the least. @param {string} name @param {Point} at @param {Point[]} crowded */
function placeName(name, at, crowded) {
  const half = name.length * 4;
  const sides = [
    [0, -18],
    [0, 19],
    [half + 12, 0],
    [-half - 12, 0],
    [half, -16],
    [-half, -16],
    [half, 17],
    [-half, 17],
  ];
  const hidden = (/** @type {number[]} */ [x, y]) =>
    at.x + x - half < 6 - margin || at.x + x + half > size + margin - 6
      ? Infinity
      : crowded.filter((p) => Math.abs(p.x - at.x - x) < half + 5 && Math.abs(p.y - at.y - y) < 13).length;
  const [x, y] = sides.reduce((best, side) => (hidden(side) < hidden(best) ? side : best));
  for (let along = -half; along <= half; along += 0.5) crowded.push({ x: at.x + x + along, y: at.y + y });
  return svg("text", { class: "name", x, y }, name);
}

/** @param {Cell} cell @param {Scene} scene @param {Point} at @param {Point[]} crowded @param {(() => void) | undefined} act */
function drawPlace(cell, scene, at, crowded, act) {
  const badge = (/** @type {number} */ seat, /** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ rx) =>
    svg(
      "g",
      { class: "badge", transform: `translate(${x} ${y})`, "--colour": seatColour(seat) },
      svg("rect", { x: -10, y: -10, width: 20, height: 20, rx }),
      svg("text", {}, String(seat)),
    );
  return svg(
    "g",
    { class: "place", role: "img", transform: `translate(${at.x} ${at.y})`, "--colour": shade(cell.colour), ...clickable(act) },
    svg("title", {}, describe(cell, scene)),
    svg("circle", { class: "halo", r: placeRadius + 6 }),
    svg("circle", { r: placeRadius }),
    cell.owner > 0 && badge(cell.owner, 0, 0, 3),
    ...(cell.tokens ?? []).map((seat, i) => badge(seat, 16 + 14 * i, 14, 10)),
    placeName([cell.name, cell.symbol].filter(Boolean).join(" "), at, crowded),
  );
}
