// A modal question, which the code that asks it can await.

import { t } from "../language.js";
import { render, useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { classes, h } from "./h.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {Choice[]} [answers] Enter gives the first.
 * @property {string} [decline] The label of the button that gives no answer.
 * @property {(fields: FormData) => Promise<string>} [attempt] Acts on an answer. If it fails, it keeps the dialog open
 *   by saying why.
 */

/** @typedef {{ answer: string, fields: FormData }} Reply The answer is "" if the question was declined. */

/**
 * The focus starts on the first part of the content that has `autofocus`, or else on the button that declines.
 * @param {DialogOptions} options @param {Child[]} content @returns {Promise<Reply>}
 */
export function dialog(options, ...content) {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    /** @param {Reply} reply */
    function onClose(reply) {
      render(null, host);
      host.remove();
      resolve(reply);
    }
    render(h(Dialog, { ...options, onClose }, ...content), host);
  });
}

/** @param {DialogOptions & { onClose: (reply: Reply) => void, children?: Child }} props */
function Dialog({ title, answers = [], decline = answers.length ? t.cancel : t.close, attempt, onClose, children }) {
  const box = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const fields = () => new FormData(form.current ?? undefined);
  useLayoutEffect(() => box.current?.showModal(), []);

  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    if (!attempt) return;
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    const reason = await attempt(fields());
    setBusy(false);
    setFailure(reason);
    if (reason) form.current?.querySelector("input")?.focus();
    else box.current?.close(event.submitter?.getAttribute("value") ?? "");
  }

  return h(
    "dialog",
    {
      ref: box,
      "aria-labelledby": "dialog-title",
      "aria-busy": isBusy,
      onClose: ({ currentTarget }) => onClose({ answer: currentTarget.returnValue, fields: fields() }),
    },
    h(
      "form",
      { ref: form, method: "dialog", onSubmit },
      h("h2", { id: "dialog-title" }, title),
      children,
      h("p", { class: "failure", role: "alert" }, failure && `✕ ${failure}`),
      h(
        "div",
        { class: "row end" },
        answers.map(({ id, label }, i) =>
          h("button", { key: id, value: id, class: classes(i === 0 && "primary") }, label),
        ),
        h("button", { type: "button", autofocus: true, onClick: () => box.current?.close("") }, decline),
      ),
    ),
  );
}
