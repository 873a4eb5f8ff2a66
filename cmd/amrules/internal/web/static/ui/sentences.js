// A rule in plain words.

import { h } from "./h.js";

/** @param {{ sentences: Sentence[] }} props @returns {Child} */
export const Sentences = ({ sentences }) =>
  h(
    "ul",
    { class: "sentences" },
    sentences.map(({ text, details }, key) => h("li", { key }, text, details && h(Sentences, { sentences: details }))),
  );
