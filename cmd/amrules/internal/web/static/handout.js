// A scenario on paper: its board, then its rules in force.

import { ask, refusal } from "./api.js";
import { legendFor, noPicks, painterFor } from "./board/board.js";
import { seatBadge } from "./board/colours.js";
import { cellAspect } from "./board/squares.js";
import { button, fill, h } from "./dom.js";
import { t } from "./language.js";
import { problemBox } from "./messages.js";
import { sceneAfter } from "./play/match.js";

const mostPlayers = 12;

/** @param {import("./draft.js").Draft} draft @param {AbortSignal} signal */
export async function handoutView(draft, signal) {
  const whole = h("input", { id: "whole", type: "checkbox", onchange: showDetails });
  const paper = h("div", { class: "paper" });
  /** @type {string | null} */
  let stamp = null;
  let drawing = Promise.resolve();

  function showDetails() {
    paper.querySelector(".sheet")?.classList.toggle("whole", whole.checked);
  }

  async function draw() {
    if (stamp === draft.stamp) return;
    stamp = draft.stamp;
    try {
      fill(paper, sheetOf(await ask("handout", draft.source)));
      showDetails();
    } catch (error) {
      stamp = null;
      fill(paper, problemBox(refusal(error)));
    }
  }
  const follow = () => (drawing = drawing.then(draw));

  async function printCurrent() {
    await draft.refresh();
    await follow();
    if (stamp !== null) print();
  }

  draft.addEventListener("check", follow, { signal });
  await follow();
  return h(
    "div",
    { class: "handout" },
    h("div", { class: "row end" }, h("label", {}, whole, " ", t.allRules), button(t.printNow, printCurrent, { class: "primary" })),
    paper,
  );
}

/** @param {Handout} handout */
function sheetOf({ game, start, rules }) {
  const scene = sceneAfter(undefined, start);
  const board = painterFor({ ...game, about: "" }, () => cellAspect);
  // Who stands where may be a matter of chance, unless it is the puzzle itself.
  const cells = game.solvable ? scene.cells : scene.cells.map((cell) => ({ ...cell, tokens: [], owner: 0 }));
  board.paint({ ...scene, cells, lines: [] }, noPicks);

  const sections = [...new Set(["", "params", "players", ...rules.map((rule) => rule.section)])].map((name) => {
    const own = rules.filter((rule) => rule.section === name).toSorted((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name)));
    const seats = name === "players" ? playerRows(scene.players, game) : [];
    const title = { "": t.general, params: t.params, players: t.players }[name] ?? t.sections[name] ?? name;
    const isDetail = !seats.length && own.every(({ detail }) => detail);
    return (
      own.length + seats.length > 0 &&
      h("section", { class: isDetail && "detail" }, h("h3", {}, title), h("table", {}, ...seats, ...own.map(ruleRow)))
    );
  });
  return h(
    "article",
    { class: "sheet" },
    h("h1", {}, game.title),
    h("p", {}, game.about),
    h("div", { class: `board ${game.shape}` }, board.element),
    legendFor(game),
    h("h2", {}, t.rulesInForce),
    ...sections,
  );
}

/** A crowd is counted by group. @param {Standing[]} players @param {About} game */
function playerRows(players, game) {
  if (players.length <= mostPlayers) return players.map((player) => playerRow(player, game));
  return [...new Set(players.map(({ group }) => group))].map((group) =>
    h("tr", {}, h("th", { scope: "row" }, group), h("td", {}, String(players.filter((player) => player.group === group).length))),
  );
}

/** @param {Standing} player @param {About} game */
function playerRow(player, game) {
  const wealth = game.columns.findIndex(({ name }) => name === game.wealth);
  const start = wealth >= 0 && player.values[wealth].number ? ` · ${game.columns[wealth].label} ${player.values[wealth].text}` : "";
  return h("tr", {}, h("th", { scope: "row" }, seatBadge(player.seat), " ", player.name), h("td", {}, player.group + start));
}

/** @param {Rule} rule */
function ruleRow({ section, name, label, text, isCode, detail }) {
  if (section === "") {
    label = name === "order" ? t.order : t.rounds;
    text = { listed: t.listed, random: t.random }[text] ?? text;
  }
  return h(
    "tr",
    { class: detail && "detail" },
    h("th", { scope: "row" }, label, h("code", {}, name)),
    h("td", {}, isCode ? h("code", {}, text) : text),
  );
}
