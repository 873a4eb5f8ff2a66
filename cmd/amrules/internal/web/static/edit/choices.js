// A list of choices, as a row for each item. A blank row at the end adds one.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { Fragment } from "../lib/preact.js";
import { ChangeButton, ChoiceField } from "./fields.js";

/** @param {"item" | "remove"} part @param {number} row @param {string} name of the param */
const idOf = (part, row, name) => `${part}-${row}-${name}`;

/** The ids of all the controls of a list. @param {Field} field */
export const itemIds = ({ name, items = [] }) =>
  [...items, ""].flatMap((_, row) => [idOf("item", row, name), idOf("remove", row, name)]);

/** @param {{ binding: import("./fields.js").Binding, field: Field }} props */
export function ChoiceList({ binding, field: { name, label, type, optional, items = [], choices = [] } }) {
  const shown = [...items, ""].map((item, row) => binding.draft.entries.valueIn(idOf("item", row, name)) ?? item);

  /** @param {string[]} list @returns {Change} */
  function changeTo(list) {
    const quoted = list.filter(Boolean).map((item) => JSON.stringify(item));
    return { of: "param", name, type, value: optional && quoted.length === 0 ? "" : `[${quoted.join(", ")}]` };
  }

  /** @param {string} value @param {number} row */
  const item = (value, row) =>
    h(
      Fragment,
      { key: row },
      h(ChoiceField, {
        binding,
        id: idOf("item", row, name),
        value,
        choices: row < items.length ? choices : [{ id: "", label: t.addItem }, ...choices],
        changeTo: (chosen) => changeTo(shown.with(row, chosen)),
        "aria-label": `${label}, ${row + 1}`,
      }),
      row < items.length &&
        h(
          ChangeButton,
          { binding, id: idOf("remove", row, name), change: changeTo(shown.toSpliced(row, 1)), label: t.removeItem },
          "✕",
        ),
    );

  return h("div", { id: `param-${name}`, class: "choices", role: "group", "aria-label": label }, shown.map(item));
}
