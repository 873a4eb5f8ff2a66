// The tree of how an amount came about.

import { t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { Sentences } from "../ui/sentences.js";

/** @param {{ reason: Reason }} props */
export const Reasons = ({ reason }) => h("ul", { class: "reasons" }, h(Branch, { reason }));

/**
 * Like a sum on paper, it gives the figures first, and the result on its last line.
 * @param {{ reason: Reason }} props @returns {Child}
 */
function Branch({ reason: { text, label, of, value, rounded, formula, place, rule, parts } }) {
  const branches = parts?.map((reason, i) => h(Branch, { key: i, reason }));
  return h(
    "li",
    {},
    rule && h(Sentences, { sentences: rule }),
    (formula || place) && h("div", { class: "faint" }, formula && h("code", {}, formula), " ", h("small", {}, place)),
    branches && h("ul", {}, branches),
    h(
      "div",
      {},
      label && `${label} `,
      text && h("code", { class: classes(label && "faint") }, text),
      of && ` (${of})`,
      " = ",
      h("strong", {}, value),
      rounded && `, ${t.roundedTo(rounded)}`,
    ),
  );
}
