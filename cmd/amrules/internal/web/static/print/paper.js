// Shows the pages that Go has laid out, so that the studio prints just what the command writes.

import { h } from "../ui/h.js";
import { useLayoutEffect, useRef } from "../lib/preact.js";

/**
 * The document comes from a Go template, which has escaped every text of the files. A parsed document runs no script.
 * @param {{ html: string }} props
 */
export function Paper({ html }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    // The page's policy forbids a style element, even in a document that is only parsed.
    const [head, style, body] = html.split(/<\/?style>/);
    const look = new CSSStyleSheet();
    look.replaceSync(style);
    document.adoptedStyleSheets = [look];
    holder.current?.replaceChildren(...new DOMParser().parseFromString(head + body, "text/html").body.children);
    return () => void (document.adoptedStyleSheets = []);
  }, [html]);
  return h("div", { ref: holder, id: "paper" });
}
