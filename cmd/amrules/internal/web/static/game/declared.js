// The charts that the rules declare.

import { seatColour } from "../board/colours.js";
import { t } from "../language.js";
import { h } from "../ui/h.js";
import { ProblemBox } from "../ui/problem.js";
import { Fragment } from "../lib/preact.js";
import { ChartBox } from "./chart-box.js";
import { dashOf, Plot } from "./plot.js";

/** @import { Drawn } from "./plot.js" */

/** All of them, side by side. @param {{ scene: Scene }} props */
export function DeclaredCharts({ scene }) {
  return h(
    "div",
    { class: "declared" },
    scene.charts.map(({ name, label }, index) =>
      h(ChartBox, { key: name, heading: h("h2", {}, label) }, h(DeclaredChart, { scene, index })),
    ),
  );
}

/** One of them, without its title. @param {{ scene: Scene, index: number }} props */
export function DeclaredChart({ scene, index }) {
  const chart = scene.charts[index];
  const first = scene.charts.slice(0, index).reduce((count, { series }) => count + series.length, 0);
  const series = chart.series
    .map((one, i) => ({ ...one, colour: seatColour(i + 1), points: scene.points[first + i] }))
    .filter(({ points }) => points.length > 0);
  if (!series.length) return h("p", { class: "faint nothing" }, t.noPoints);
  const keys = chart.series.length > 1 && series.map((one, i) => h(Key, { key: i, series: one, dash: dashOf(i) }));
  return h(
    Fragment,
    {},
    h("div", { class: "keys" }, h("span", { class: "faint grow" }, chart.y), keys),
    h(Plot, { series, label: chart.label }),
    chart.x && h("div", { class: "keys faint" }, chart.x),
  );
}

/** A sample of a series, and its name. @param {{ series: Drawn, dash: string }} props */
function Key({ series: { label, style, colour }, dash }) {
  const sample =
    (style === "points" && h("circle", { cx: 12, cy: 6, r: 4 })) ||
    (style === "bars" && h("rect", { x: 6, width: 12, height: 12 })) ||
    h("polyline", { points: "0,6 24,6", "stroke-dasharray": dash });
  return h(
    "span",
    {},
    h("svg", { viewBox: "0 0 24 12", "aria-hidden": true, style: { "--seat": colour } }, sample),
    label,
  );
}

/** Why there are none, if they could not be worked out. @param {{ scene: Scene }} props */
export const ChartFailure = ({ scene: { chartFailure } }) =>
  chartFailure ? h(ProblemBox, { problem: { ...chartFailure, message: t.chartFailed } }) : null;
