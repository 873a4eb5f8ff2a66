// The manual: a page, beside a search and the page's headings.

import { ask, refusal } from "../api.js";
import { language, t } from "../language.js";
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
  /** @type {Memories["reading"] | null | undefined} If this is a return to the page. */
  const place = address ? history.state : left;
  const top = anchor && place?.language !== language ? undefined : place?.top; // a translation is of another length
  const page = await ask("manual/page", { name, anchor }).catch(refusal);
  if (signal.aborted) return null;
  if (page instanceof Error)
    return h(ProblemBox, { problem: page }, h("a", { href: manualLink(contents) }, t.contents));
  if (!address) history.replaceState(null, "", manualLink(name, anchor));
  return h(ManualView, { page, address: anchor ? `${name}#${anchor}` : name, top });
}

/** @param {HTMLElement} article */
function showTarget(article) {
  const target = article.querySelector(".target");
  if (target) target.scrollIntoView({ block: target.matches("tr") ? "center" : "start" });
  else article.scrollTo(0, 0);
}

/** @param {{ page: ManualPage, address: string, top?: number }} props */
function ManualView({ page, address, top }) {
  const article = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = article.current;
    if (!box) return;
    if (top === undefined) showTarget(box);
    else box.scrollTo(0, top);
    remember("reading", "", { address, language, top: box.scrollTop });
  }, [address, top]);

  /** @param {number} scrolled */
  function notePlace(scrolled) {
    if (article.current?.closest("main[aria-busy=true]")) return; // the address is already another's
    const place = { address, language, top: scrolled };
    remember("reading", "", place);
    history.replaceState(place, "");
  }

  /** A link to the present address loads nothing, but must still lead there. @param {MouseEvent} event */
  function onClick({ target }) {
    const isHere = target instanceof Element && target.closest("a")?.href === location.href;
    if (isHere && article.current) showTarget(article.current);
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
    { class: "manual", onClick },
    h(
      "aside",
      {},
      h("a", { id: "contents", href: manualLink(contents) }, t.contents),
      h(Search, {}, h("nav", { "aria-label": t.onThisPage }, headings)),
    ),
    h(
      "article",
      {
        ref: article,
        tabindex: 0,
        "data-takes-focus": true,
        onScrollEnd: ({ currentTarget }) => notePlace(currentTarget.scrollTop),
      },
      page.notice && h("p", { class: "caution untranslated", role: "note" }, `△ ${page.notice}`),
      h(
        "div",
        { lang: page.language },
        page.nodes.map((node) => draw(node, page.anchor)),
      ),
    ),
  );
}
