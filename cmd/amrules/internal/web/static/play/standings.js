// How everyone stands: a table of figures, the game's own values, and one player's lists.

import { seatBadge, shade } from "../board/colours.js";
import { coloursOf } from "../board/map.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";

/** A patch of colour, if a text is the name that the board gives to one. @param {string} text @param {Scene} scene */
export function swatch(text, scene) {
  const colour = [...coloursOf(scene.links)].find(([, { words }]) => words.join(" ") === text)?.[0];
  return colour && h("i", { class: "swatch", "--colour": shade(colour) });
}

/** A value with its label. @param {Column} column @param {Figure} figure @param {Scene} scene */
export function fact({ label, isList }, { text, items }, scene) {
  if (!text || (isList && !items)) return null;
  /** @type {{ text: string, count: number }[]} The same name several times in a row is counted. */
  const runs = [];
  for (const item of items ?? []) {
    const last = runs.at(-1);
    if (last?.text === item.text && item.number === undefined) last.count++;
    else runs.push({ text: item.text, count: 1 });
  }
  const chips = runs.map((run) =>
    h("span", { class: "chip" }, swatch(run.text, scene), run.text, run.count > 1 && h("b", {}, ` ×${run.count}`)),
  );
  return h("span", { class: "fact" }, h("span", { class: "faint" }, label), ...(isList ? chips : [h("strong", {}, text)]));
}

/** @param {About} game */
export function standings(game) {
  const body = h("div", { class: "scrolls", tabindex: 0 });
  const isEmpty = game.solvable && !game.columns.length && !game.shape;
  const facts = h("div", { class: "scrolls" });
  const figures = game.columns.flatMap((column, i) => (column.isList ? [] : [i]));
  const hasLists = figures.length < game.columns.length;
  let chosen = 0;

  /** @param {Scene} scene @param {number} viewer */
  function draw(scene, viewer) {
    const valuesOf = (/** @type {Standing} */ player) => (player.seat === viewer && scene.mine) || player.values;
    const isRanked = scene.players[0].rank > 0;
    const hasGroups = scene.players.some(({ group }) => group !== scene.players[0].group);
    const asked = game.people.includes(scene.seat) && scene.seat;
    const shown = scene.players.at(scene.players.length === 1 ? 0 : (chosen || viewer || asked || Infinity) - 1);
    /** @param {Standing} player */
    const row = (player) => {
      const onclick = () => {
        chosen = chosen === player.seat ? 0 : player.seat;
        draw(scene, viewer);
      };
      const note = player.out ? t.out : game.people.includes(player.seat) && !game.solvable ? t.person : hasGroups && player.group;
      const name = [seatBadge(player.seat), " ", player.name, " ", note && h("small", { class: "faint" }, note)];
      return h(
        "tr",
        { class: player.out ? "out" : player.seat === scene.seat && "current" },
        isRanked && h("td", { class: "faint" }, String(player.rank)),
        h(
          "th",
          { scope: "row" },
          ...(hasLists && scene.players.length > 1
            ? [
                h(
                  "button",
                  { id: `player-${player.seat}`, type: "button", onclick, title: t.showLists, "aria-pressed": String(player === shown) },
                  ...name,
                ),
              ]
            : name),
        ),
        ...figures.map((i) => h("td", {}, valuesOf(player)[i].text)),
      );
    };
    const lists = game.columns.map((column, i) => shown && column.isList && fact(column, valuesOf(shown)[i], scene));
    const common = game.shape ? game.values.map((column, i) => fact(column, scene.values[i], scene)) : [];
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
      shown &&
        hasLists &&
        (chosen > 0 || lists.some(Boolean)) &&
        h("p", { id: "lists", class: "facts" }, seatBadge(shown.seat), ...lists, !lists.some(Boolean) && "—"),
    );
  }

  return { element: h("section", { class: "standings panel", "aria-label": t.standings, hidden: isEmpty }, body, facts), draw };
}
