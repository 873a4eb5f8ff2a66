// A ring of cells, with the latest news in its centre.

import { isAnnouncement } from "../game/scene.js";
import { classes, h } from "../ui/h.js";
import { useMemo } from "../lib/preact.js";
import { SeatBadge } from "./colours.js";
import { Face } from "./face.js";
import { ringLayout } from "./ring-layout.js";
import { Squares } from "./squares.js";

const [mostLines, mostAnnounced] = [5, 2];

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

/** The first announcements of a step, and as many of its last lines as there is room for. @param {Line[]} lines */
function headlines(lines) {
  const announced = lines.filter(isAnnouncement).slice(0, mostAnnounced);
  const others = lines.filter((line) => line.kind !== "round" && !announced.includes(line));
  const latest = others.slice(announced.length - mostLines);
  return lines.filter((line) => announced.includes(line) || latest.includes(line));
}

/** @param {{ game: About, scene: Scene }} props */
function News({ game, scene }) {
  const player = scene.players[scene.seat - 1];
  const lines = headlines(scene.lines);
  return h(
    "div",
    { class: "news", "aria-hidden": true },
    player
      ? h("h2", {}, h(SeatBadge, { seat: player.seat }), " ", player.name)
      : h("h2", { class: "title" }, game.title),
    !player && !lines.length && h("p", {}, game.about),
    lines.map((line, i) => h("p", { key: i, class: classes(isAnnouncement(line) && "announcement") }, line.text)),
  );
}
