// A ring of cells, with the latest news in its centre.

import { h } from "../ui/h.js";
import { useMemo } from "../lib/preact.js";
import { SeatBadge } from "./colours.js";
import { Face } from "./face.js";
import { ringLayout } from "./ring-layout.js";
import { Squares } from "./squares.js";

const mostLines = 5;

/** @param {{ game: About, scene: Scene, picks: Picks, selected: Selected, aspect: number, children?: Child }} props */
export function Ring({ game, scene, picks, selected, aspect, children }) {
  const count = scene.cells.length;
  const layout = useMemo(() => ringLayout(count, aspect), [count, aspect]);
  return h(
    Squares,
    { scene, picks, selected, layout, content: Face },
    h(
      "div",
      { class: "centre", style: { "--depth": layout.places[0]?.wide ?? 1 } },
      h(News, { game, scene }),
      children,
    ),
  );
}

/** @param {{ game: About, scene: Scene }} props */
function News({ game, scene }) {
  const player = scene.players[scene.seat - 1];
  const lines = scene.lines.filter(({ kind }) => kind !== "round").slice(-mostLines);
  return h(
    "div",
    { class: "news", "aria-hidden": true },
    player
      ? h("h2", {}, h(SeatBadge, { seat: player.seat }), " ", player.name)
      : h("h2", { class: "title" }, game.title),
    !player && !lines.length && h("p", {}, game.about),
    lines.map(({ text }, i) => h("p", { key: i }, text)),
  );
}
