// Completion, help on hover and going to a declaration, all from the language service.

import { acceptCompletion, autocompletion, pickedCompletion } from "@codemirror/autocomplete";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { caretOf, offsetOf, rangeOf } from "../static/edit/offsets.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */

/** @param {EditorService} service */
export const help = (service) => [
  autocompletion({ override: [(context) => complete(service, context)], icons: false }),
  hoverTooltip((view, offset) => explain(service, view, offset), { hideOnChange: true }),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    { key: "F12", run: (view) => follow(service, view, view.state.selection.main.head) },
  ]),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const offset = view.posAtCoords(event);
      return (event.ctrlKey || event.metaKey) && event.button === 0 && offset !== null && follow(service, view, offset);
    },
  }),
];

/** @param {EditorService} service @param {CompletionContext} context */
async function complete(service, context) {
  if (!context.explicit && !context.matchBefore(/[\p{L}_."'{[]$/u)) return null;
  const text = context.state.doc.toString();
  const symbols = await service.complete(text, caretOf(text, context.pos));
  if (!symbols.length) return null;
  const word = rangeOf(text, symbols[0].word);
  return {
    from: word.from,
    options: symbols.map((symbol, rank) => optionOf(symbol, rank, word.to - context.pos)),
    validFor: /^[\p{L}\p{N}_]*$/u,
  };
}

/**
 * @param {EditorSymbol} symbol @param {number} rank
 * @param {number} rest How much of the word is after the cursor, and is replaced too.
 * @returns {Completion}
 */
function optionOf(symbol, rank, rest) {
  const { name, detail, insert, closing } = symbol;
  return {
    label: name,
    detail,
    sortText: String(rank).padStart(6, "0"),
    info: symbol.help.length ? () => card(symbol) : undefined,
    apply: (view, completion, from, to) =>
      view.dispatch({
        changes: { from, to: Math.min(view.state.doc.length, to + rest), insert: insert + closing },
        selection: { anchor: from + insert.length },
        annotations: pickedCompletion.of(completion),
        userEvent: "input.complete",
        scrollIntoView: true,
      }),
  };
}

/** @param {EditorSymbol} symbol */
function card({ heading, help }) {
  const box = document.createElement("div");
  box.className = "symbol-help";
  box.appendChild(document.createElement("strong")).textContent = heading;
  for (const line of help) box.appendChild(document.createElement("p")).textContent = line;
  return box;
}

/** @param {EditorService} service @param {EditorView} view @param {number} offset */
async function explain(service, view, offset) {
  const text = view.state.doc.toString();
  const symbol = await service.explain(text, caretOf(text, offset));
  if (!symbol || view.state.doc.toString() !== text) return null;
  const { from, to } = rangeOf(text, symbol.word);
  return { pos: from, end: to, create: () => ({ dom: card(symbol) }) };
}

/** @param {EditorService} service @param {EditorView} view @param {number} offset */
function follow(service, view, offset) {
  const text = view.state.doc.toString();
  service.follow(text, caretOf(text, offset)).then((at) => {
    if (!at || view.state.doc.toString() !== text) return;
    view.dispatch({ selection: { anchor: offsetOf(text, at.line, at.column) }, scrollIntoView: true });
    view.focus();
  });
  return true;
}
