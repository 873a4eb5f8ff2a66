// The form and the text of a scenario, side by side. The text is the scenario; the form only amends it.

import { button, fill, h, releaseField } from "../dom.js";
import { t } from "../language.js";
import { diagnosticText, dialog } from "../messages.js";
import { discard } from "../saving.js";
import { openEditor } from "./editor.js";
import { formSections } from "./form.js";

/** @param {import("../draft.js").Draft} draft @param {AbortSignal} signal */
export async function editView(draft, signal) {
  const editor = await openEditor({ text: draft.text, label: t.text, phrases: t.editorPhrases, onChange: (text) => draft.edit(text) });
  const form = h("section", { class: "form", "aria-label": t.form });
  const heading = h("header", { class: "row" });
  const findings = h("div", { id: "findings", role: "status" });

  function showText() {
    editor.setText(draft.text);
    findings.ariaBusy = String(draft.checked !== draft.text);
    fill(
      heading,
      draft.builtin ? h("span", { class: "grow" }, t.builtinHelp(draft.path)) : h("code", { class: "grow" }, draft.path),
      draft.builtin && button(t.original, () => dialog(draft.builtin, [h("pre", { tabindex: 0 }, draft.original)])),
      draft.hasEdits && button(t.discard, () => discard(draft), { id: "discard" }),
    );
  }

  /** @param {Diagnostic} d */
  const isHere = (d) => d.file === draft.path && d.line > 0;

  /** @param {Diagnostic} d */
  const finding = (d) =>
    isHere(d)
      ? h("button", { type: "button", onclick: () => editor.goTo(d.line, d.column) }, diagnosticText(d, draft.path))
      : h("p", {}, diagnosticText(d, draft.path));

  function showFindings() {
    showText();
    editor.underline(draft.diagnostics.filter(isHere));
    fill(findings, ...draft.diagnostics.map(finding), !draft.diagnostics.length && h("p", { class: "well" }, `✓ ${t.allWell}`));
    showForm();
  }

  let layout = draft.form?.layout;
  function showForm() {
    if (layout !== draft.form?.layout) releaseField(); // the change comes from elsewhere, as from the disk
    layout = draft.form?.layout;
    fill(form, ...(draft.form ? formSections(draft, draft.form) : [h("p", { class: "faint" }, t.noForm)]));
  }

  /** @param {Event} event */
  function showRefusals(event) {
    event.preventDefault();
    showForm();
    form.querySelector(".refusal")?.scrollIntoView({ block: "nearest" });
  }

  form.addEventListener("typed", () => draft.finishTyping());
  draft.finishTyping();
  draft.dropRefusals();
  draft.addEventListener("refusal", showRefusals, { signal });
  draft.addEventListener("edit", showText, { signal });
  draft.addEventListener("check", showFindings, { signal });
  showFindings();
  return h(
    "div",
    { class: "edit" },
    form,
    h("section", { class: "text panel" }, heading, h("div", { class: "editor" }, editor.element), findings),
  );
}
