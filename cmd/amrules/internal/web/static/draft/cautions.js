// What every view must say of the open scenario: that its file has changed under it, or that it has other edits.

import { formatTime, t } from "../language.js";
import { Button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/h.js";
import { useModel } from "../ui/hooks.js";
import { Fragment } from "../lib/preact.js";
import { compareWithDisk } from "./saving.js";

/** @import { Draft } from "./draft.js" */

/** @param {{ draft: Draft }} props */
export function Cautions({ draft }) {
  useModel(draft);
  const { path, trouble, fileState, otherEdits } = draft;
  return h(
    Fragment,
    {},
    trouble && h("p", {}, `△ ${trouble}`),
    fileState === "gone" && h("p", {}, `△ ${t.fileGone(path)}`),
    fileState === "changed" &&
      h(
        "p",
        { class: "row" },
        h("span", { class: "grow" }, `△ ${t.fileChanged(path)}`),
        h(Button, { id: "see-difference", onPress: () => compareWithDisk(draft) }, t.seeDifference),
      ),
    otherEdits.map((edits, i) =>
      h(
        "p",
        { key: i, class: "row" }, // not the id of the edits, which changes with each key pressed in the other tab
        `△ ${t.otherEdits(path, formatTime(edits.time))}`,
        h(Button, { id: `see-edits-${i}`, onPress: () => offer(draft, edits) }, t.seeEdits),
      ),
    ),
  );
}

/** @param {Draft} draft @param {Edits} edits */
async function offer(draft, edits) {
  const answers = [
    { id: "adopt", label: t.adoptEdits },
    { id: "drop", label: t.dropEdits },
  ];
  const { answer } = await dialog(
    { title: t.otherEdits(draft.path, formatTime(edits.time)), answers },
    h("pre", { tabindex: 0 }, edits.text),
    draft.hasEdits && h("p", {}, t.yoursAreKept),
  );
  if (answer === "adopt") await draft.adopt(edits);
  if (answer === "drop") await draft.dropOther(edits);
}
