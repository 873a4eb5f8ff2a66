// The control of one value, in the form or in the table.

import { t } from "../language.js";
import { Select } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useLatest } from "../ui/hooks.js";
import { useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { controlOf } from "./editor.js";

/**
 * @typedef {{ row: number, field: ListField, language?: string }} Place `language` is for a name's translation.
 * @param {import("./panel.js").ListProps & Place & { id?: string, label?: string }} props
 */
export function Value({ editor, view, row, field, language, id, label }) {
  const { key, choices, optional, locked, isNumber } = field;
  const { values, computed, inherited, translation } = view.rows[row];
  const place = /** @type {const} */ ({ do: "set", row, key, language });
  const entry = editor.entries.get(controlOf(place));
  const inForce = (language ? translation : values[key]) ?? "";
  const commit = (/** @type {string} */ typed) => editor.set(view, { ...place, typed });
  const attributes = {
    id,
    class: classes(isNumber && "number", !language && inherited?.[key] !== undefined && "changed"),
    disabled: locked,
    "aria-label": label,
    "aria-invalid": entry?.refusal ? true : undefined,
  };
  if (!choices) {
    const onCancel = () => editor.dropEntry(controlOf(place));
    const placeholder = computed?.[key];
    return h(CellInput, { ...attributes, placeholder, value: entry?.value ?? inForce, onCommit: commit, onCancel });
  }
  const value = (entry?.isWaiting ? entry.value : null) ?? inForce;
  const blank = optional ? [{ id: "", label: computed?.[key] ? t.cells.computed(computed[key]) : "—" }] : [];
  const expression = value && !choices.some((choice) => choice.id === value) ? [{ id: value, label: value }] : [];
  return h(Select, { ...attributes, choices: [...blank, ...expression, ...choices], value, onChoose: commit });
}

/**
 * As in a spreadsheet, what is typed counts on Enter or when the field is left, and Escape takes it back. So the
 * board never has half a number.
 * @param {{ value: string, onCommit: (text: string) => unknown, onCancel: () => void } & Attributes<"input">} props
 */
function CellInput({ value, onCommit, onCancel, ...attributes }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** It commits to the view in which typing began. */
  const pending = useRef(/** @type {{ text: string, onCommit: typeof onCommit } | null} */ (null));
  const commit = useLatest(() => {
    const done = pending.current;
    pending.current = null;
    if (done && done.text !== value) done.onCommit(done.text);
    setTyped(null);
  });
  useLayoutEffect(() => () => commit.current(), [commit]); // a field may go without being left

  /** @param {string} text */
  function type(text) {
    pending.current = { text, onCommit: pending.current?.onCommit ?? onCommit };
    setTyped(text);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown({ key }) {
    if (key === "Escape") {
      pending.current = null;
      onCancel();
    }
    if (key === "Escape" || key === "Enter") commit.current();
  }

  return h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: false,
    ...attributes,
    value: typed ?? value,
    onInput: ({ currentTarget }) => type(currentTarget.value),
    onKeyDown,
    onBlur: () => commit.current(),
  });
}

/** Focuses the first field of a row that has just been added. @param {import("./editor.js").BoardEditor} editor */
export function useFocusOnNewRow(editor) {
  useLayoutEffect(() => {
    if (!editor.wantsFocus) return;
    editor.wantsFocus = false;
    const first = document.querySelector(":is(.row-form .fields, .row-table .selected) :is(input, select)");
    if (first instanceof HTMLElement) first.focus();
    if (first instanceof HTMLInputElement) first.select();
  });
}
