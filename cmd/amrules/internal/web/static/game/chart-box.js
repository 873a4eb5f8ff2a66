import { t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { useState } from "../lib/preact.js";

/**
 * The panel of a chart, which can be enlarged for a class to read.
 * @param {{ heading: Child, children?: Child }} props
 */
export function ChartBox({ heading, children }) {
  const [isEnlarged, setEnlarged] = useState(false);
  useListener(isEnlarged ? window : null, "keydown", (event) => {
    if (event instanceof KeyboardEvent && event.key === "Escape") setEnlarged(false);
  });
  const label = isEnlarged ? t.shrink : t.enlarge;
  const toggle = h(
    "button",
    { type: "button", class: "enlarge", title: label, "aria-label": label, onClick: () => setEnlarged(!isEnlarged) },
    h(
      "svg",
      { viewBox: "0 0 16 16", "aria-hidden": true },
      h("path", { d: isEnlarged ? "M3 3l10 10M13 3L3 13" : "M10 2h4v4M14 2L2 14M2 10v4h4" }),
    ),
  );
  return h(
    "section",
    { class: classes("chart panel", isEnlarged && "enlarged") },
    h("header", {}, heading, toggle),
    children,
  );
}
