// The editor that `make build` bundles. Without the bundle, the page uses the text area of static/edit/editor.js.

import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { offsetOf } from "../static/edit/offsets.js";

const fromForm = Annotation.define();

/** @param {EditorOptions} options @returns {Editor} */
export function createEditor({ parent, text, label, phrases, onChange }) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      basicSetup,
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
      }),
    ],
  });
  return {
    destroy: () => view.destroy(),
    // Only what differs is replaced, so that it comes into view, and can be undone by itself.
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
    underline(found) {
      const now = view.state.doc.toString();
      const marks = found.map((d) => ({
        from: offsetOf(now, d.line, d.column),
        to: offsetOf(now, d.line, d.column + Math.max(1, d.width)),
        severity: /** @type {"warning" | "error"} */ (d.warning ? "warning" : "error"),
        message: d.message,
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(line, column) {
      view.dispatch({ selection: { anchor: offsetOf(view.state.doc.toString(), line, column) }, scrollIntoView: true });
      view.focus();
    },
  };
}
