// What differs between the text being edited and the file on disk.

import { t } from "../language.js";
import { h } from "../ui/h.js";

const signs = { disk: "−", yours: "+", both: " ", gap: "⋮" };

/** @param {{ lines: ComparedLine[] }} props */
export function Difference({ lines }) {
  if (lines.every((line) => line.in === "gap")) return h("p", { class: "faint" }, t.noDifference);
  const legend = (/** @type {"disk" | "yours"} */ side) => h("span", { class: side }, `${signs[side]} ${t.only[side]}`);
  return h(
    "div",
    { class: "difference" },
    h("p", { class: "row" }, legend("disk"), legend("yours")),
    h(
      "pre",
      { tabindex: 0 },
      lines.map((line, key) => h("code", { key, class: line.in }, `${signs[line.in]} ${line.text}`)),
    ),
  );
}
