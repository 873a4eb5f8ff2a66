import { h } from "../ui/h.js";

/** @param {{ draft: import("../draft/draft.js").Draft }} props */
export function RulesPanel({ draft }) {
  return h("section", { class: "rules" }, draft.path);
}
