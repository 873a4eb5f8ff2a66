// One figure of each player, or one of the game, round by round.

import { seatColour } from "../board/colours.js";
import { fill, h, select, svg } from "../dom.js";
import { formatNumber, t } from "../language.js";

const mostPoints = 200;
const mostLines = 12;
const dashes = ["none", "7 3", "2 3", "9 3 2 3"];

/** @typedef {{ seat: number, points: { round: number, value: number }[] }} Series */

/** @param {About} game @param {Scene} start */
export function chart(game, start) {
  /** @param {Column[]} columns @param {Figure[]} figures @param {string} owner */
  const numbers = (columns, figures, owner) =>
    columns.flatMap(({ name, label }, index) =>
      figures[index].number === undefined ? [] : [{ id: `${owner}.${name}`, label, index, owner }],
    );
  const subjects = [
    ...(start.players.length <= mostLines || game.wealth ? numbers(game.columns, start.players[0].values, "player") : []),
    ...numbers(game.values, start.values, "game").map((one) => ({ ...one, label: [game.heading, one.label].filter(Boolean).join(" · ") })),
  ];
  if (game.solvable || !subjects.length) return null;
  let subject = subjects.find(({ id }) => id === `player.${game.wealth}`) ?? subjects[0];
  /** @type {Scene[]} */
  let shown = [];
  const plot = svg("svg", { role: "img", "aria-label": t.chart });
  const frame = h("div", { class: "plot" }, plot);

  function redraw() {
    /** @param {number} seat @returns {Series} */
    const seriesOf = (seat) => ({
      seat,
      points: shown.flatMap((scene) => {
        const value = (seat ? scene.players[seat - 1].values : scene.values)[subject.index].number;
        return value === undefined ? [] : [{ round: scene.round, value }];
      }),
    });
    const seats = subject.owner === "game" ? [0] : start.players.map(({ seat }) => seat).slice(0, mostLines * 4);
    fill(
      plot,
      ...drawSeries(
        seats.map(seriesOf).filter(({ points }) => points.length),
        frame.clientWidth,
        frame.clientHeight,
      ),
    );
  }
  new ResizeObserver(redraw).observe(frame);
  const picker = select(
    subjects,
    subject.id,
    (id) => {
      subject = subjects.find((one) => one.id === id) ?? subject;
      redraw();
    },
    { "aria-label": t.chart },
  );

  return {
    element: h(
      "section",
      { class: "chart panel" },
      h("header", { class: "row" }, picker, h("small", { class: "faint" }, t.byRound)),
      frame,
    ),
    /** @param {Scene[]} scenes @param {number} at */
    draw(scenes, at) {
      const ends = scenes.filter((scene, i) => i === at || (i < at && (i === 0 || scenes[i + 1].round !== scene.round)));
      const every = Math.ceil(ends.length / mostPoints);
      shown = ends.filter((_, i) => i % every === 0 || i === ends.length - 1);
      redraw();
    },
  };
}

/** Round numbers that cover a range. @param {number} low @param {number} high @param {number} count roughly */
function ticks(low, high, count) {
  const rough = (high - low || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(Math.max(high, low + step) / step)];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/** @param {Series[]} all @param {number} width @param {number} height */
function drawSeries(all, width, height) {
  const em = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const points = all.flatMap((series) => series.points);
  if (!points.length || !width) return [];
  const [values, rounds] = [points.map(({ value }) => value), points.map(({ round }) => round)];
  const ys = ticks(Math.min(0, ...values), Math.max(1, ...values), Math.max(2, height / (2.5 * em)));
  const xs = ticks(Math.min(...rounds), Math.max(Math.min(...rounds) + 6, ...rounds), 6);
  const [left, right, top, bottom] = [3 * em, width - 1.5 * em, 0.6 * em, height - 1.2 * em];
  const x = (/** @type {number} */ round) => left + ((round - xs[0]) / (xs[xs.length - 1] - xs[0])) * (right - left);
  const y = (/** @type {number} */ value) => bottom - ((value - ys[0]) / (ys[ys.length - 1] - ys[0])) * (bottom - top);
  /** @type {{ x: number, y: number }[]} */
  const labels = [];
  /** A line ends with its seat's number, moved aside if another is there. @param {Series} series */
  const line = ({ seat, points }) => {
    const last = points[points.length - 1];
    const end = { x: x(last.round), y: y(last.value) };
    const aside = end.x > width / 2 ? -em : em;
    while (labels.some((other) => Math.hypot(other.x - end.x, other.y - end.y) < 0.9 * em)) end.x += aside;
    labels.push(end);
    const colour = { "--seat": seatColour(seat || 1) };
    return [
      svg("polyline", {
        ...colour,
        points: points.map((p) => `${x(p.round)},${y(p.value)}`).join(" "),
        "stroke-dasharray": dashes[Math.max(0, seat - 1) % dashes.length],
      }),
      svg(
        "g",
        { ...colour, class: "end", transform: `translate(${end.x} ${end.y})` },
        svg("circle", { r: (seat ? 0.55 : 0.25) * em }),
        svg("text", {}, seat ? String(seat) : ""),
      ),
    ];
  };
  const lines = all.map(line);
  return [
    ...ys.flatMap((value) => [
      svg("line", { x1: left, x2: right, y1: y(value), y2: y(value) }),
      svg("text", { class: "y", x: left - 0.7 * em, y: y(value) }, formatNumber(value, { notation: "compact" })),
    ]),
    ...xs.map((round) => svg("text", { x: x(round), y: height - 0.4 * em }, String(round))),
    ...lines.map(([path]) => path),
    ...lines.map(([, end]) => end),
  ];
}
