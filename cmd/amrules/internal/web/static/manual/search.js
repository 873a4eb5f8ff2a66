// Searches the manual as one types. The words stay from one page to the next, so that each result can be tried.

import { ask, refusal } from "../api.js";
import { t } from "../language.js";
import { recall, remember } from "../memory.js";
import { h } from "../ui/h.js";
import { manualLink } from "../ui/help.js";
import { Fragment, useLayoutEffect, useState } from "../lib/preact.js";

/** @param {{ children?: Child }} props Its children are shown while nothing is sought. */
export function Search({ children }) {
  const [words, setWords] = useState(() => recall("search", "") ?? "");
  const [found, setFound] = useState(/** @type {ManualHit[] | Error | null} */ (null));
  useLayoutEffect(() => {
    remember("search", "", words);
    if (!words.trim()) return setFound(null);
    let isLatest = true;
    void ask("manual/search", { words })
      .then(({ hits }) => hits, refusal)
      .then((result) => isLatest && setFound(result));
    return () => void (isLatest = false);
  }, [words]);
  return h(
    Fragment,
    {},
    h("input", {
      id: "search",
      type: "search",
      value: words,
      placeholder: t.searchManual,
      "aria-label": t.searchManual,
      onInput: ({ currentTarget }) => setWords(currentTarget.value),
    }),
    words.trim() ? found && h(Hits, { found }) : children,
  );
}

/** @param {{ found: ManualHit[] | Error }} props */
function Hits({ found }) {
  if (found instanceof Error) return h("p", { class: "caution", role: "alert" }, found.message);
  if (found.length === 0) return h("p", { class: "faint", role: "status" }, t.nothingFound);
  return h(
    "nav",
    { class: "hits", "aria-label": t.searchManual },
    found.map(({ page, anchor, title, excerpt }, key) =>
      h("a", { key, href: manualLink(page, anchor) }, h("strong", {}, title), h("small", {}, excerpt)),
    ),
  );
}
