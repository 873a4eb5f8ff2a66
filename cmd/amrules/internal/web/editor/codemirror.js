// The editor that `make build` bundles. Without the bundle, the page uses the text area of static/edit/editor.js.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import {
  drawSelection,
  dropCursor,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { caretOf, offsetOf } from "../static/edit/offsets.js";
import { help } from "./help.js";

const fromForm = Annotation.define();

// There is no history here, and no key that undoes: the draft has one history for the form, the board and the text.
const basics = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  drawSelection(),
  dropCursor(),
  bracketMatching(),
  closeBrackets(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
  // The browser's own undo would change the text behind that history's back.
  EditorView.domEventHandlers({ beforeinput: ({ inputType }) => inputType.startsWith("history") }),
];

/** @param {EditorOptions} options @returns {Editor} */
export function createEditor({ parent, text, label, phrases, service, onChange, onCaret }) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      basics,
      help(service),
      tooltips({ position: "fixed" }),
      StreamLanguage.define(toml),
      syntaxHighlighting(classHighlighter),
      lintGutter(),
      EditorView.lineWrapping,
      EditorState.phrases.of(phrases),
      EditorView.cspNonce.of(document.querySelector("script")?.nonce ?? ""),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !update.transactions.some((t) => t.annotation(fromForm)))
          onChange(update.state.doc.toString());
        if (update.selectionSet) onCaret(caretOf(update.state.doc.toString(), update.state.selection.main.head));
      }),
    ],
  });
  return {
    destroy: () => view.destroy(),
    // Only what differs is replaced, so that it comes into view.
    setText(next) {
      const last = view.state.doc.toString();
      if (next === last) return;
      const shorter = Math.min(last.length, next.length);
      let from = 0;
      let tail = 0;
      while (from < shorter && last[from] === next[from]) from++;
      while (from + tail < shorter && last.at(-1 - tail) === next.at(-1 - tail)) tail++;
      view.dispatch({
        changes: { from, to: last.length - tail, insert: next.slice(from, next.length - tail) },
        selection: { anchor: next.slice(0, next.length - tail).trimEnd().length },
        annotations: fromForm.of(true),
        scrollIntoView: view.dom.getBoundingClientRect().top < innerHeight / 2, // not when it is under the form
      });
    },
    underline(found, remedies) {
      const now = view.state.doc.toString();
      const marks = found.map((d) => ({
        from: offsetOf(now, d.line, d.column),
        to: offsetOf(now, d.line, d.column + Math.max(1, d.width)),
        severity: /** @type {"warning" | "error"} */ (d.warning ? "warning" : "error"),
        message: d.message,
        actions: remedies
          .filter(({ line, column }) => line === d.line && column === d.column)
          .map(({ title, apply }) => ({ name: title, apply })),
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(line, column) {
      view.dispatch({ selection: { anchor: offsetOf(view.state.doc.toString(), line, column) }, scrollIntoView: true });
      view.focus();
    },
  };
}
