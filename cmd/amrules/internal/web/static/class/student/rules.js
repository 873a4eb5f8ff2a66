// The rules of the present play, in plain words.

import { t } from "../../language.js";
import { h } from "../../ui/h.js";
import { Sentences } from "../../ui/sentences.js";
import { useFeed } from "../feed.js";
import { TextGrid } from "../grid.js";

/** @param {{ stamp: number }} props `stamp` changes when the rules may have */
export function Rules({ stamp }) {
  const { latest: rules, refusal } = useFeed("rules", { stamp });
  if (!rules) return h("p", { class: "faint" }, refusal?.message ?? t.loading);
  return h(
    "article",
    { id: "rules", class: "rules" },
    h("h2", {}, rules.title),
    h("p", {}, rules.about),
    h("p", { class: "faint" }, t.class.paperRules),
    rules.sections.map((section, key) => h(Section, { key, section })),
  );
}

/**
 * A table is long, and the setting up is done for the student: both start folded.
 * @param {{ section: ClassSection }} props
 */
function Section({ section: { name, title, lines, rules, header, rows } }) {
  return h(
    "details",
    { class: "panel", open: !rows.length && name !== "setup" },
    h("summary", {}, title),
    lines.length > 0 && h(Sentences, { sentences: lines }),
    rules.map(({ label, lines }, key) =>
      h("div", { key }, label && h("h3", {}, label), h(Sentences, { sentences: lines })),
    ),
    rows.length > 0 && h(TextGrid, { header, rows }),
  );
}
