// Draws the tree that the server makes of a page of the manual.

import { linkTo } from "../draft/draft.js";
import { t } from "../language.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { manualLink } from "../ui/help.js";
import { notify } from "../ui/notices.js";

/** @param {ManualNode} node @param {string} target the anchor that was asked for @returns {Child} */
export function draw({ tag, text = "", anchor, page, scenario, url, start, children = [] }, target) {
  const inside = children.map((child) => draw(child, target));
  switch (tag) {
    case undefined:
      return text;
    case "code":
      return h("code", {}, text);
    case "pre":
      return h(Example, { text }, inside);
    case "img":
      return h("img", { src: url, alt: text });
    case "a":
      if (url) return h("a", { href: url, target: "_blank", rel: "noreferrer" }, inside);
      return h("a", { href: scenario ? linkTo("play", scenario) : manualLink(page ?? "", anchor) }, inside);
    case "ol":
      return h("ol", { start }, inside);
    case "table":
      return h("div", { class: "scroller" }, h("table", {}, inside));
    default:
      return h(tag, { class: anchor === target ? "target" : undefined }, inside);
  }
}

/** @param {{ text: string, children?: Child }} props Its children name the file that it is for. */
function Example({ text, children }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      notify(t.copied);
    } catch {
      notify(t.notCopied, true);
    }
  }
  return h(
    "figure",
    { class: "example" },
    h("figcaption", {}, h("span", { class: "grow" }, children), h(Button, { onPress: copy }, t.copyExample)),
    h("pre", { tabindex: 0 }, text),
  );
}
