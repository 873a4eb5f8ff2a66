// The two editors of a scenario's text: CodeMirror if the binary has it, or else a text area.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { useLatest } from "../ui/hooks.js";
import { useLayoutEffect, useRef } from "../lib/preact.js";
import { offsetOf } from "./offsets.js";

/**
 * @typedef {object} EditorProps
 * @property {import("../draft/draft.js").Draft} draft
 * @property {string} text
 * @property {Diagnostic[]} diagnostics
 * @property {{ line: number, column: number } | null} cursor Each new one moves the cursor there, and takes the focus.
 * @property {(text: string) => void} onChange
 */

/** @typedef {{ createEditor: (options: EditorOptions) => Editor }} Bundle */

/** @returns {Promise<(props: EditorProps) => Child>} */
export async function loadEditor() {
  const address = document.documentElement.dataset.editor;
  if (!address) return TextArea;
  /** @type {Bundle} */
  const { createEditor } = await import(address);
  return (props) => h(CodeEditor, { ...props, createEditor });
}

/** CodeMirror draws itself, in an element that Preact leaves empty. @param {EditorProps & Bundle} props */
function CodeEditor({ createEditor, ...props }) {
  const { text, diagnostics, cursor } = props;
  const latest = useLatest(props);
  const parent = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = useRef(/** @type {Editor | null} */ (null));
  useLayoutEffect(() => {
    if (!parent.current) return;
    editor.current = createEditor({
      parent: parent.current,
      text: latest.current.text,
      label: t.text,
      phrases: t.editorPhrases,
      onChange: (typed) => latest.current.onChange(typed),
    });
    return editor.current.destroy;
  }, [createEditor, latest]);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useLayoutEffect(() => editor.current?.underline(diagnostics), [diagnostics]);
  useLayoutEffect(() => {
    if (cursor) editor.current?.goTo(cursor.line, cursor.column);
  }, [cursor]);
  return h("div", { ref: parent, class: "editor" });
}

/** @param {EditorProps} props */
function TextArea({ text, diagnostics, cursor, onChange }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(() => {
    if (!cursor || !area.current) return;
    const at = offsetOf(area.current.value, cursor.line, cursor.column);
    area.current.setSelectionRange(at, at);
    area.current.focus();
  }, [cursor]);
  return h(
    "div",
    { class: "editor" },
    h("textarea", {
      ref: area,
      value: text.replace(/\r\n?/g, "\n"), // as the element gives it back, or each render would write it again
      spellcheck: false,
      autocapitalize: "off",
      "aria-label": t.text,
      "aria-invalid": diagnostics.some(({ warning }) => !warning),
      onInput: ({ currentTarget }) => onChange(currentTarget.value),
    }),
  );
}
