// What every view must say of the open scenario: that its file has changed under it, or that it has other edits.

import { button, h } from "./dom.js";
import { formatTime, t } from "./language.js";
import { dialog } from "./messages.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft */
export function cautions(draft) {
  const aboutFile = { "": "", changed: t.fileChanged(draft.path), gone: t.fileGone(draft.path) }[draft.fileState];
  return [
    ...[draft.trouble, aboutFile].filter(Boolean).map((text) => h("p", {}, `△ ${text}`)),
    ...draft.otherEdits.map((edits, i) =>
      h(
        "p",
        { class: "row" },
        `△ ${t.otherEdits(draft.path, formatTime(edits.time))}`,
        button(t.seeEdits, () => offer(draft, edits), { id: `see-edits-${i}` }),
      ),
    ),
  ];
}

/** @param {Draft} draft @param {Edits} edits */
async function offer(draft, edits) {
  const answer = await dialog(
    t.otherEdits(draft.path, formatTime(edits.time)),
    [h("pre", { tabindex: 0 }, edits.text), draft.hasEdits && h("p", {}, t.yoursAreKept)],
    [
      { id: "adopt", label: t.adoptEdits },
      { id: "drop", label: t.dropEdits },
    ],
  );
  if (answer === "adopt") await draft.adopt(edits);
  if (answer === "drop") await draft.dropOther(edits);
}
