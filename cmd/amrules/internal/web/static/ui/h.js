// Describes elements and components to Preact, without JSX, so that the browser runs the sources as they are written.
// A string is always a text node, so nothing from a file can become markup.

import { createElement } from "../lib/preact.js";

/** The spaces at which a line must not break: those of French punctuation, and those within an amount. */
const binding = / (?=[;:!?»])|(?<=«) |(?<=\d) (?=\d{3}\b|[%€])/g;

const verbatim = ["code", "pre", "textarea"];

/** @param {Child} child @returns {Child} */
function typeset(child) {
  if (Array.isArray(child)) return child.map(typeset);
  return typeof child === "string" ? child.replace(binding, "\u00a0") || null : child;
}

/** @param {string} type @param {object} props @param {Child[]} children */
function create(type, props = {}, ...children) {
  const isProse = typeof type === "string" && !verbatim.includes(type);
  return createElement(type, props, ...(isProse ? children.map(typeset) : children));
}

/** Preact's `h`, with stricter types, and with spaces made unbreakable where typography asks for it. */
export const h = /** @type {Hyperscript} */ (create);

/** A `class` attribute, from the names that apply. @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ") || undefined;
