// The form of the selected row, and the buttons that add, move and remove rows.

import { language, t } from "../language.js";
import { Button, Select } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { settling, useSettling } from "../ui/presses.js";
import { controlOf } from "./editor.js";
import { useFocusOnNewRow, Value } from "./value.js";

/** @import { ListProps } from "./panel.js" */

const mostPlaces = 200; // in the list of the places to which a row can move

/** @param {ListProps} props */
export function RowForm({ editor, view }) {
  useFocusOnNewRow(editor);
  const row = editor.selected;
  if (row < 0) return h("div", { class: "row-form panel faint" }, h("p", {}, t.cells.clickOne));
  const { name, values, translation, printed } = view.rows[row];
  const own = view.fields.filter(({ key }) => values[key] !== undefined);
  /** @param {ListField} field @param {string} [other] */
  const line = (field, other) => h(Line, { key: field.key + other, editor, view, row, field, language: other });
  const [nameField] = own;
  const translated = translation && line(nameField, language === "fr" ? "en" : "fr");
  return h(
    "div",
    { class: "row-form panel", key: `${view.list} ${row}` },
    h("h2", {}, name),
    h(
      "div",
      { class: "fields" },
      own.filter(({ minor }) => !minor).map((field) => line(field)),
      !view.fixed && view.game?.shape === "ring" && view.rows.length <= mostPlaces && h(Position, { editor, view }),
    ),
    printed && h("p", { class: "faint" }, t.cells.printed(printed)),
    h(RowActions, { editor, view }),
    h(
      "details",
      {},
      h("summary", {}, t.cells.more),
      translated,
      own.filter(({ minor }) => minor).map((field) => line(field)),
    ),
  );
}

/** @param {ListProps & import("./value.js").Place} props */
function Line({ editor, view, row, field, language }) {
  const { key, unit } = field;
  const id = `cell-${key}${language ? `-${language}` : ""}`;
  const label = language ? t.cells.translated(field.label) : field.label;
  const reason = editor.entries.get(controlOf({ do: "set", row, key, language }))?.refusal;
  const inherited = language ? undefined : view.rows[row].inherited?.[key];
  const reset = () => editor.set(view, { do: "set", row, key, typed: inherited });
  return h(
    "div",
    { class: "line" },
    h("label", { for: id }, label, unit && ` (${unit})`),
    h(Value, { editor, view, row, field, language, id }),
    inherited !== undefined &&
      h(
        Button,
        {
          class: "small",
          title: `${t.reset(label)} (${inherited || "—"})`,
          "aria-label": t.reset(label),
          onPress: reset,
        },
        "↺",
      ),
    reason && h("p", { class: "refusal", role: "alert" }, reason),
  );
}

/** @param {ListProps} props */
function Position({ editor, view }) {
  const row = editor.selected;
  const others = view.rows.filter((_, i) => i !== row);
  const labels = [t.cells.first, ...others.map(({ name }) => t.cells.after(name))];
  const onChoose = (/** @type {string} */ to) => editor.change(view, { do: "move", row, to: Number(to) });
  return h(
    "div",
    { class: "line" },
    h("label", { for: "cell-position" }, t.cells.position),
    h(Select, {
      key: editor.refusal, // a place that is refused does not stay chosen
      id: "cell-position",
      choices: labels.map((label, i) => ({ id: String(i), label })),
      value: String(row),
      onChoose,
    }),
  );
}

/** @param {ListProps} props */
export function RowActions({ editor, view }) {
  const { isSettling, settle } = useSettling();
  const row = editor.selected;
  if (view.fixed) return null;
  /** @param {string} id @param {string} label @param {ListChange} change */
  const button = (id, label, change, isPossible = true) =>
    h(
      Button,
      { id, disabled: row < 0 || !isPossible, onPress: () => settle(() => editor.change(view, change)) },
      label,
    );
  const hasOrder = editor.isTable || !view.drawn || view.game?.shape === "ring";
  return h(
    "div",
    { class: "actions", ...settling(isSettling || editor.isBehind) },
    hasOrder && [
      button("add-before", t.cells.addBefore, { do: "add", row }),
      button("add-after", t.cells.addAfter, { do: "add", row: row + 1 }),
      button("move-earlier", t.cells.earlier, { do: "move", row, to: row - 1 }, row > 0),
      button("move-later", t.cells.later, { do: "move", row, to: row + 1 }, row < view.rows.length - 1),
    ],
    button("duplicate-cell", t.cells.duplicate, { do: "duplicate", row }),
    button("remove-cell", t.cells.remove, { do: "remove", row }),
  );
}
