import { t } from "../../language.js";
import { useState } from "../../lib/preact.js";
import { Labelled } from "../../ui/controls.js";
import { h } from "../../ui/h.js";
import { useListener } from "../../ui/hooks.js";
import { failureOf, send } from "../calls.js";
import { Frame } from "../frame.js";
import { scannedCode } from "../keys.js";

/** @param {{ onKey: (key: string) => void }} props */
export function JoinForm({ onKey }) {
  const [code, setCode] = useState(scannedCode());
  const [name, setName] = useState("");
  const [failure, setFailure] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [token] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  useListener(window, "hashchange", () => setCode(scannedCode()));

  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setFailure(await failureOf(send("join", { code: code.trim(), name, token }).then(({ key = "" }) => onKey(key))));
    setBusy(false);
  }

  const field = /** @type {const} */ ({ type: "text", required: true, spellcheck: false });
  return h(
    Frame,
    { title: t.class.joinTitle },
    h(
      "main",
      { class: "sheet" },
      h(
        "form",
        { class: "join", autocomplete: "off", "aria-busy": isBusy, onSubmit },
        h(
          Labelled,
          { label: t.class.codeOnScreen },
          h("input", {
            ...field,
            id: "code",
            value: code,
            autocapitalize: "characters",
            onInput: ({ currentTarget }) => setCode(currentTarget.value),
          }),
        ),
        h(
          Labelled,
          { label: t.class.yourNickname },
          h("input", {
            ...field,
            id: "name",
            value: name,
            maxlength: 24,
            enterkeyhint: "go",
            onInput: ({ currentTarget }) => setName(currentTarget.value),
          }),
        ),
        h("p", { id: "failure", class: "failure", role: "alert" }, failure),
        h("button", { id: "join", class: "primary large" }, t.class.join),
        h("p", { class: "faint" }, t.class.privacy),
      ),
    ),
  );
}
