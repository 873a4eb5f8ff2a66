// One figure of each player, or one of the game, round by round.

import { t } from "../language.js";
import { Select } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { useState } from "../lib/preact.js";
import { Plot } from "./plot.js";

const mostPoints = 200;
const fewPlayers = 12; // a larger crowd is charted only if the game says what its wealth is
const mostLines = 48;

/** @typedef {Choice & { owner: "player" | "game", index: number }} Subject A figure that can be charted. */

/** @param {{ game: About, scenes: Scene[], at: number }} props */
export function Chart({ game, scenes, at }) {
  const [chosen, setChosen] = useState(`player.${game.wealth}`);
  const subjects = subjectsOf(game, scenes[0]);
  if (game.solvable || !subjects.length) return null;
  const subject = subjects.find(({ id }) => id === chosen) ?? subjects[0];
  return h(
    "section",
    { class: "chart panel" },
    h(
      "header",
      { class: "row" },
      h(Select, { choices: subjects, value: subject.id, onChoose: setChosen, "aria-label": t.chart }),
      h("small", { class: "faint" }, t.byRound),
    ),
    h(Plot, { series: seriesOf(subject, samples(scenes, at)) }),
  );
}

/** @param {About} game @param {Scene} start @returns {Subject[]} */
function subjectsOf(game, start) {
  /** @param {Subject["owner"]} owner @param {Column[]} columns @param {Figure[]} figures */
  const numbers = (owner, columns, figures, heading = "") =>
    columns
      .map(({ name, label }, index) => ({
        id: `${owner}.${name}`,
        label: [heading, label].filter(Boolean).join(" · "),
        owner,
        index,
      }))
      .filter(({ index }) => figures[index].number !== undefined);
  const chartsPlayers = start.players.length <= fewPlayers || game.wealth;
  return [
    ...(chartsPlayers ? numbers("player", game.columns, start.players[0].values) : []),
    ...numbers("game", game.values, start.values, game.heading),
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

/** @param {Subject} subject @param {Scene[]} scenes @returns {import("./plot.js").Series[]} */
function seriesOf({ owner, index }, scenes) {
  const seats = owner === "game" ? [0] : scenes[0].players.slice(0, mostLines).map(({ seat }) => seat);
  const pointsOf = (/** @type {number} */ seat) =>
    scenes.flatMap(({ round, players, values }) => {
      const value = (seat ? players[seat - 1].values : values)[index].number;
      return value === undefined ? [] : [{ round, value }];
    });
  return seats.map((seat) => ({ seat, points: pointsOf(seat) })).filter(({ points }) => points.length > 0);
}
