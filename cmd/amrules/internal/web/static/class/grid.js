import { classes, h } from "../ui/h.js";

/** A table of texts, whose first column names the rows. @param {{ header: string[], rows: string[][] }} props */
export function TextGrid({ header, rows }) {
  // Figures and their ranges are aligned on the right; names and sentences, on the left.
  const looks = header.map((_, i) => classes((!i || rows.some((row) => /^\p{Lu}/u.test(row[i]))) && "words"));
  const cell = (/** @type {string} */ text, /** @type {number} */ key) =>
    key ? h("td", { key, class: looks[key] }, text) : h("th", { key, scope: "row", class: "words" }, text);
  return h(
    "div",
    { class: "text-grid", tabindex: 0 },
    h(
      "table",
      {},
      h(
        "tr",
        {},
        header.map((text, key) => h("th", { key, scope: "col", class: looks[key] }, text)),
      ),
      rows.map((row, key) => h("tr", { key }, row.map(cell))),
    ),
  );
}
