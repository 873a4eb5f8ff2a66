// What stands in for the board in a game that has none: the game's values, the players' cards and the charts.

import { Piles } from "../board/piles.js";
import { h } from "../ui/h.js";
import { isCrowd, PlayerCards } from "./cards.js";
import { ChartPanel } from "./chart.js";
import { DeclaredCharts } from "./declared.js";
import { Values, valuesOf } from "./values.js";

/** A puzzle without a board is drawn as its piles alone. @param {About} game */
export const hasOverview = (game) => !game.shape && !game.solvable;

/** @param {{ game: About, scenes: Scene[], at: number, viewer: number, waiting: number[] }} props */
export function Overview({ game, scenes, at, viewer, waiting }) {
  const scene = scenes[at];
  const all = game.values.map((column, i) => ({ column, figure: scene.values[i] }));
  const piles = all.filter(({ column, figure }) => column.isList && !figure.hidden);
  const tiles = valuesOf(game.values, scene.values).filter(({ column, figure }) => !column.isList || figure.hidden);
  const charts = scene.charts.length ? h(DeclaredCharts, { scene }) : h(ChartPanel, { game, scenes, at, viewer });
  return h(
    "div",
    { class: "overview", tabindex: 0 },
    h(
      "header",
      { id: "headline", class: "headline" },
      h("h2", {}, game.title),
      h(Values, { values: tiles, links: scene.links }),
    ),
    piles.length > 0 && h("div", { class: "board" }, h(Piles, { values: piles })),
    scene.players.length > 0 && h(PlayerCards, { game, scene, viewer, waiting }),
    !isCrowd(scene) && charts,
  );
}

/**
 * The charts that go beside the board, or that an overview has no room for.
 * @param {{ game: About, scenes: Scene[], at: number, viewer: number }} props
 */
export function OtherCharts(props) {
  const scene = props.scenes[props.at];
  if (!hasOverview(props.game) || isCrowd(scene)) return h(ChartPanel, props);
  return scene.charts.length ? h(ChartPanel, { ...props, onlyFigures: true }) : null;
}
