// A question to a person, with its answers as buttons, as a number to type, and as places to click on the board.

import { SeatBadge } from "../board/colours.js";
import { formatNumber, t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { Swatch } from "./values.js";

const fewAnswers = 8;
const fewLetters = 200; // of all the answers

/** @typedef {(id: string) => void} OnAnswer */

/**
 * The answers that can be given on the board.
 * @param {Question} question @param {OnAnswer} onAnswer @returns {Picks}
 */
export function picksOf({ options }, onAnswer) {
  /** @param {"cell" | "link"} kind @returns {Map<number, () => void>} */
  const on = (kind) =>
    new Map(
      options.flatMap((option) => (option[kind] === undefined ? [] : [[option[kind], () => onAnswer(option.id)]])),
    );
  return { cells: on("cell"), links: on("link") };
}

/**
 * Give each question its own key, or a number typed for one would stay for the next.
 * @param {{ question: Question, scene: Scene, onAnswer: OnAnswer }} props
 */
export function QuestionBox({ question: { seat, text, options, min, max, suggested }, scene, onAnswer }) {
  const isTyped = min !== null && max !== null && options.length > fewAnswers;
  const isSuggested = (/** @type {Answer} */ { id }) => id === suggested.id;
  const listed = isTyped ? options.filter((option) => isSuggested(option) || Number.isNaN(Number(option.id))) : options;
  // A long list may have to scroll: it says how long it is, and starts with the suggestion.
  const isLong = listed.length > fewAnswers || listed.map(({ label }) => label).join("").length > fewLetters;
  const ordered = isLong ? listed.toSorted((a, b) => Number(isSuggested(b)) - Number(isSuggested(a))) : listed;
  const buttons = ordered.map(({ id, label }) =>
    h(
      "button",
      {
        key: id,
        type: "button",
        class: classes(id === suggested.id && "suggested"),
        "data-answer": id,
        onClick: () => onAnswer(id),
      },
      h(Swatch, { text: label, links: scene.links }),
      label,
    ),
  );
  const isOnBoard = options.some(({ cell, link }) => cell !== undefined || link !== undefined);
  return h(
    "section",
    { id: "question", class: "prompt panel" },
    h("h2", {}, seat > 0 && h(SeatBadge, { seat, title: scene.players[seat - 1].name }), " ", text),
    h("div", { class: "options" }, isTyped && h(NumberForm, { min, max, suggested: suggested.id, onAnswer }), buttons),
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

/** @param {{ min: number, max: number, suggested: string, onAnswer: OnAnswer }} props */
function NumberForm({ min, max, suggested, onAnswer }) {
  const defaultValue = Number.isNaN(Number(suggested)) ? String(min) : suggested;
  const range = t.between(formatNumber(min), formatNumber(max));
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  function onSubmit(event) {
    event.preventDefault();
    onAnswer(String(Number(new FormData(event.currentTarget).get("number"))));
  }
  return h(
    "form",
    { class: "row", autocomplete: "off", onSubmit },
    h("input", { name: "number", type: "number", min, max, defaultValue, required: true, "aria-label": range }),
    h("button", {}, t.answer),
  );
}
