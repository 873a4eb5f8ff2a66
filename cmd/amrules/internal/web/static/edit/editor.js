import { h } from "../dom.js";
import { offsetOf } from "./offsets.js";

/** CodeMirror if the binary has it, or else a text area. @param {EditorOptions} options @returns {Promise<Editor>} */
export async function openEditor(options) {
  const bundle = document.documentElement.dataset.editor;
  return bundle ? (await import(bundle)).createEditor(options) : textArea(options);
}

/** @param {EditorOptions} options @returns {Editor} */
function textArea({ text, label, onChange }) {
  const element = h("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off" }, text);
  element.addEventListener("input", () => onChange(element.value));
  return {
    element,
    setText(next) {
      if (next !== element.value) element.value = next;
    },
    underline(found) {
      element.ariaInvalid = String(found.some((d) => !d.warning));
    },
    goTo(line, column) {
      const at = offsetOf(element.value, line, column);
      element.setSelectionRange(at, at);
      element.focus();
    },
  };
}
