// Links to the manual.

import { t } from "../language.js";
import { h } from "./h.js";

/**
 * The address of a page of the manual, such as "language/events.md", or of one of its headings in either language.
 * @param {string} page @param {string} [anchor]
 */
export const manualLink = (page, anchor) => `#manual/${page}${anchor ? `#${anchor}` : ""}`;

/** A small link to what the manual says of something. @param {{ page: string, anchor?: string, id?: string }} props */
export function HelpLink({ page, anchor, id }) {
  return h("a", { id, class: "help", href: manualLink(page, anchor), title: t.help, "aria-label": t.help }, "?");
}
