// The manual: a page, beside a search and the page's headings.

import { ask, refusal } from "../api.js";
import { t } from "../language.js";
import { recall, remember } from "../memory.js";
import { h } from "../ui/h.js";
import { manualLink } from "../ui/help.js";
import { ProblemBox } from "../ui/problem.js";
import { useLayoutEffect, useRef } from "../lib/preact.js";
import { draw } from "./nodes.js";
import { Search } from "./search.js";

const contents = "README.md";

/**
 * @param {string} address a page, and perhaps "#" and an anchor. Without one, the manual opens where it was left.
 * @param {AbortSignal} signal
 */
export async function loadManual(address, signal) {
  const left = recall("reading", "");
  const [name, anchor = ""] = (address || left?.address || contents).split("#");
  /** @type {number | undefined} Where the page was scrolled to, if this is a return to it. */
  const top = address ? history.state?.top : left?.top;
  const page = await ask("manual/page", { name, anchor }).catch(refusal);
  if (signal.aborted) return null;
  if (page instanceof Error)
    return h(ProblemBox, { problem: page }, h("a", { href: manualLink(contents) }, t.contents));
  if (!address) history.replaceState(null, "", manualLink(name, anchor));
  return h(ManualView, { page, address: anchor ? `${name}#${anchor}` : name, top });
}

/** @param {{ page: ManualPage, address: string, top?: number }} props */
function ManualView({ page, address, top }) {
  const article = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = article.current;
    if (!box) return;
    const target = box.querySelector(".target");
    if (top !== undefined) box.scrollTo(0, top);
    else target?.scrollIntoView({ block: target.matches("tr") ? "center" : "start" });
    remember("reading", "", { address, top: box.scrollTop });
  }, [address, top]);

  /** @param {number} scrolled */
  function notePlace(scrolled) {
    remember("reading", "", { address, top: scrolled });
    const isStillOpen = !article.current?.closest("main[aria-busy=true]");
    if (isStillOpen) history.replaceState({ top: scrolled }, "");
  }

  const headings = page.headings.map(({ id, label }) =>
    h(
      "a",
      { key: id, href: manualLink(page.name, id), "aria-current": id === page.anchor ? "location" : undefined },
      label,
    ),
  );
  return h(
    "div",
    { class: "manual" },
    h(
      "aside",
      {},
      h("a", { id: "contents", href: manualLink(contents) }, t.contents),
      h(Search, {}, h("nav", { "aria-label": t.onThisPage }, headings)),
    ),
    h(
      "article",
      { ref: article, tabindex: 0, onScrollEnd: ({ currentTarget }) => notePlace(currentTarget.scrollTop) },
      page.notice && h("p", { class: "caution untranslated", role: "note" }, `△ ${page.notice}`),
      h(
        "div",
        { lang: page.language },
        page.nodes.map((node) => draw(node, page.anchor)),
      ),
    ),
  );
}
