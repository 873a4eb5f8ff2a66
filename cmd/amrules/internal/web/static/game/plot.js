// Draws series as lines, each of which ends with the number of its seat.

import { seatColour } from "../board/colours.js";
import { formatNumber, t } from "../language.js";
import { h } from "../ui/h.js";
import { useSize } from "../ui/hooks.js";
import { Fragment, useMemo, useRef } from "../lib/preact.js";

const dashes = ["none", "7 3", "2 3", "9 3 2 3"];

/** @typedef {{ seat: number, points: { round: number, value: number }[] }} Series Seat 0 is the game itself. */

/** @param {{ series: Series[] }} props */
export function Plot({ series }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(frame);
  const box = useMemo(() => ({ ...size, em: parseFloat(getComputedStyle(document.documentElement).fontSize) }), [size]);
  return h(
    "div",
    { ref: frame, class: "plot" },
    h(
      "svg",
      { role: "img", "aria-label": t.chart },
      series.length > 0 && box.width > 0 && h(Lines, { series, ...box }),
    ),
  );
}

/** Round numbers that cover a range. @param {number} low @param {number} high @param {number} count roughly */
function ticks(low, high, count) {
  const rough = (high - low || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(Math.max(high, low + step) / step)];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/** @param {number[]} marks @param {number} from @param {number} to the pixels of the first and of the last mark */
const scale = (marks, from, to) => (/** @type {number} */ value) =>
  from + ((value - marks[0]) / (marks[marks.length - 1] - marks[0])) * (to - from);

/**
 * Moves aside each label that another would hide.
 * @param {{ x: number, y: number }[]} wanted @param {number} width @param {number} em
 */
function spread(wanted, width, em) {
  /** @type {typeof wanted} */
  const placed = [];
  for (const { x, y } of wanted) {
    const label = { x, y };
    const aside = x > width / 2 ? -em : em;
    while (placed.some((other) => Math.hypot(other.x - label.x, other.y - y) < 0.9 * em)) label.x += aside;
    placed.push(label);
  }
  return placed;
}

/** @param {{ series: Series[], width: number, height: number, em: number }} props */
function Lines({ series, width, height, em }) {
  const all = series.flatMap(({ points }) => points);
  const [values, rounds] = [all.map(({ value }) => value), all.map(({ round }) => round)];
  const ys = ticks(Math.min(0, ...values), Math.max(1, ...values), Math.max(2, height / (2.5 * em)));
  const xs = ticks(Math.min(...rounds), Math.max(Math.min(...rounds) + 6, ...rounds), 6);
  const [left, right, top, bottom] = [3 * em, width - 1.5 * em, 0.6 * em, height - 1.2 * em];
  const [x, y] = [scale(xs, left, right), scale(ys, bottom, top)];
  const paths = series.map(({ points }) => points.map(({ round, value }) => ({ x: x(round), y: y(value) })));
  const ends = spread(
    paths.flatMap((path) => path.slice(-1)),
    width,
    em,
  );
  const colourOf = (/** @type {number} */ seat) => ({ "--seat": seatColour(seat || 1) });
  return h(
    Fragment,
    {},
    ys.map((value) =>
      h(
        Fragment,
        { key: value },
        h("line", { x1: left, x2: right, y1: y(value), y2: y(value) }),
        h("text", { class: "y", x: left - 0.7 * em, y: y(value) }, formatNumber(value, { notation: "compact" })),
      ),
    ),
    xs.map((round) => h("text", { key: round, x: x(round), y: height - 0.4 * em }, String(round))),
    series.map(({ seat }, i) =>
      h("polyline", {
        key: seat,
        style: colourOf(seat),
        points: paths[i].map((point) => `${point.x},${point.y}`).join(" "),
        "stroke-dasharray": dashes[Math.max(0, seat - 1) % dashes.length],
      }),
    ),
    series.map(({ seat }, i) =>
      h(
        "g",
        { key: seat, class: "end", style: colourOf(seat), transform: `translate(${ends[i].x} ${ends[i].y})` },
        h("circle", { r: (seat ? 0.55 : 0.25) * em }),
        h("text", {}, seat > 0 && String(seat)),
      ),
    ),
  );
}
