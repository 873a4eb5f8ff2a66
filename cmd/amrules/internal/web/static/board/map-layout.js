// Where the places of a map, their names and the links between them go.

import { extent } from "./cells.js";

const size = 1000; // of the longer side, in the units of the drawing
const margin = 42;

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ from: Point, to: Point, lane: number }} Course Links between the same places run in parallel lanes. */

/** @param {Cell} cell */
export const labelOf = ({ name, symbol }) => [name, symbol].filter(Boolean).join(" ");

/** @param {Cell[]} cells @param {Link[]} links */
export function mapLayout(cells, links) {
  const [xs, ys] = [extent(cells.map(({ x }) => x)), extent(cells.map(({ y }) => y))];
  const scale = size / Math.max(xs.size, ys.size);
  const points = cells.map(({ x, y }) => ({ x: (x - xs.from) * scale, y: (y - ys.from) * scale }));
  const courses = coursesOf(links, new Map(cells.map(({ index }, i) => [index, points[i]])));
  /** What a name should not hide; what matters more is there more often. */
  const crowded = [
    ...points.flatMap((point) => Array.from({ length: 20 }, () => point)),
    ...courses.flatMap((course) => (course ? pointsAlong(course) : [])),
  ];
  return {
    viewBox: `${-margin} ${-margin * 0.7} ${xs.size * scale + 2 * margin} ${ys.size * scale + 1.4 * margin}`,
    courses,
    places: cells.map((cell, i) => ({ at: points[i], nameAt: placeName(labelOf(cell), points[i], crowded) })),
  };
}

/** @param {Link[]} links @param {Map<number, Point>} points by the index of a cell @returns {(Course | null)[]} */
function coursesOf(links, points) {
  const ends = links.map(({ from, to }) => [from, to].sort((a, b) => a - b));
  const roads = ends.map((pair) => pair.join());
  return ends.map((pair, i) => {
    const [from, to] = pair.map((index) => points.get(index));
    if (!from || !to) return null;
    const parallel = roads.flatMap((road, j) => (road === roads[i] ? [j] : []));
    return { from, to, lane: parallel.indexOf(i) - (parallel.length - 1) / 2 };
  });
}

/** @param {Course} course */
const pointsAlong = ({ from, to }) =>
  Array.from({ length: 10 }, (_, i) => {
    const part = (i + 1) / 10;
    return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
  });

/**
 * Finds the side of a place on which its name hides the least, and adds the name to what is crowded.
 * @param {string} name @param {Point} at @param {Point[]} crowded @returns {Point} relative to the place
 */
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
  return { x, y };
}
