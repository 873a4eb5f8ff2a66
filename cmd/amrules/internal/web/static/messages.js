// Notices, dialogs and problems.

import { button, fill, h } from "./dom.js";
import { t } from "./language.js";

/** Says something for a few seconds. @param {string} text */
export function notify(text, failed = false) {
  const notice = h("p", { class: failed ? "notice failed" : "notice" }, failed ? "⚠ " : "✓ ", text);
  document.getElementById("notices")?.replaceChildren(notice);
  setTimeout(() => notice.remove(), failed ? 10_000 : 4000);
}

/**
 * Asks a question, and gives the id of the answer, or "" if it is declined. Enter gives the first answer.
 * @param {string} title @param {Child[]} content @param {Choice[]} answers
 * @param {{ decline?: string, attempt?: () => Promise<string> }} options `attempt` acts on an answer, and keeps the dialog open by saying why it failed
 * @returns {Promise<string>}
 */
export function dialog(title, content, answers = [], { decline = answers.length ? t.cancel : t.close, attempt } = {}) {
  const buttons = answers.map(({ id, label }, i) => h("button", { value: id, class: i === 0 && "primary" }, label));
  const hasInput = content.some((child) => child instanceof Element && child.querySelector("input"));
  const failure = h("p", { class: "failure", role: "alert" });
  /** @param {Event} event */
  async function onsubmit(event) {
    if (!attempt || !(event instanceof SubmitEvent)) return;
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    const reason = await attempt();
    element.ariaBusy = null;
    if (!reason) return element.close(event.submitter?.getAttribute("value") ?? "");
    fill(failure, `✕ ${reason}`);
    element.querySelector("input")?.focus();
  }
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    h(
      "form",
      { method: "dialog", onsubmit },
      h("h2", { id: "dialog-title" }, title),
      ...content,
      failure,
      h(
        "div",
        { class: "row end" },
        ...buttons,
        button(decline, () => element.close(""), { autofocus: !hasInput }),
      ),
    ),
  );
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) =>
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue);
    }),
  );
}

/** @param {Diagnostic} d @param {string} [ownFile] the one that needs no naming */
export function diagnosticText(d, ownFile) {
  const place = [d.file !== ownFile && d.file, d.line > 0 && t.line(d.line)].filter(Boolean).join(", ");
  return h(
    "span",
    { class: d.warning ? "diagnostic warning" : "diagnostic error" },
    h("strong", {}, d.warning ? `△ ${t.warning}` : `✕ ${t.error}`),
    " ",
    h("span", { class: "faint" }, place),
    " ",
    d.message,
  );
}

/** @param {Problem} problem @param {Child[]} more */
export function problemBox(problem, ...more) {
  const details = (problem.diagnostics ?? []).filter((d) => !d.warning).map((d) => h("p", {}, diagnosticText(d)));
  return h("div", { class: "problem", role: "alert" }, h("h3", {}, problem.message), ...details, ...more);
}
