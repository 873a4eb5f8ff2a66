// The debrief, one chart or table at a time, so that it is read from the back of the room.

import { t } from "../../language.js";
import { Fragment, useState } from "../../lib/preact.js";
import { h } from "../../ui/h.js";
import { useListener } from "../../ui/hooks.js";
import { partsOf, useReports } from "../debrief.js";

/** A presenter's remote control sends Page Up and Page Down. @type {Record<string, number>} */
const steps = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** @param {{ room: ClassProjection }} props */
export function Slides({ room }) {
  const { reports, status } = useReports(room);
  const slides = reports.flatMap((report) => {
    const key = report.questions ? [] : report.notes; // those of a comparison say what each of its plays was
    return partsOf(report).map((part) => ({ title: report.title, key, part }));
  });
  const [wanted, setWanted] = useState(0);
  const within = (/** @type {number} */ index) => Math.max(0, Math.min(index, slides.length - 1));
  const at = within(wanted);
  useListener(window, "keydown", (event) => {
    if (event instanceof KeyboardEvent && event.key in steps) setWanted(within(at + steps[event.key]));
  });
  /** @param {"previous" | "next"} id @param {number} index @param {string} sign */
  const arrow = (id, index, sign) =>
    h(
      "button",
      {
        id,
        type: "button",
        "aria-label": t.class[id],
        "data-repeats": true,
        disabled: within(index) === at,
        onClick: () => setWanted(index),
      },
      sign,
    );
  return h(
    "main",
    { id: "debrief", class: "slides" },
    h(
      "header",
      { class: "row" },
      h("h2", { class: "grow" }, slides[at]?.title ?? t.class.debrief),
      slides.length > 1 && [
        arrow("previous", at - 1, "←"),
        h("span", { id: "slide", class: "faint" }, `${at + 1} / ${slides.length}`),
        arrow("next", at + 1, "→"),
      ],
    ),
    slides[at]?.key.map((note) => h("small", { key: note }, note)),
    h(Fragment, { key: at }, slides[at]?.part),
    status && h("p", { id: "simulating", class: "caution", role: "status" }, status),
  );
}
