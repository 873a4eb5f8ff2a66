// What a cell of a ring shows, fitted to its size.

import { classes, h } from "../ui/h.js";
import { useLayoutEffect, useRef } from "../lib/preact.js";
import { SeatBadge } from "./colours.js";

const longestOnBand = 8; // letters of a caption

/**
 * Shrinks a text until its box holds all of it, and breaks its words only if that is not enough.
 * @param {Element | null} text
 */
function fit(text) {
  if (!(text instanceof HTMLElement)) return;
  const [smallestWhole, smallest] = [50, 25];
  for (let size = 100; size >= smallest; size -= 5) {
    Object.assign(text.style, { fontSize: `${size}%`, overflowWrap: size < smallestWhole ? "anywhere" : "" });
    if (text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight + 1) return;
  }
}

const fitter = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    fit(target.querySelector(".caption"));
    fit(target.querySelector(".name")); // in the room that is left
  }
});

/** @param {{ cell: Cell }} props */
export function Face({ cell: { owner, symbol, name, caption } }) {
  const face = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const element = face.current;
    if (!element) return;
    fitter.observe(element); // which also fits it once, whether or not its size changes
    return () => fitter.unobserve(element);
  }, [name, caption]);
  return h(
    "div",
    { ref: face, class: "face" },
    h(
      "span",
      { class: "band" },
      owner > 0 && h(SeatBadge, { seat: owner }),
      caption && h("small", {}, caption),
      symbol && h("b", {}, symbol),
    ),
    h("span", { class: "name" }, name),
    caption && h("span", { class: classes("caption", caption.length > longestOnBand && "long") }, caption),
  );
}
