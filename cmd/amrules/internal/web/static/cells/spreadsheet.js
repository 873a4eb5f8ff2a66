// Copying the table, pasting from a spreadsheet, and saving the board as a file.

import { ask, refusal } from "../api.js";
import { t } from "../language.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/h.js";
import { notify } from "../ui/notices.js";
import { columnsOf, focusedPlace, headerOf } from "./table.js";

/** @import { BoardEditor } from "./editor.js" */

/** A value as a spreadsheet takes it. The quote keeps a text from being run as a formula. @param {string} value */
function escaped(value) {
  const safe = /^([=@]|[+-](?![\d.,]+$))/.test(value) ? `'${value}` : value;
  return safe.includes('"') ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** @param {ListView} view */
export async function copyTable(view) {
  const columns = columnsOf(view);
  const rows = [columns.map(headerOf), ...view.rows.map(({ values }) => columns.map(({ key }) => values[key] ?? ""))];
  const table = rows.map((row) => `${row.map(escaped).join("\t")}\n`).join("");
  try {
    await navigator.clipboard.writeText(table);
    notify(t.cells.copied);
  } catch {
    const area = h(
      "textarea",
      { class: "pasted", readOnly: true, autofocus: true, onFocus: (event) => event.currentTarget.select() },
      table,
    );
    await dialog({ title: t.cells.copy }, h("p", {}, t.cells.copyByHand), area);
  }
}

/**
 * Takes a paste of several values, and leaves a single one to its field.
 * @param {ClipboardEvent} event @param {BoardEditor} editor @param {DrawnList} view
 */
export function pasteFrom(event, editor, view) {
  const typed = event.clipboardData?.getData("text/plain") ?? "";
  const [focused, place] = [document.activeElement, focusedPlace()];
  const isOurs = focused === document.body || focused?.matches("main, #panel-cells, .board-editor *");
  const isSingle = !/[\t\n]/.test(typed.replace(/\r?\n$/, ""));
  if (!isOurs || (isSingle && (focused instanceof HTMLInputElement || !place))) return;
  event.preventDefault();
  focused?.dispatchEvent(new Event("blur")); // what it holds goes first
  const keys = columnsOf(view).map(({ key }) => key);
  const block = place ? { row: place.row, columns: keys.slice(keys.indexOf(place.key)) } : {};
  void paste(editor, view, { do: "paste", typed, ...block });
}

/** @param {BoardEditor} editor @param {DrawnList} view @param {ListChange} change */
async function paste(editor, view, change) {
  const pasted = await inspect(editor, view, change);
  if (pasted instanceof Error) editor.refuse(pasted.reason);
  else if (pasted.isWhole) await replaceList(editor, view, change, pasted);
  else await editor.change(view, change);
}

/** @param {BoardEditor} editor @param {DrawnList} view @param {ListChange} change */
const inspect = ({ draft: { path, text } }, { list }, change) =>
  ask("cells/inspect", { path, text, list, change }).catch(refusal);

/** @param {BoardEditor} editor @param {DrawnList} view */
export async function askToPaste(editor, view) {
  /** @type {(() => Promise<void>)[]} */ const sequel = [];
  /** @param {FormData} fields */
  async function attempt(fields) {
    const change = /** @type {const} */ ({ do: "paste", typed: String(fields.get("pasted")) });
    const pasted = await inspect(editor, view, change);
    if (pasted instanceof Error) return pasted.reason;
    if (!pasted.isWhole) return editor.attempt(view, change); // which says what it lacks
    sequel.push(() => replaceList(editor, view, change, pasted));
    return "";
  }
  const { answer } = await dialog(
    { title: t.cells.pasteTitle, answers: [{ id: "read", label: t.cells.proceed }], attempt },
    h(
      "p",
      { class: "explanation" },
      t.cells.pasteHelp(
        columnsOf(view)
          .map(({ label }) => label)
          .join(", "),
      ),
    ),
    h("textarea", { class: "pasted", name: "pasted", autofocus: true, wrap: "off", "aria-label": t.cells.pasteTitle }),
  );
  if (answer) await sequel.pop()?.();
}

/**
 * @param {BoardEditor} editor @param {DrawnList} view @param {ListChange} change
 * @param {Replies["cells/inspect"]} pasted
 */
async function replaceList(editor, view, change, { rows, ignored }) {
  const answers = [
    { id: "file", label: t.cells.saveAsFile },
    { id: "text", label: t.cells.keepInText },
  ];
  const { answer } = await dialog(
    { title: t.cells.replaceTitle, answers: answers.slice(Number(view.fixed)) },
    h("p", { class: "explanation" }, t.cells.replaceHelp(view.rows.length, rows)),
    ignored && h("p", { class: "explanation caution" }, t.cells.ignored(ignored.join(", "))),
    !view.fixed && h("p", { class: "explanation faint" }, t.cells.fileHelp),
  );
  if (answer === "file") await toFile(editor, view, change);
  if (answer === "text") await editor.change(view, change);
}

/** @param {BoardEditor} editor @param {DrawnList} view */
export async function saveBoardFile(editor, view) {
  const options = { title: t.cells.saveAsFile, answers: [{ id: "file", label: t.cells.createFile }] };
  const { answer } = await dialog(options, h("p", { class: "explanation" }, t.cells.fileHelp));
  if (answer) await toFile(editor, view, { do: "" });
}

/** @param {BoardEditor} editor @param {DrawnList} view @param {ListChange} change */
async function toFile(editor, view, change) {
  const reason = await editor.attempt(view, change, "cells/file");
  editor.refuse(reason);
  if (!reason) notify(t.cells.fileSaved);
}
