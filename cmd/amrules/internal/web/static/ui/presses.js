// One press does one thing. The second half of a double click, or of a double Enter, would act on whatever the first
// had put in its place: the next question, the next row, another player's hand.

import { useCallback, useState } from "../lib/preact.js";
import { pause } from "./time.js";

const doubleTime = 500; // milliseconds

/** What a press acts on. One marked data-repeats is meant to be pressed quickly. */
const acting = ":is(a, button, [role=button]):not([data-repeats])";

/** @param {Event} event */
const targetOf = ({ target }) => (target instanceof Element ? target.closest(acting) : null);

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSecondPresses() {
  let lastByKey = -Infinity;
  /** @param {MouseEvent} event which a key also makes, with a detail of 0 */
  function onClick(event) {
    const target = targetOf(event);
    if (!target) return;
    const isSecond = event.detail > 1 || (event.detail === 0 && event.timeStamp - lastByKey < doubleTime);
    if (isSecond || target.closest("[data-settling]")) return ignore(event);
    if (event.detail === 0) lastByKey = event.timeStamp;
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!["Enter", " "].includes(event.key)) lastByKey = -Infinity;
    else if (event.repeat && targetOf(event)) ignore(event);
  }
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", () => (lastByKey = -Infinity), { capture: true });
}

/**
 * Lets parts of the page take no press while some work changes what they hold, and for as long as a double press takes.
 * This is needed because a browser does not count two taps, or two clicks of a hand that moves, as a double click.
 * Give those parts the attributes of `settling(isSettling)`, and do the work through `settle`.
 */
export function useSettling() {
  const [works, setWorks] = useState(0);
  const settle = useCallback(async (/** @type {() => Promise<unknown>} */ work) => {
    setWorks((count) => count + 1);
    const wait = pause(doubleTime);
    try {
      await work();
    } finally {
      void wait.then(() => setWorks((count) => count - 1));
    }
  }, []);
  return { isSettling: works > 0, settle };
}

/** @param {boolean} isSettling */
export const settling = (isSettling) => (isSettling ? { "data-settling": "", "aria-busy": true } : {});
