// A progressive scale, as rows of a threshold and a rate. A blank row at the end adds one.

import { button, h, textInput } from "../dom.js";
import { t } from "../language.js";

/** @param {import("./change.js").Amend} amend @param {Field} field @param {Bracket[]} brackets */
export function bracketsControl(amend, { name, label }, brackets) {
  /** @param {string} id of the control that was used @param {number} [removed] @returns {Promise<void>} */
  function send(id, removed) {
    const rows = inputs.filter((_, i) => i !== removed).map(([above, rate]) => ({ above: above.value, rate: rate.value }));
    if (!rows.at(-1)?.above && !rows.at(-1)?.rate) rows.pop();
    return amend(id, { of: "param", name, rows });
  }
  const inputs = [...brackets, { above: "", rate: "" }].map((bracket, i) =>
    /** @type {const} */ (["above", "rate"]).map((key) => {
      const id = `${key}-${i}-${name}`;
      return textInput(bracket[key], () => send(id), {
        id,
        "aria-label": `${t.bracket(i + 1)}, ${t[key]}`,
        placeholder: key === "above" && t.newBracket,
      });
    }),
  );
  /** @param {number} i */
  const remover = (i) => {
    const id = `remove-${i}-${name}`;
    return button("✕", () => send(id, i), { id, class: "small", title: t.removeBracket, "aria-label": t.removeBracket });
  };
  return h(
    "div",
    { id: `param-${name}`, class: "brackets", role: "group", "aria-label": label },
    h("small", {}, t.above),
    h("small", {}, t.rate),
    h("span"),
    ...inputs.flatMap((pair, i) => [...pair, i < brackets.length && remover(i)]),
  );
}
