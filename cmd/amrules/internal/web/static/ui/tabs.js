// Tabs, of which one is open. The arrows, Home and End go from one to another.

import { h } from "./h.js";

/**
 * Each tab has the id `${name}-${choice.id}`, and controls the element whose id is `name`.
 * @param {{ name: string, label: string, choices: Choice[], value: string, onChoose: (id: string) => void }} props
 */
export function Tabs({ name, label, choices, value, onChoose }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const open = choices.findIndex(({ id }) => id === value);
    const position = { ArrowLeft: open - 1, ArrowRight: (open + 1) % choices.length, Home: 0, End: -1 }[event.key];
    const next = position === undefined || event.altKey ? undefined : choices.at(position);
    if (!next) return;
    event.preventDefault();
    document.getElementById(`${name}-${next.id}`)?.focus();
    onChoose(next.id);
  }
  const tab = (/** @type {Choice} */ choice) =>
    h(
      "button",
      {
        key: choice.id,
        id: `${name}-${choice.id}`,
        type: "button",
        role: "tab",
        tabindex: choice.id === value ? 0 : -1,
        "aria-selected": choice.id === value,
        "aria-controls": name,
        onClick: () => onChoose(choice.id),
      },
      choice.label,
    );
  return h("div", { class: "tabs", role: "tablist", "aria-label": label, onKeyDown }, choices.map(tab));
}
