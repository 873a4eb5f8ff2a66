// Undo and redo, from the keys and the buttons of the Edit view.

import { t } from "../language.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { Fragment, useLayoutEffect, useRef } from "../lib/preact.js";

/** @import { Draft } from "../draft/draft.js" */

/** @type {Record<string, Direction | undefined>} What the browser's own menus ask for. */
const inputTypes = { historyUndo: "undo", historyRedo: "redo" };

/** @param {KeyboardEvent} event @returns {Direction | undefined} */
function directionOf({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" ? "redo" : undefined;
}

/** The field that an event is for, unless that is the scenario's text. @param {Event} event */
function fieldOf({ target }) {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && !target.matches(".editor textarea") ? target : null;
}

/**
 * Takes the keys of undo and redo from the browser, except in a dialog, and in a field that holds something which has
 * not reached the text.
 * @param {Draft} draft @param {(direction: Direction) => unknown} travel
 */
export function useUndoKeys(draft, travel) {
  /** What the focused field held before it was typed in, if the text has not changed since. */
  const untyped = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => void (untyped.current = null), [draft.text]);
  useListener(window, "focusin", () => (untyped.current = null));

  /** @param {Event} event @param {Direction | undefined} direction */
  function take(event, direction) {
    if (!direction || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const field = fieldOf(event);
    if (field && (field.ariaInvalid === "true" || field.value !== (untyped.current ?? field.value))) return;
    event.preventDefault();
    field?.dispatchEvent(new Event("blur")); // it gives up what it holds, and shows what the text says
    travel(direction);
  }
  useListener(window, "keydown", (event) => take(event, directionOf(/** @type {KeyboardEvent} */ (event))));
  useListener(window, "beforeinput", (event) => {
    const direction = inputTypes[/** @type {InputEvent} */ (event).inputType];
    if (direction) take(event, direction);
    else untyped.current ??= fieldOf(event)?.value ?? null;
  });
}

/** @param {{ draft: Draft }} props */
export function UndoButtons({ draft }) {
  /** @param {Direction} id @param {boolean} isPossible @param {string} sign */
  const button = (id, isPossible, sign) =>
    h(
      Button,
      {
        id,
        class: "small history",
        title: t[id],
        "aria-label": t[id],
        "aria-disabled": !isPossible, // which, unlike `disabled`, lets it keep the focus at the end of the history
        "data-repeats": true,
        onPress: () => void draft.travel(id),
      },
      sign,
    );
  return h(Fragment, {}, button("undo", draft.history.canUndo, "↶"), button("redo", draft.history.canRedo, "↷"));
}
