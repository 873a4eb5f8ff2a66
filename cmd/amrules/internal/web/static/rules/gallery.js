// The policies that fit the open scenario, to choose one from.

import { ask, refusal } from "../api.js";
import { t } from "../language.js";
import { useState } from "../lib/preact.js";
import { Button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/h.js";
import { notify } from "../ui/notices.js";
import { Sentences } from "../ui/sentences.js";

/** @import { Draft } from "../draft/draft.js" */

/** @param {Draft} draft */
export async function showGallery(draft) {
  await draft.settled();
  try {
    const { policies } = await ask("policies/gallery", { path: draft.path, text: draft.text });
    await dialog({ title: t.rulesPanel.gallery }, h(Gallery, { draft, policies }));
  } catch (error) {
    notify(refusal(error).message, true);
  }
}

/** @param {{ draft: Draft, policies: OfferedPolicy[] }} props */
function Gallery({ draft, policies }) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState({ id: "", reason: "" });

  /** @param {string} id */
  async function include(id) {
    setBusy(true);
    try {
      await draft.rewrite("policies/include", { id });
      document.querySelector(".gallery")?.closest("dialog")?.close();
    } catch (error) {
      setFailure({ id, reason: refusal(error).reason });
      setBusy(false);
    }
  }

  return h(
    "div",
    { class: "gallery", "aria-busy": isBusy },
    policies.length === 0 && h("p", { class: "empty faint" }, t.rulesPanel.noPolicy),
    policies.map((policy) => {
      const reason = failure.id === policy.id ? failure.reason : "";
      return h(Offer, { key: policy.id, draft, policy, reason, onAdd: () => isBusy || include(policy.id) });
    }),
  );
}

/** @param {{ draft: Draft, policy: OfferedPolicy, reason: string, onAdd: () => unknown }} props */
function Offer({ draft, policy: { id, title, about, file, obstacle }, reason, onAdd }) {
  const [details, setDetails] = useState(/** @type {Child} */ (null));
  const words = t.rulesPanel;
  const explain = () =>
    ask("policies/explain", { path: draft.path, text: draft.text, id }).then(
      ({ lines }) => setDetails(h(Sentences, { sentences: lines })),
      (error) => setDetails(h("p", { class: "caution" }, refusal(error).reason)),
    );
  return h(
    "article",
    { class: "panel" },
    h(
      "header",
      { class: "row" },
      h("h3", { class: "grow" }, title),
      !obstacle && h(Button, { "aria-label": words.addNamed(title), onPress: onAdd }, words.add),
    ),
    file && h("code", { class: "faint" }, file),
    h("p", {}, about),
    obstacle && h("p", { class: "caution" }, obstacle),
    reason && h("p", { class: "refusal", role: "alert" }, `✕ ${reason}`),
    h("details", { onToggle: () => details ?? explain() }, h("summary", {}, words.sentences), details),
  );
}
