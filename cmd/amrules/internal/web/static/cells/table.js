// The rows of a list as a table, with a column for each field.

import { formatNumber, t } from "../language.js";
import { Button } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useLayoutEffect, useState } from "../lib/preact.js";
import { useFocusOnNewRow, Value } from "./value.js";

/** @import { ListProps } from "./panel.js" */

const pageSize = 120; // rows

/** @param {ListView} view */
export const columnsOf = (view) => view.fields.filter(({ minor }) => !minor);

/** @param {ListField} field */
export const headerOf = ({ label, unit }) => (/^[%\p{Sc}]$/u.test(unit) ? `${label} (${unit})` : label);

/** The place in the table that has the focus, if one does. */
export function focusedPlace() {
  const cell = document.activeElement?.closest(".row-table td");
  return cell instanceof HTMLElement ? { row: Number(cell.dataset.row), key: cell.dataset.key ?? "" } : null;
}

/** Enter and the arrows go up and down a column, past the rows that lack it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  const place = focusedPlace();
  if (!step || !place || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const column = [...document.querySelectorAll(`.row-table [data-key="${CSS.escape(place.key)}"] input`)];
  const next = column[column.indexOf(event.target) + step];
  if (!(next instanceof HTMLInputElement)) return;
  next.focus();
  next.select();
}

/** @param {ListProps} props */
export function RowTable({ editor, view }) {
  const { selected } = editor;
  const [turned, turnTo] = useState(0);
  useLayoutEffect(() => void (selected >= 0 && turnTo(Math.floor(selected / pageSize))), [selected]);
  useFocusOnNewRow(editor);
  const pages = Math.ceil(view.rows.length / pageSize);
  const page = editor.wantsFocus ? Math.floor(selected / pageSize) : Math.max(0, Math.min(turned, pages - 1));
  const [first, end] = [page * pageSize, Math.min((page + 1) * pageSize, view.rows.length)];
  const columns = columnsOf(view);
  const refusals = [...editor.entries].filter(([, { refusal }]) => refusal);
  return h(
    "div",
    { class: "row-table" },
    h(
      "div",
      { class: "scroller" },
      h(
        "table",
        { key: view.list, onKeyDown: moveFocus },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            h("th", {}, t.cells.number),
            columns.map((field) => h("th", { key: field.key, scope: "col" }, headerOf(field))),
          ),
        ),
        h(
          "tbody",
          {},
          view.rows
            .slice(first, end)
            .map((_, i) => h(TableRow, { key: first + i, editor, view, row: first + i, columns })),
        ),
      ),
    ),
    refusals.map(([control, { refusal }]) =>
      h("p", { key: control, class: "refusal", role: "alert" }, t.cells.inRow(parseInt(control), refusal)),
    ),
    pages > 1 &&
      h(
        "nav",
        { class: "row" },
        h(Button, { "data-repeats": true, disabled: page === 0, onPress: () => turnTo(page - 1) }, t.cells.previous),
        t.cells.page(formatNumber(first), formatNumber(end - 1), formatNumber(view.rows.length)),
        h(
          Button,
          { "data-repeats": true, disabled: page === pages - 1, onPress: () => turnTo(page + 1) },
          t.cells.next,
        ),
      ),
  );
}

/** @param {ListProps & { row: number, columns: ListField[] }} props */
function TableRow({ editor, view, row, columns }) {
  const { name, values } = view.rows[row];
  const select = () => editor.select(row);
  return h(
    "tr",
    { class: classes(row === editor.selected && "selected"), onFocusIn: select, onClick: select },
    h("th", { scope: "row" }, String(row)),
    columns.map((field) => {
      const has = values[field.key] !== undefined;
      // An empty place can take the focus, so that a block can be pasted from there.
      return h(
        "td",
        { key: field.key, "data-row": String(row), "data-key": field.key, tabindex: has ? undefined : -1 },
        has && h(Value, { editor, view, row, field, label: `${field.label} · ${name}` }),
      );
    }),
  );
}
