// Rules in plain words.

import { h } from "../ui/h.js";

/** @param {{ lines: Sentence[] }} props */
export const Sentences = ({ lines }) =>
  h(
    "div",
    { class: "sentences" },
    lines.map(({ text, depth }, key) => h("p", { key, style: { "--depth": depth } }, text)),
  );

/** The rules of a policy. Their titles are left out where they are only names for the text. @param {{ rules: ShownRule[] }} props */
export const AllSentences = ({ rules }) => h(Sentences, { lines: rules.flatMap(({ lines }) => lines) });
