// Builds elements. A string child is always a text node, so nothing from a file can become markup.

/** @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === undefined || value === false) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * An attribute that is a function listens to an event; one that starts with -- is a CSS variable.
 * @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces what an element holds. The focus stays on the control with the same id, along with what is being typed in it.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const before = document.activeElement;
  const id = before && parent.contains(before) ? before.id : "";
  const typing = before instanceof HTMLInputElement && before.type === "text" ? before : null;
  const [start, end] = [typing?.selectionStart ?? 0, typing?.selectionEnd ?? 0];
  typing?.toggleAttribute("data-leaving", true);
  parent.replaceChildren(...present(children));
  typing?.toggleAttribute("data-leaving", false);
  const after = id && document.getElementById(id);
  if (!after) return;
  after.focus({ preventScroll: true });
  if (typing && after instanceof HTMLInputElement) {
    if (typing.value !== typing.defaultValue) after.value = typing.value;
    after.setSelectionRange(start, end);
  }
}

/** @param {Choice[]} choices @param {string} value @param {(value: string) => unknown} onChange @param {Attributes} attributes */
export function select(choices, value, onChange, attributes = {}) {
  const options = choices.map(({ id, label }) => h("option", { value: id, selected: id === value }, label));
  const element = h("select", attributes, ...options);
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/** A line of text, taken on Enter or on leaving it. @param {string} value @param {(value: string) => unknown} onChange @param {Attributes} attributes */
export function textInput(value, onChange, attributes = {}) {
  const element = h("input", { type: "text", value, autocomplete: "off", spellcheck: "false", ...attributes });
  const take = () => {
    if (element.value === element.defaultValue || element.hasAttribute("data-leaving")) return;
    element.defaultValue = element.value;
    onChange(element.value);
  };
  element.addEventListener("blur", take);
  element.addEventListener("keydown", (event) => event.key === "Enter" && take());
  return element;
}

/** @param {string} label @param {() => unknown} onclick @param {Attributes} attributes */
export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/** @param {string} label @param {Child[]} controls */
export const labelled = (label, ...controls) => h("label", { class: "labelled" }, h("span", {}, label), ...controls);

/** The attributes that make any shape a button. @param {(() => void) | undefined} act @returns {Attributes} */
export function clickable(act) {
  /** @param {Event} event */
  const onkeydown = (event) => {
    if (!(event instanceof KeyboardEvent) || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    act?.();
  };
  return act ? { role: "button", tabindex: 0, onclick: act, onkeydown } : {};
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
