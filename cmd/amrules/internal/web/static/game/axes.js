// Chooses the range and the marks of a plot's axes.

/** @import { Drawn } from "./plot.js" */

/** @typedef {{ from: number, to: number, marks: { value: number, name?: string }[] }} Axis */

/** @param {number[]} numbers */
const least = (numbers) => numbers.reduce((a, b) => Math.min(a, b), Infinity);
/** @param {number[]} numbers */
const most = (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity);

/**
 * An axis that covers some values, and is marked with round numbers. Whole values get whole marks.
 * @param {number[]} values @param {number} count roughly how many marks @returns {Axis}
 */
function covering(values, count) {
  const [low, high] = [least(values), most(values)];
  const rough = Math.max((high - low || 1) / count, Math.abs(high) * 1e-9, values.every(Number.isInteger) ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(Math.max(high, low + step) / step)];
  const marks = Array.from({ length: last - first + 1 }, (_, i) => ({ value: (first + i) * step }));
  return { from: first * step, to: last * step, marks };
}

/** @param {Drawn[]} series @param {number} count */
export const verticalAxis = (series, count) =>
  covering([0, ...series.flatMap(({ points }) => points.map(({ y }) => y))], count);

/** @param {Drawn[]} series */
const barsOf = (series) => series.flatMap(({ style, points }) => (style === "bars" ? points : []));

/** How much of the horizontal axis the bars at one place may take. @param {Drawn[]} series */
export function barSpacing(series) {
  const places = [...new Set(barsOf(series).map(({ x }) => x))].sort((a, b) => a - b);
  return places.length > 1 ? least(places.slice(1).map((x, i) => x - places[i])) : 1;
}

/** @param {Drawn[]} series @param {number} count @returns {Axis} */
export function horizontalAxis(series, count) {
  const values = series.flatMap(({ style, points }) => [
    ...(style === "steps" ? [0] : []),
    ...points.map(({ x }) => x),
  ]);
  const axis = covering(values, count);
  const bars = barsOf(series);
  if (!bars.length) return axis;
  const margin = 0.6 * barSpacing(series);
  const [from, to] = [least(values) - margin, most(values) + margin];
  const names = new Map(bars.map(({ x, label }) => [x, label]));
  const marks = bars.every(({ label }) => label)
    ? [...names].map(([value, name]) => ({ value, name }))
    : axis.marks.filter(({ value }) => from <= value && value <= to);
  return { from, to, marks };
}
