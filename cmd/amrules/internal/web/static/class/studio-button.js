// The studio's button that opens a class for the open scenario, leads back to it, and closes it.

import { ask, refusal } from "../api.js";
import { formatTime, t } from "../language.js";
import { useLayoutEffect, useState } from "../lib/preact.js";
import { Button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { notify } from "../ui/notices.js";

/** @import { Draft } from "../draft/draft.js" */

/**
 * An open class stays in the bar whatever the view, since it keeps the computer open to the network.
 * @param {{ draft: Draft | null }} props
 */
export function ClassButton({ draft }) {
  const [isOpen, setOpen] = useState(false);
  /** @param {HostedClass} hosted */
  function note(hosted) {
    setOpen(Boolean(hosted.address));
    return hosted;
  }
  // It may have been erased from its own page, or opened in another tab.
  useListener(window, "focus", () => isOpen && ask("class/status").then(note, refusal));
  useLayoutEffect(() => void ask("class/status").then(note, refusal), []);

  async function onPress() {
    let hosted = note(await ask("class/status"));
    if (!hosted.address && draft) {
      hosted = note(await offerClass(draft, hosted));
      if (!hosted.address || goTo(hosted)) return;
    }
    if (hosted.address) note(await showClass(hosted));
  }
  if (!isOpen && (!draft || draft.isPart)) return null;
  const look = isOpen
    ? { class: "accent", title: t.class.isOpenTitle, "aria-label": t.class.isOpenTitle }
    : { style: { flex: "none", background: "none" }, title: t.class.openTitle };
  return h(Button, { id: "class", ...look, onPress }, isOpen && "● ", t.class.button);
}

/**
 * Opens the teacher's page, and tells whether the browser allowed it. It is not a link, which would show her key.
 * @param {HostedClass} hosted
 */
const goTo = ({ teacher }) => Boolean(open(teacher, "_blank"));

/** @param {Draft} draft @param {HostedClass} hosted */
async function offerClass(draft, hosted) {
  await draft.settled();
  const answers = [
    { id: "new", label: t.class.openNew },
    ...(hosted.last ? [{ id: "last", label: t.class.reopen }] : []),
  ];
  const { answer } = await dialog(
    { title: t.class.openTitle, answers },
    h("p", {}, t.class.openHelp(draft.form?.title || draft.id)),
    h("p", { class: "caution" }, t.class.network),
    hosted.last && h("p", { class: "faint" }, t.class.reopenHelp(formatTime(hosted.last))),
  );
  return answer ? ask("class/open", { ...draft.source, reopens: answer === "last" }) : hosted;
}

/** @param {HostedClass} hosted */
async function showClass(hosted) {
  const answers = [
    { id: "teacher", label: t.class.teacherPage },
    { id: "close", label: t.class.closeClass },
  ];
  const { answer } = await dialog(
    { title: t.class.isOpenTitle, answers, decline: t.class.leaveOpen },
    h("p", { class: "caution" }, t.class.isOpenHelp(hosted.address)),
    h("p", { class: "faint" }, t.class.keptIn(hosted.store)),
  );
  if (answer === "teacher") goTo(hosted);
  if (answer !== "close") return hosted;
  const closed = await ask("class/close");
  notify(t.class.classClosed);
  return closed;
}
