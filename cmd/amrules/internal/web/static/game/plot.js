// Draws series as lines, steps, points or bars, at the size of its box and of the page's type.

import { formatNumber } from "../language.js";
import { h } from "../ui/h.js";
import { useSize } from "../ui/hooks.js";
import { Fragment, useMemo, useRef } from "../lib/preact.js";
import { barSpacing, horizontalAxis, verticalAxis } from "./axes.js";

const dashes = ["none", "7 3", "2 3", "9 3 2 3"];
const mostNamed = 12; // points of a series; beyond that, a name is shown only under the pointer

/** @typedef {Series & { colour: string, points: Point[], seat?: number }} Drawn A seat's line ends with its number. */
/** @typedef {{ x: (value: number) => number, y: (value: number) => number, em: number }} Scales They give pixels. */

/** @param {number} index of a series */
export const dashOf = (index) => dashes[index % dashes.length];

/** @param {{ series: Drawn[], label: string }} props */
export function Plot({ series, label }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(frame);
  const box = useMemo(
    () => ({ ...size, em: parseFloat(getComputedStyle(frame.current ?? document.documentElement).fontSize) }),
    [size],
  );
  const hasPoints = series.some(({ points }) => points.length > 0);
  return h(
    "div",
    { ref: frame, class: "plot" },
    h("svg", { role: "img", "aria-label": label }, hasPoints && box.width > 0 && h(Drawing, { series, ...box })),
  );
}

/** @param {import("./axes.js").Axis} axis @param {number} start @param {number} end the pixels of its two ends */
const scale = (axis, start, end) => (/** @type {number} */ value) =>
  start + ((value - axis.from) / (axis.to - axis.from)) * (end - start);

/** @param {number} value */
const numeral = (value) => formatNumber(value, { notation: "compact", maximumSignificantDigits: 4 });

/** @param {string} name @param {number} letters */
const shortened = (name, letters) => (name.length > letters ? `${name.slice(0, Math.max(1, letters - 1))}…` : name);

/** @param {{ series: Drawn[], width: number, height: number, em: number }} props */
function Drawing({ series, width, height, em }) {
  const across = horizontalAxis(series, Math.min(10, Math.max(2, width / (4 * em))));
  const up = verticalAxis(series, Math.max(2, height / (2.5 * em)));
  const [left, right, top, bottom] = [3 * em, width - 1.5 * em, 0.9 * em, height - 1.2 * em];
  const scales = { x: scale(across, left, right), y: scale(up, bottom, top), em };
  const { x, y } = scales;
  const letters = Math.floor((right - left) / across.marks.length / (0.42 * em));

  const barred = series.filter(({ style }) => style === "bars");
  const barWidth = Math.min(5 * em, (0.8 * (x(barSpacing(series)) - x(0))) / barred.length);
  /** @param {Drawn} one @param {number} index */
  function marks(one, index) {
    if (one.style === "points") return h(Dots, { points: one.points, scales });
    if (one.style !== "bars") return h(Stroke, { series: one, scales, dash: dashOf(index) });
    const offset = (barred.indexOf(one) - barred.length / 2) * barWidth;
    return h(Bars, { points: one.points, scales, offset, width: barWidth });
  }

  return h(
    Fragment,
    {},
    up.marks.map(({ value }) =>
      h(
        Fragment,
        { key: value },
        h("line", { x1: left, x2: right, y1: y(value), y2: y(value) }),
        h("text", { class: "y", x: left - 0.7 * em, y: y(value) }, numeral(value)),
      ),
    ),
    across.marks.map(({ value, name }) =>
      h("text", { key: value, x: x(value), y: height - 0.4 * em }, name ? shortened(name, letters) : numeral(value)),
    ),
    series.map((one, i) => h("g", { key: i, class: one.style, style: { "--seat": one.colour } }, marks(one, i))),
    h(SeatLabels, { series, scales, width }),
  );
}

/** @param {Point} point */
const Tooltip = ({ label, text }) => h("title", {}, [label, text].filter(Boolean).join(" · "));

/** @param {{ series: Drawn, scales: Scales, dash: string }} props */
function Stroke({ series: { style, points }, scales, dash }) {
  const stepTo = (/** @type {Point} */ point, /** @type {number} */ i) => [
    { ...point, x: points[i - 1]?.x ?? 0 },
    point,
  ];
  const corners = style === "steps" ? points.flatMap(stepTo) : points;
  if (corners.length === 1) return h(Dots, { points, scales });
  const path = corners.map(({ x, y }) => `${scales.x(x)},${scales.y(y)}`).join(" ");
  return h("polyline", { points: path, "stroke-dasharray": dash });
}

/** @param {{ points: Point[], scales: Scales }} props */
function Dots({ points, scales: { x, y, em } }) {
  // Of several points at one place, only the last is named.
  const named = points.length > mostNamed ? [] : [...new Map(points.map((p) => [`${p.x} ${p.y}`, p])).values()];
  return [
    points.map((point, i) => h("circle", { key: i, cx: x(point.x), cy: y(point.y), r: 0.3 * em }, h(Tooltip, point))),
    named.map((point, i) => h("text", { key: i, x: x(point.x), y: y(point.y) - 0.8 * em }, point.label)),
  ];
}

/** @param {{ points: Point[], scales: Scales, offset: number, width: number }} props */
function Bars({ points, scales: { x, y, em }, offset, width }) {
  return points.map((point, i) => {
    const [left, top] = [x(point.x) + offset, y(Math.max(0, point.y))];
    const hasRoom = width > 0.45 * em * point.text.length;
    return h(
      Fragment,
      { key: i },
      h("rect", { x: left, y: top, width, height: Math.abs(y(point.y) - y(0)) }, h(Tooltip, point)),
      hasRoom && h("text", { x: left + width / 2, y: top - 0.5 * em }, point.text),
    );
  });
}

/** Each is moved aside if another would hide it. @param {{ series: Drawn[], scales: Scales, width: number }} props */
function SeatLabels({ series, scales: { x, y, em }, width }) {
  /** @type {{ x: number, y: number }[]} */
  const placed = [];
  return series.map(({ seat, colour, points }) => {
    const last = points.at(-1);
    if (!seat || !last) return null;
    const at = { x: x(last.x), y: y(last.y) };
    const aside = at.x > width / 2 ? -em : em;
    while (placed.some((other) => Math.hypot(other.x - at.x, other.y - at.y) < 0.9 * em)) at.x += aside;
    placed.push(at);
    return h(
      "g",
      { key: seat, class: "end", style: { "--seat": colour }, transform: `translate(${at.x} ${at.y})` },
      h("circle", { r: 0.55 * em }),
      h("text", {}, String(seat)),
    );
  });
}
