// One chart at a time: a chart that the rules declare, or a figure of the players or of the game, round by round.

import { seatColour } from "../board/colours.js";
import { t } from "../language.js";
import { Select } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { Fragment, useState } from "../lib/preact.js";
import { ChartBox } from "./chart-box.js";
import { DeclaredChart } from "./declared.js";
import { Plot } from "./plot.js";
import { figuresOf } from "./scene.js";

const mostPoints = 200;
const fewPlayers = 12; // a larger crowd is charted only if the game says what its wealth is
const mostLines = 48;

/** @typedef {Choice & { owner: "player" | "game" | "rules", index: number }} Subject What can be charted. */

/**
 * With `onlyFigures`, it leaves out the charts that the rules declare.
 * @param {{ game: About, scenes: Scene[], at: number, viewer: number, onlyFigures?: boolean }} props
 */
export function ChartPanel({ game, scenes, at, viewer, onlyFigures = false }) {
  const [chosen, setChosen] = useState("");
  const scene = scenes[at];
  const subjects = [
    ...(onlyFigures ? [] : declaredIn(scene)),
    ...(game.solvable ? [] : numbersIn(game, [scenes[0], scene], viewer)),
  ];
  if (!subjects.length) return null;
  const byId = (/** @type {string} */ wanted) => subjects.find(({ id }) => id === wanted);
  const declared = game.shape ? undefined : subjects.find(({ owner }) => owner === "rules");
  const subject = byId(chosen) ?? declared ?? byId(`player.${game.wealth}`) ?? subjects[0];
  const isDeclared = subject.owner === "rules";
  const heading = h(
    Fragment,
    {},
    h(Select, { class: "charted", choices: subjects, value: subject.id, onChoose: setChosen, "aria-label": t.chart }),
    !isDeclared && h("small", { class: "faint" }, t.byRound),
  );
  return h(
    ChartBox,
    { heading },
    isDeclared
      ? h(DeclaredChart, { scene, index: subject.index })
      : h(Plot, { series: seriesOf(subject, samples(scenes, at), viewer), label: subject.label }),
  );
}

/** @param {Scene} scene @returns {Subject[]} */
const declaredIn = ({ charts }) =>
  charts.map(({ name, label }, index) => ({ id: `rules.${name}`, label, owner: "rules", index }));

/**
 * The figures that the viewer sees as numbers in any of some scenes. One that is all hidden in the first has no curve,
 * even once the end has revealed it.
 * @param {About} game @param {Scene[]} scenes @param {number} viewer @returns {Subject[]}
 */
function numbersIn(game, scenes, viewer) {
  /** @param {Subject["owner"]} owner @param {Column[]} columns @param {Figure[][][]} rows of each scene */
  const numbers = (owner, columns, rows, heading = "") =>
    columns
      .map(({ name, label }, index) => ({
        id: `${owner}.${name}`,
        label: [heading, label].filter(Boolean).join(" · "),
        owner,
        index,
      }))
      .filter(({ index }) => rows.flat().some((figures) => figures[index].number !== undefined))
      .filter(({ index }) => rows[0].some((figures) => !figures[index].hidden));
  const chartsPlayers = scenes[0].players.length <= fewPlayers || game.wealth;
  const ofPlayers = scenes.map((scene) => scene.players.map((player) => figuresOf(player, scene, viewer)));
  const ofGame = scenes.map(({ values }) => [values]);
  return [
    ...(chartsPlayers ? numbers("player", game.columns, ofPlayers) : []),
    ...numbers("game", game.values, ofGame, game.heading),
  ];
}

/**
 * The start, the end of each round and the scene shown, thinned out if they are many.
 * @param {Scene[]} scenes @param {number} at
 */
function samples(scenes, at) {
  const ends = scenes.slice(0, at + 1).filter((scene, i) => i === 0 || i === at || scenes[i + 1].round !== scene.round);
  const every = Math.ceil(ends.length / mostPoints);
  return ends.filter((_, i) => i % every === 0 || i === ends.length - 1);
}

/**
 * @param {Subject} subject @param {Scene[]} scenes @param {number} viewer @returns {import("./plot.js").Drawn[]}
 */
function seriesOf({ owner, index, label }, scenes, viewer) {
  const seats = owner === "game" ? [0] : scenes[0].players.slice(0, mostLines).map(({ seat }) => seat);
  const pointsOf = (/** @type {number} */ seat) =>
    scenes.flatMap((scene) => {
      const { number, text } = (seat ? figuresOf(scene.players[seat - 1], scene, viewer) : scene.values)[index];
      return number === undefined ? [] : [{ x: scene.round, y: number, text }];
    });
  return seats.map((seat) => ({ label, style: "line", seat, colour: seatColour(seat || 1), points: pointsOf(seat) }));
}
