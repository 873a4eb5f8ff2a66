// What the studio itself asks or announces during a game: a change of player, a marker to place, a solution, the past.

import { SeatBadge } from "../board/colours.js";
import { t } from "../language.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";

/**
 * It covers the table if the last player's secrets are on it.
 * @param {{ player: Standing, covers: boolean, onReveal: () => unknown }} props
 */
export function HandOver({ player: { seat, name }, covers, onReveal }) {
  return h(
    "section",
    { id: "hand-over", class: covers ? "hand-over" : "prompt panel" },
    h("h2", {}, h(SeatBadge, { seat }), " ", t.handOver(name)),
    h("p", {}, t.handOverHelp),
    h(Button, { id: "reveal", class: "primary suggested", onPress: onReveal }, t.reveal),
  );
}

/** @param {{ label: string }} props */
export function PlacingBox({ label }) {
  return h("section", { id: "placing", class: "prompt panel", role: "status" }, h("h2", {}, t.placeHelp(label)));
}

/** @param {{ moves: string[], scenes: Scene[] }} props `scenes` are those that have been shown */
export function SolutionBox({ moves, scenes }) {
  const played = scenes.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "decision").length;
  const chips = moves.map((move, i) =>
    h("li", { key: i, class: "chip", "aria-current": i === played - 1 ? "step" : undefined }, move),
  );
  return h(
    "section",
    { id: "solution", class: "prompt panel" },
    h("h2", {}, t.solution(moves.length)),
    h("ol", { class: "options" }, chips),
  );
}

/** @param {{ onPresent: () => unknown, onRewind: () => unknown }} props */
export function PastBox({ onPresent, onRewind }) {
  return h(
    "section",
    { class: "prompt panel" },
    h("h2", {}, t.past),
    h(
      "div",
      { class: "options" },
      h(Button, { id: "present", onPress: onPresent }, t.present),
      h(Button, { id: "rewind", onPress: onRewind }, t.rewind),
    ),
  );
}
