import { h } from "../ui/h.js";

/** @param {{ draft: import("../draft/draft.js").Draft }} props */
export function CellsPanel({ draft }) {
  return h("section", { class: "cells" }, draft.path);
}
