// A scenario on paper: its board, then its rules in force.

import { Board, Legend } from "../board/board.js";
import { SeatBadge } from "../board/colours.js";
import { cellAspect } from "../board/ring-layout.js";
import { hasOverview } from "../game/overview.js";
import { sceneAfter } from "../game/scene.js";
import { t } from "../language.js";
import { h } from "../ui/h.js";

const mostPlayers = 12;

/** @param {{ handout: Handout, isWhole: boolean }} props `isWhole` adds the rules that are only details */
export function Sheet({ handout: { game, start, rules }, isWhole }) {
  const scene = sceneAfter(undefined, start);
  // Who stands where may be a matter of chance, unless it is the puzzle itself.
  const cells = game.solvable ? scene.cells : scene.cells.map((cell) => ({ ...cell, tokens: [], owner: 0 }));
  const printed = rules.filter(({ detail }) => isWhole || !detail);
  const sections = [...new Set(["", "params", "players", ...rules.map(({ section }) => section)])].map((name) => {
    const own = printed.filter(({ section }) => section === name);
    if (name === "players" && scene.players.length > 0)
      return h(Section, { key: name, name, rules: own }, h(PlayerRows, { game, players: scene.players }));
    return own.length > 0 && h(Section, { key: name, name, rules: own });
  });
  return h(
    "article",
    { class: "sheet" },
    h("h1", {}, game.title),
    h("p", {}, game.about),
    !hasOverview(game) &&
      h(Board, { game: { ...game, about: "" }, scene: { ...scene, cells, lines: [] }, aspect: cellAspect }),
    h(Legend, { game }),
    h("h2", {}, t.rulesInForce),
    sections,
  );
}

/** @param {{ name: string, rules: Rule[], children?: Child }} props The children are its first rows. */
function Section({ name, rules, children }) {
  const title = { "": t.general, params: t.params, players: t.players }[name] ?? t.sections[name] ?? name;
  const rows = rules
    .toSorted((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name)))
    .map((rule, i) => h(RuleRow, { key: i, rule }));
  return h("section", {}, h("h3", {}, title), h("table", {}, children, rows));
}

/** A crowd is counted by group. @param {{ game: About, players: Standing[] }} props */
function PlayerRows({ game, players }) {
  if (players.length <= mostPlayers) return players.map((player) => h(PlayerRow, { key: player.seat, game, player }));
  return [...new Set(players.map(({ group }) => group))].map((group) => {
    const count = players.filter((player) => player.group === group).length;
    return h("tr", { key: group }, h("th", { scope: "row" }, group), h("td", {}, String(count)));
  });
}

/** @param {{ game: About, player: Standing }} props */
function PlayerRow({ game, player: { seat, name, group, values } }) {
  const wealth = game.columns.findIndex((column) => column.name === game.wealth);
  const start = values[wealth]?.number ? ` · ${game.columns[wealth].label} ${values[wealth].text}` : "";
  return h("tr", {}, h("th", { scope: "row" }, h(SeatBadge, { seat }), " ", name), h("td", {}, group + start));
}

/** @param {{ rule: Rule }} props */
function RuleRow({ rule: { section, name, label, text, isCode } }) {
  if (section === "") {
    label = name === "order" ? t.order : t.rounds;
    text = { listed: t.listed, random: t.random }[text] ?? text;
  }
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, label, h("code", {}, name)),
    h("td", {}, isCode ? h("code", {}, text) : text),
  );
}
