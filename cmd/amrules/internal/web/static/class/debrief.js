// The parts of a debrief, which the teacher's page lays out together and the projector shows one at a time.

import { ChartBox } from "../game/chart-box.js";
import { DeclaredChart } from "../game/declared.js";
import { t } from "../language.js";
import { h } from "../ui/h.js";
import { Sentences } from "../ui/sentences.js";
import { useFeed } from "./feed.js";
import { TextGrid } from "./grid.js";

/** @typedef {ClassReport & { questions?: Sentence[] }} Report */

/** The reports of a class, the comparison first. @param {ClassProjection} room */
export function useReports({ play, state, language }) {
  const { latest, refusal } = useFeed("debrief", { stamp: `${play} ${state} ${language}` });
  /** @type {Report[]} */
  const reports = latest ? [...(latest.comparison ? [latest.comparison] : []), ...latest.plays] : [];
  const status = refusal?.message ?? (latest ? latest.simulating && t.class.simulating : t.loading);
  return { reports, status };
}

/** @type {Scene} */
const blank = {
  round: 0,
  turn: 0,
  seat: 0,
  lines: [],
  cells: [],
  links: [],
  players: [],
  values: [],
  charts: [],
  points: [],
};

/** @param {ClassPlot} plot */
const Chart = ({ chart, points }) =>
  h(
    ChartBox,
    { heading: h("h3", {}, chart.label) },
    h(DeclaredChart, { scene: { ...blank, charts: [chart], points }, index: 0 }),
  );

/** @param {{ title: string, children?: Child }} props */
const Part = ({ title, children }) => h("section", { class: "part panel" }, title && h("h3", {}, title), children);

/** Its charts, its tables, then its questions for the class. @param {Report} report */
export const partsOf = ({ plots, grids, questions }) => [
  ...plots.map((plot, i) => h(Chart, { key: `plot ${i}`, ...plot })),
  ...grids.map((grid, i) => h(Part, { key: `grid ${i}`, title: grid.title }, h(TextGrid, grid))),
  ...(questions?.length
    ? [h(Part, { key: "questions", title: t.class.toDiscuss }, h(Sentences, { sentences: questions }))]
    : []),
];
