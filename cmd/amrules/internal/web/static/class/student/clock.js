import { t } from "../../language.js";
import { useLayoutEffect, useState } from "../../lib/preact.js";
import { classes, h } from "../../ui/h.js";

const urgent = 5; // seconds

/** The time left for a question. @param {{ until: number }} props `until` is a time, as `Date.now` gives it */
export function Clock({ until }) {
  const [, setTicks] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  return h(
    "strong",
    { id: "time-left", class: classes(left <= urgent && "urgent"), role: "timer", "aria-label": t.class.timeLeft },
    `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  );
}
