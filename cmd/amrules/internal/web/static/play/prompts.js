// What a game asks or announces: a question, a change of player, a solution, its end.

import { seatBadge } from "../board/colours.js";
import { button, h } from "../dom.js";
import { formatNumber, t } from "../language.js";
import { fact, swatch } from "./standings.js";

const fewAnswers = 8;
const fewLetters = 200; // of all the answers

/** @param {Question} question @param {Scene} scene @param {(id: string) => void} answer */
export function questionBox({ seat, text, options, min, max, suggested }, scene, answer) {
  const isNumber = min !== null && max !== null;
  const listed =
    isNumber && options.length > fewAnswers ? options.filter(({ id }) => id === suggested.id || Number.isNaN(Number(id))) : options;
  // A long list may have to scroll: it says how long it is, and starts with the suggestion.
  const isLong = listed.length > fewAnswers || listed.map(({ label }) => label).join("").length > fewLetters;
  const ordered = isLong ? listed.toSorted((a, b) => Number(b.id === suggested.id) - Number(a.id === suggested.id)) : listed;
  const buttons = ordered.map(({ id, label }) =>
    h(
      "button",
      { type: "button", onclick: () => answer(id), class: id === suggested.id && "suggested", "data-answer": id },
      swatch(label, scene),
      label,
    ),
  );
  const isOnBoard = options.some(({ cell, link }) => cell !== undefined || link !== undefined);
  return h(
    "section",
    { id: "question", class: "prompt panel" },
    h("h2", {}, seat > 0 && seatBadge(seat, { title: scene.players[seat - 1].name }), " ", text),
    h("div", { class: "options" }, isNumber && listed !== options && numberForm(min, max, suggested.id, answer), ...buttons),
    h(
      "small",
      { class: "faint" },
      isLong && h("strong", {}, t.answers(listed.length), " "),
      t.suggested(suggested.label),
      ". ",
      isOnBoard && t.onBoard,
    ),
  );
}

/** @param {number} min @param {number} max @param {string} suggested @param {(id: string) => void} answer */
function numberForm(min, max, suggested, answer) {
  const value = Number.isNaN(Number(suggested)) ? min : suggested;
  const input = h("input", {
    type: "number",
    min,
    max,
    value,
    required: true,
    "aria-label": t.between(formatNumber(min), formatNumber(max)),
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    answer(String(input.valueAsNumber));
  };
  return h("form", { class: "row", onsubmit }, input, h("button", {}, t.answer));
}

/** @param {Standing} player @param {() => unknown} reveal */
export const handOverScreen = (player, reveal) =>
  h(
    "section",
    { id: "hand-over", class: "hand-over" },
    seatBadge(player.seat),
    h("h2", {}, t.handOver(player.name)),
    h("p", {}, t.handOverHelp),
    button(t.reveal, reveal, { id: "reveal", class: "primary suggested" }),
  );

/** @param {Ending} ending @param {Scene} scene */
export function endingBox({ text, winners, labels, metrics }, scene) {
  const names = scene.players.length > 1 ? winners.flatMap((seat) => [seatBadge(seat), h("strong", {}, scene.players[seat - 1].name)]) : [];
  return h(
    "section",
    { id: "ending", class: "prompt ending panel" },
    h("h2", {}, text),
    names.length > 0 && h("p", { class: "facts" }, winners.length > 1 ? t.winners : t.winner, ...names),
    h("p", { class: "facts" }, ...labels.map((column, i) => fact(column, metrics[i], scene))),
  );
}

/** @param {string} label of the marker that is being placed */
export const placingBox = (label) =>
  h("section", { id: "placing", class: "prompt panel", role: "status" }, h("h2", {}, t.placeHelp(label)));

/** @param {string[]} moves @param {number} played */
export const solutionBox = (moves, played) =>
  h(
    "section",
    { id: "solution", class: "prompt panel" },
    h("h2", {}, t.solution(moves.length)),
    h("ol", { class: "options" }, ...moves.map((move, i) => h("li", { class: "chip", "aria-current": i === played - 1 && "step" }, move))),
  );

/** @param {() => unknown} present @param {() => unknown} rewind */
export const pastBox = (present, rewind) =>
  h(
    "section",
    { class: "prompt panel" },
    h("h2", {}, t.past),
    h("div", { class: "options" }, button(t.present, present, { id: "present" }), button(t.rewind, rewind, { id: "rewind" })),
  );
