// Builds elements. A string child is always a text node, so nothing from a file can become markup.

/** @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === undefined || value === false) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(element, children));
  return element;
}

/** The spaces at which a line must not break: those of French punctuation, and those within an amount. */
const binding = / (?=[;:!?»])|(?<=«) |(?<=\d) (?=\d{3}\b|[%€])/g;

/** @param {Element} parent @param {Child[]} children */
function present(parent, children) {
  const isProse = !parent.matches("code, pre, textarea");
  return children.flatMap((child) => (isProse && typeof child === "string" ? child.replace(binding, "\u00a0") : child) || []);
}

/**
 * An attribute that is a function listens to an event; one that starts with -- is a CSS variable.
 * @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A control that is replaced while it is pressed, or while its list is open, would lose its click.
/** @type {Map<Element, Child[]>} */
const postponed = new Map();
/** @type {EventTarget | null} */
let pressed = null;
const openList = CSS.supports("selector(:open)") ? "select:open" : "select:active";
addEventListener("pointerdown", (event) => (pressed = event.target));
function release() {
  pressed = null;
  setTimeout(() => new Map(postponed).forEach((children, parent) => fill(parent, ...children))); // after the click
}
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release);
for (const type of ["change", "keyup"]) addEventListener(type, ({ target }) => target instanceof HTMLSelectElement && release());

/**
 * Replaces what an element holds. The focus stays on the control with the same id, along with what is being typed in it.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const isPressed = pressed instanceof Element && parent.contains(pressed.closest("a, button, input, select, summary"));
  if (isPressed || parent.querySelector(openList)) return void postponed.set(parent, children);
  postponed.delete(parent);
  const before = parent.contains(document.activeElement) ? document.activeElement : null;
  const typing = before instanceof HTMLInputElement && before.type === "text" ? before : null;
  const [start, end] = [typing?.selectionStart ?? 0, typing?.selectionEnd ?? 0];
  typing?.toggleAttribute("data-leaving", true);
  parent.replaceChildren(...present(parent, children));
  const after = before?.id && document.getElementById(before.id);
  if (!after) return;
  after.focus({ preventScroll: true });
  if (typing && after instanceof HTMLInputElement) {
    if (typing.hasAttribute("data-typing")) {
      after.defaultValue = typing.defaultValue;
      after.value = typing.value;
      after.dispatchEvent(new Event("input"));
    }
    after.setSelectionRange(start, end);
  }
}

/** Lets the next `fill` give the field in use another value, unless it holds something that is not taken yet. */
export function releaseField() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.value === field.defaultValue) field.removeAttribute("data-typing");
}

/** @param {Choice[]} choices @param {string} value @param {(value: string) => unknown} onChange @param {Attributes} attributes */
export function select(choices, value, onChange, attributes = {}) {
  const options = choices.map(({ id, label }) => h("option", { value: id, selected: id === value }, label));
  const element = h("select", attributes, ...options);
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/**
 * A line of text, taken after a pause, on Enter or on leaving it. The last two also send "typed": the value is whole.
 * @param {string} value @param {(value: string) => unknown} onChange @param {Attributes} attributes
 */
export function textInput(value, onChange, attributes = {}) {
  const element = h("input", { type: "text", value, autocomplete: "off", spellcheck: "false", ...attributes });
  const take = () => {
    if (element.value === element.defaultValue || !element.isConnected || element.hasAttribute("data-leaving")) return;
    element.defaultValue = element.value;
    onChange(element.value);
  };
  const typingPause = 600; // milliseconds
  let timer = 0;
  element.addEventListener("input", () => {
    element.toggleAttribute("data-typing", true);
    clearTimeout(timer);
    timer = setTimeout(take, typingPause);
  });
  const finish = () => {
    if (element.hasAttribute("data-leaving")) return;
    take();
    element.dispatchEvent(new Event("typed", { bubbles: true }));
  };
  element.addEventListener("blur", finish);
  element.addEventListener("keydown", (event) => event.key === "Enter" && finish());
  return element;
}

/** A button that takes no other press until it has done its work. @param {string} label @param {() => unknown} act @param {Attributes} attributes */
export function button(label, act, attributes = {}) {
  let isWorking = false;
  async function onclick() {
    if (isWorking) return;
    isWorking = true;
    try {
      await act();
    } finally {
      isWorking = false;
    }
  }
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {string} label @param {Child[]} controls */
export const labelled = (label, ...controls) => h("label", { class: "labelled" }, h("span", {}, label), ...controls);

/** The attributes that make any shape a button. @param {(() => void) | undefined} act @returns {Attributes} */
export function clickable(act) {
  /** @param {Event} event */
  const onkeydown = (event) => {
    if (!(event instanceof KeyboardEvent) || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    event.currentTarget?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  };
  return act ? { role: "button", tabindex: 0, onclick: act, onkeydown } : {};
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
