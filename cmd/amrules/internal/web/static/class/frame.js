// What the three pages have around their content: a bar, a line for a lost network, and a page for a last word.

import { t } from "../language.js";
import { Fragment, useLayoutEffect } from "../lib/preact.js";
import { h } from "../ui/h.js";

/** @param {{ title: string, bar?: Child, isLost?: boolean, children?: Child }} props */
export function Frame({ title, bar, isLost = false, children }) {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return h(
    Fragment,
    {},
    h("header", { id: "bar" }, bar ?? h("h1", {}, title)),
    h("div", { id: "cautions", role: "status" }, isLost && h("p", { id: "reconnecting" }, t.class.reconnecting)),
    children,
  );
}

/** @param {{ id: string, text: string, isLost?: boolean, children?: Child }} props */
export const Message = ({ id, text, isLost, children }) =>
  h(Frame, { title: "amrules", isLost }, h("main", { id, class: "message" }, h("h2", {}, text), children));

/**
 * What the teacher's pages show while they have no class to show.
 * @param {{ feed: { refusal: import("./calls.js").Refusal | null, isLost: boolean } }} props
 */
export function NoClass({ feed: { refusal, isLost } }) {
  if (!refusal) return h(Message, { id: "loading", text: t.loading, isLost });
  if (refusal.code === "erased") return h(Message, { id: "erased", text: t.class.erased });
  if (!refusal.isFinal) return h(Message, { id: "refused", text: refusal.message });
  return h(Message, { id: "no-key", text: t.class.teacherOnly }, h("p", {}, t.class.teacherOnlyHelp));
}
