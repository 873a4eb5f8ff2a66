import { h } from "../ui/h.js";

/** A table of texts, whose first column names the rows. @param {{ header: string[], rows: string[][] }} props */
export function TextGrid({ header, rows }) {
  const cell = (/** @type {string} */ text, /** @type {number} */ key) =>
    key ? h("td", { key }, text) : h("th", { key, scope: "row" }, text);
  return h(
    "div",
    { class: "text-grid", tabindex: 0 },
    h(
      "table",
      {},
      h(
        "tr",
        {},
        header.map((text, key) => h("th", { key, scope: "col" }, text)),
      ),
      rows.map((row, key) => h("tr", { key }, row.map(cell))),
    ),
  );
}
