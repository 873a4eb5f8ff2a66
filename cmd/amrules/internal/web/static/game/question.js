// A question to a person, with its answers as buttons, as a number to type, and as places to click on the board.

import { SeatBadge } from "../board/colours.js";
import { t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { useState } from "../lib/preact.js";
import { Swatch } from "./values.js";

const fewAnswers = 8;
const fewLetters = 200; // of all the answers

/** @typedef {(id: string) => void} OnAnswer */
/** @typedef {{ kept?: string, keep: (text: string) => void }} Typing Where a half-typed number outlasts its form. */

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
 * @param {{ question: Question, scene: Scene, onAnswer: OnAnswer, typing?: Typing }} props
 */
export function QuestionBox({ question, scene, onAnswer, typing }) {
  const { seat, text, options, min, max, ends = [], together, suggested } = question;
  const isTyped = min !== null && max !== null && max - min >= fewAnswers;
  const isSuggested = (/** @type {Answer} */ { id }) => id === suggested?.id;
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
        class: classes(id === suggested?.id && "suggested"),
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
    { id: "question", class: "prompt panel", tabindex: -1 },
    h("h2", {}, seat > 0 && h(SeatBadge, { seat, title: scene.players[seat - 1].name }), " ", text),
    isTyped && h(NumberForm, { typing, min, max, ends, suggested: suggested?.id, onAnswer }),
    buttons.length > 0 && h("div", { class: "options" }, buttons),
    h(
      "small",
      { class: "faint" },
      isLong && h("strong", {}, t.answers(listed.length), " "),
      together && `${t.together} `,
      suggested && `${t.suggested(suggested.label)}. `,
      isOnBoard && t.onBoard,
    ),
  );
}

/**
 * A number to slide to, or to type. Without a suggestion it starts empty, so that no answer is the obvious one.
 * @param {{ typing?: Typing, min: number, max: number, ends: string[], suggested?: string, onAnswer: OnAnswer }} props
 */
function NumberForm({ typing, min, max, ends: [low, high], suggested = "", onAnswer }) {
  const [typed, setTyped] = useState(typing?.kept ?? (Number.isNaN(Number(suggested)) ? "" : suggested));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onInput({ currentTarget: { value } }) {
    setTyped(value);
    typing?.keep(value);
  }
  const common = { "aria-label": t.between(low, high), onInput };
  // A field of the type "number" would drop the comma of 12,5 in some browsers, and make it 125.
  const digits = typed.replace(/\s/g, "");
  const isLegal = /^[-+]?\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max;
  const validate = (/** @type {HTMLInputElement | null} */ input) =>
    input?.setCustomValidity(isLegal ? "" : t.wholeNumber(t.between(low, high)));
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    onAnswer(String(Number(digits)));
  }
  return h(
    "form",
    { class: "number", autocomplete: "off", onSubmit },
    h("span", { class: "faint" }, low),
    h("input", {
      ...common,
      id: "slider",
      type: "range",
      min,
      max,
      class: classes(!isLegal && "unset"),
      value: isLegal ? digits : String(min),
      onClick: onInput, // a click on the lowest number does not move the slider
    }),
    h("span", { class: "faint" }, high),
    h("input", { ...common, id: "number", inputmode: min < 0 ? "text" : "numeric", value: typed, ref: validate }),
    h("button", { id: "give-number", class: "primary" }, t.answer),
  );
}
