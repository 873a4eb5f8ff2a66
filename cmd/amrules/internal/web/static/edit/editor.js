// The two editors of a scenario's text: CodeMirror if the binary has it, or else a text area.

import { t } from "../language.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { useLatest } from "../ui/hooks.js";
import { useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { caretOf, offsetOf } from "./offsets.js";
import { serviceFor, useRemedies, useRuleAt } from "./service.js";

/**
 * @typedef {object} EditorProps
 * @property {import("../draft/draft.js").Draft} draft
 * @property {string} text
 * @property {Diagnostic[]} diagnostics
 * @property {{ line: number, column: number } | null} cursor Each new one moves the cursor there, and takes the focus.
 * @property {(text: string) => void} onChange
 */

/** @typedef {EditorProps & { remedies: Remedy[], onCaret: (caret: Caret) => void }} SurfaceProps */
/** @typedef {{ createEditor: (options: EditorOptions) => Editor }} Bundle */

/** @returns {Promise<(props: EditorProps) => Child>} */
export async function loadEditor() {
  const address = document.documentElement.dataset.editor;
  if (!address) return withHelp(TextArea);
  /** @type {Bundle} */
  const { createEditor } = await import(address);
  return withHelp((props) => h(CodeEditor, { ...props, createEditor }));
}

/** Puts under either editor the rule at the caret, and the fixes. @param {(props: SurfaceProps) => Child} surface */
function withHelp(surface) {
  /** @param {EditorProps} props */
  return function HelpedEditor(props) {
    const [caret, onCaret] = useState(/** @type {Caret | null} */ (null));
    const { remedies, areCurrent } = useRemedies(props);
    const rule = useRuleAt(props.draft.path, props.text, caret);
    const holdsRules = props.draft.kind !== "board" && props.draft.kind !== "table";
    return [
      h(surface, { ...props, remedies, onCaret }),
      holdsRules && h(RuleInWords, { rule, hasError: props.draft.diagnostics.some(({ warning }) => !warning) }),
      areCurrent && remedies.length > 0 && h(Fixes, { remedies }),
    ];
  };
}

/** @param {{ rule: Replies["editor/rule"] | null, hasError: boolean }} props */
function RuleInWords({ rule, hasError }) {
  const sentences = rule?.lines.map((line, key) => h("p", { key }, line)) ?? [];
  return h(
    "section",
    { id: "rule-in-words", "aria-label": t.ruleInWords, tabindex: sentences.length ? 0 : undefined },
    sentences.length ? sentences : h("p", { class: "absent" }, hasError ? t.ruleAwaitsFix : t.noRuleHere),
  );
}

/** @param {{ remedies: Remedy[] }} props */
function Fixes({ remedies }) {
  return h(
    "div",
    { id: "fixes", role: "group", "aria-label": t.fixes },
    remedies.map(({ line, title, apply }, key) => h(Button, { key, onPress: apply }, t.fixOnLine(line, title))),
  );
}

/** CodeMirror draws itself, in an element that Preact leaves empty. @param {SurfaceProps & Bundle} props */
function CodeEditor({ createEditor, ...props }) {
  const { text, diagnostics, remedies, cursor } = props;
  const latest = useLatest(props);
  const parent = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = useRef(/** @type {Editor | null} */ (null));
  useLayoutEffect(() => {
    if (!parent.current) return;
    editor.current = createEditor({
      parent: parent.current,
      text: latest.current.text,
      label: t.text,
      phrases: { ...t.editorPhrases, ...t.helpPhrases },
      service: serviceFor(() => latest.current.draft.path),
      onCaret: (caret) => latest.current.onCaret(caret),
      onChange: (typed) => latest.current.onChange(typed),
    });
    return editor.current.destroy;
  }, [createEditor, latest]);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useLayoutEffect(() => editor.current?.underline(diagnostics, remedies), [diagnostics, remedies]);
  useLayoutEffect(() => {
    if (cursor) editor.current?.goTo(cursor.line, cursor.column);
  }, [cursor]);
  return h("div", { ref: parent, class: "editor" });
}

/** @param {SurfaceProps} props */
function TextArea({ text, diagnostics, cursor, onChange, onCaret }) {
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const tellCaret = ({ currentTarget }) => onCaret(caretOf(currentTarget.value, currentTarget.selectionStart));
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
      onKeyUp: tellCaret,
      onClick: tellCaret,
      onInput: ({ currentTarget }) => onChange(currentTarget.value),
    }),
  );
}
