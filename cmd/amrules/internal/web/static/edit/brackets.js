// A progressive scale, as rows of a threshold and a rate. A blank row at the end adds one.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { Fragment } from "../lib/preact.js";
import { ChangeButton, TextField } from "./fields.js";

const columns = /** @type {const} */ (["above", "rate"]);
const blank = { above: "", rate: "" };

/** @param {string} part @param {number} row @param {string} name of the param */
const idOf = (part, row, name) => `${part}-${row}-${name}`;

/** The ids of all the controls of a scale. @param {Field} field */
export const bracketIds = ({ name, rows = [] }) =>
  [...rows, blank].flatMap((_, row) => [...columns, "remove"].map((part) => idOf(part, row, name)));

/** @param {{ binding: import("./fields.js").Binding, field: Field }} props */
export function Brackets({ binding, field: { name, label, rows = [] } }) {
  // A change sends the whole scale as it is on the screen, with whatever was entered in the other fields.
  const shown = [...rows, blank].map(({ above, rate }, row) => ({
    above: binding.draft.entries.valueIn(idOf("above", row, name)) ?? above,
    rate: binding.draft.entries.valueIn(idOf("rate", row, name)) ?? rate,
  }));

  /** @param {Bracket[]} scale @returns {Change} */
  function changeTo(scale) {
    const endsBlank = !scale.at(-1)?.above && !scale.at(-1)?.rate;
    return { of: "param", name, rows: endsBlank ? scale.slice(0, -1) : scale };
  }

  /** @param {number} row @param {keyof Bracket} column */
  const cell = (row, column) =>
    h(TextField, {
      binding,
      id: idOf(column, row, name),
      value: shown[row][column],
      changeTo: (value) => changeTo(shown.with(row, { ...shown[row], [column]: value })),
      "aria-label": `${t.bracket(row + 1)}, ${t[column]}`,
      placeholder: column === "above" ? t.newBracket : undefined,
    });

  /** @param {number} row */
  const remover = (row) =>
    h(
      ChangeButton,
      { binding, id: idOf("remove", row, name), change: changeTo(shown.toSpliced(row, 1)), label: t.removeBracket },
      "✕",
    );

  return h(
    "div",
    { id: `param-${name}`, class: "brackets", role: "group", "aria-label": label },
    h("small", {}, t.above),
    h("small", {}, t.rate),
    h("span"),
    shown.map((_, row) =>
      h(Fragment, { key: row }, cell(row, "above"), cell(row, "rate"), row < rows.length && remover(row)),
    ),
  );
}
