// Rules in plain words.

import { h } from "../ui/h.js";

/** @param {{ lines: Sentence[] }} props */
export const Sentences = ({ lines }) =>
  h(
    "div",
    { class: "sentences" },
    lines.map(({ text, depth }, key) => h("p", { key, style: { "--depth": depth } }, text)),
  );
