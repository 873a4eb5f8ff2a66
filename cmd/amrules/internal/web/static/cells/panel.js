// The board editor: the drawn board with the form of one cell, or the table of all the cells.

import { language, t } from "../language.js";
import { Button, Select } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useListener, useModel } from "../ui/hooks.js";
import { settling, useSettling } from "../ui/presses.js";
import { Fragment, useLayoutEffect } from "../lib/preact.js";
import { Drawing } from "./drawing.js";
import { editorOf } from "./editor.js";
import { RowActions, RowForm } from "./form.js";
import { askToPaste, copyTable, pasteFrom, saveBoardFile } from "./spreadsheet.js";
import { RowTable } from "./table.js";

/** @typedef {{ editor: import("./editor.js").BoardEditor, view: DrawnList }} ListProps */

/** @param {{ draft: import("../draft/draft.js").Draft }} props */
export function CellsPanel({ draft }) {
  const editor = editorOf(draft);
  useModel(editor);
  const shownIn = language;
  useLayoutEffect(() => void editor.load(), [editor, draft.checked, draft.stamp, shownIn]);
  useListener(draft, "check", () => editor.load());
  const { view, trouble } = editor;
  return h(
    "section",
    { class: "board-editor", "aria-busy": !view && !trouble },
    trouble && h("p", { class: "trouble", role: "status" }, h("strong", {}, t.cells.frozen), " ", trouble),
    view?.notice ? h("p", { class: "empty" }, view.notice) : view && h(Workbench, { editor, view }),
  );
}

/** @param {ListProps} props */
function Workbench({ editor, view }) {
  const { isSettling, settle } = useSettling();
  const isFrozen = editor.trouble !== "";
  const isTable = editor.isTable || !view.drawn || !view.game;
  useListener(document, "paste", (event) => isFrozen || pasteFrom(/** @type {ClipboardEvent} */ (event), editor, view));
  const add = () => editor.change(view, { do: "add", row: editor.selected + 1 || view.rows.length });
  return h(
    "div",
    { class: classes("workbench", isTable && "tabular"), inert: isFrozen },
    h(
      "header",
      { class: "row" },
      !view.fixed &&
        h(
          "span",
          settling(isSettling || editor.isBehind),
          h(Button, { id: "add-cell", class: "primary", onPress: () => settle(add) }, t.cells.add(view.noun)),
        ),
      h(Shown, { editor, view, isTable }),
    ),
    isTable
      ? h(Fragment, {}, h(RowActions, { editor, view }), h(RowTable, { editor, view }))
      : h(Fragment, {}, h(Drawing, { editor, view }), h(RowForm, { editor, view })),
    h(Footer, { editor, view }),
  );
}

/** Chooses the list, and how it is shown. @param {ListProps & { isTable: boolean }} props */
function Shown({ editor, view, isTable }) {
  /** @param {string} id @param {boolean} table @param {string} label */
  const mode = (id, table, label) =>
    h(Button, { id, "aria-pressed": table === isTable, onPress: () => editor.showTable(table) }, label);
  return h(
    "div",
    { class: "row end grow" },
    view.lists.length > 1 &&
      h(
        "label",
        {},
        t.cells.list,
        " ",
        h(Select, { id: "list", choices: view.lists, value: view.list, onChoose: (list) => editor.open(list) }),
      ),
    view.drawn &&
      view.game &&
      h(
        "div",
        { class: "toolbar row" },
        mode("show-drawing", false, t.cells.drawing),
        mode("show-table", true, t.cells.table),
      ),
  );
}

/** @param {ListProps} props */
function Footer({ editor, view }) {
  const fileProps = { id: "board-file", class: classes(view.advice && "primary") };
  return h(
    "footer",
    { class: "row" },
    h("p", { class: "refusal", id: "cells-refusal", role: "alert" }, editor.refusal && `✕ ${editor.refusal}`),
    view.advice && h("p", { class: "caution" }, view.advice),
    h(Button, { id: "paste-cells", onPress: () => askToPaste(editor, view) }, t.cells.paste),
    h(Button, { id: "copy-cells", onPress: () => copyTable(view) }, t.cells.copy),
    !view.fixed && h(Button, { ...fileProps, onPress: () => saveBoardFile(editor, view) }, t.cells.saveAsFile),
  );
}
