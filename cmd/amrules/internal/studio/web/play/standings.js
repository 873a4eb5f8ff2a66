// How everyone stands: a table of figures, the game's own values, and one player's lists.

import { seatBadge } from "../board/colours.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";

/** @param {Column} column @param {Figure} figure */
export function fact({ label, isList }, { text, items }) {
  if (!text || (isList && !items)) return null;
  const chips = items?.map((item) => h("span", { class: "chip" }, item.text)) ?? [h("strong", {}, text)];
  return h("span", { class: "fact" }, h("span", { class: "faint" }, label), ...chips);
}

/** @param {About} game */
export function standings(game) {
  const body = h("div", { class: "scrolls", tabindex: 0 });
  const figures = game.columns.flatMap((column, i) => (column.isList ? [] : [i]));
  const hasLists = figures.length < game.columns.length;
  let chosen = 0;

  /** @param {Scene} scene @param {number} viewer */
  function draw(scene, viewer) {
    const valuesOf = (/** @type {Standing} */ player) => (player.seat === viewer && scene.mine) || player.values;
    const isRanked = scene.players[0].rank > 0;
    const hasGroups = scene.players.some(({ group }) => group !== scene.players[0].group);
    const shown = scene.players[(chosen || viewer || scene.seat || 1) - 1];
    /** @param {Standing} player */
    const row = (player) => {
      const onclick = () => {
        chosen = chosen === player.seat ? 0 : player.seat;
        draw(scene, viewer);
      };
      const note = player.out ? t.out : game.people.includes(player.seat) ? t.person : hasGroups && player.group;
      const name = [seatBadge(player.seat), " ", player.name, " ", note && h("small", { class: "faint" }, note)];
      return h(
        "tr",
        { class: player.out ? "out" : player.seat === scene.seat && "current" },
        isRanked && h("td", { class: "faint" }, String(player.rank)),
        h(
          "th",
          { scope: "row" },
          ...(hasLists && scene.players.length > 1
            ? [h("button", { id: `player-${player.seat}`, type: "button", onclick, "aria-pressed": String(player === shown) }, ...name)]
            : name),
        ),
        ...figures.map((i) => h("td", {}, valuesOf(player)[i].text)),
      );
    };
    const lists = game.columns.map((column, i) => column.isList && fact(column, valuesOf(shown)[i]));
    const common = game.shape ? game.values.map((column, i) => fact(column, scene.values[i])) : [];
    fill(
      body,
      h(
        "table",
        { id: "standings" },
        h(
          "tr",
          {},
          isRanked && h("th", { scope: "col", "aria-label": t.rank }, "#"),
          h("th", { scope: "col", class: "who" }, isRanked ? t.standings : t.players),
          ...figures.map((i) => h("th", { scope: "col" }, game.columns[i].label)),
        ),
        ...scene.players.toSorted((a, b) => a.rank - b.rank).map(row),
      ),
    );
    fill(
      facts,
      common.some(Boolean) && h("p", { class: "facts" }, h("strong", {}, game.heading), ...common),
      lists.some(Boolean) && h("p", { id: "lists", class: "facts" }, seatBadge(shown.seat), ...lists),
    );
  }
  const facts = h("div", { class: "scrolls" });
  return { element: h("section", { class: "standings panel", "aria-label": t.standings }, body, facts), draw };
}
