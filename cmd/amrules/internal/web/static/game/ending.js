import { SeatBadge } from "../board/colours.js";
import { t } from "../language.js";
import { h } from "../ui/h.js";
import { Fragment } from "../lib/preact.js";
import { Values, valuesOf } from "./values.js";

/** How a game ended, who won, and its measures. @param {{ ending: Ending, scene: Scene }} props */
export function EndingBox({ ending: { text, winners, labels, metrics }, scene: { players, links } }) {
  const names = (players.length > 1 ? winners : []).map((seat) =>
    h(Fragment, { key: seat }, h(SeatBadge, { seat }), h("strong", {}, players[seat - 1].name)),
  );
  return h(
    "section",
    { id: "ending", class: "prompt ending panel" },
    h("h2", {}, text),
    names.length > 0 && h("p", { class: "facts" }, names.length > 1 ? t.winners : t.winner, names),
    h("p", { class: "facts" }, h(Values, { values: valuesOf(labels, metrics), links })),
  );
}
