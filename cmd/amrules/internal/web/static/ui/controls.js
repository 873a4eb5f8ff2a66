// Buttons, lists and labels.

import { useRef } from "../lib/preact.js";
import { h } from "./h.js";

/**
 * A button that takes no other press until it has done its work.
 * @param {{ onPress: () => unknown, children?: Child } & Attributes<"button">} props
 */
export function Button({ onPress, children, ...attributes }) {
  const isWorking = useRef(false);
  async function onClick() {
    if (isWorking.current) return;
    isWorking.current = true;
    try {
      await onPress();
    } finally {
      isWorking.current = false;
    }
  }
  return h("button", { type: "button", onClick, ...attributes }, children);
}

/** @param {{ choices: Choice[], value: string, onChoose: (id: string) => unknown } & Attributes<"select">} props */
export function Select({ choices, value, onChoose, ...attributes }) {
  // With `selected` rather than `value`, a render leaves alone the option that is highlighted in an open list.
  return h(
    "select",
    { ...attributes, onChange: ({ currentTarget }) => onChoose(currentTarget.value) },
    choices.map(({ id, label }) => h("option", { key: id, value: id, selected: id === value }, label)),
  );
}

/** @param {{ label: string, children?: Child }} props */
export const Labelled = ({ label, children }) => h("label", { class: "labelled" }, h("span", {}, label), children);

/** @param {KeyboardEvent} event */
function clickByKey(event) {
  if (![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  event.currentTarget?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

/** The attributes that make a shape a button if it has an action, or else a picture. @param {() => void} [onClick] */
export const clickable = (onClick) =>
  onClick
    ? /** @type {const} */ ({ role: "button", tabindex: 0, onClick, onKeyDown: clickByKey })
    : /** @type {const} */ ({ role: "img" });
