import { useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { h } from "./h.js";
import { useLatest } from "./hooks.js";

const typingPause = 600; // milliseconds

/**
 * @typedef {object} TextInputProps
 * @property {string} value
 * @property {(text: string) => unknown} onCommit Takes the text after a pause, on Enter, and when the field is left.
 * @property {() => void} onFinish Follows the last two, to say that the text is whole.
 * @property {boolean} [wraps] Shows a long text on several lines. It is still one line, which Enter ends.
 * @property {number} [revision] Changes when `value` comes from elsewhere, and so replaces a text that was committed.
 */

/**
 * A line of text. Until it is left it shows what was typed, whatever its owner makes of that: "2," is not yet "2".
 * @param {TextInputProps & Attributes<"input">} props
 */
export function TextInput({ value, onCommit, onFinish, revision, wraps, ...attributes }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** What has been typed since the last commit, and what the field held before that. */
  const pending = useRef(/** @type {{ text: string, before: string, timer: number } | null} */ (null));
  const shown = typed ?? value;

  const commit = useLatest(() => {
    if (!pending.current) return;
    const { text, before, timer } = pending.current;
    pending.current = null;
    clearTimeout(timer);
    if (text !== before) onCommit(text);
  });

  /** @param {string} text */
  function type(text) {
    clearTimeout(pending.current?.timer);
    const timer = setTimeout(() => commit.current(), typingPause);
    pending.current = { text, before: pending.current?.before ?? shown, timer };
    setTyped(text);
  }

  function finish() {
    commit.current();
    onFinish();
  }

  function onBlur() {
    finish();
    setTyped(null);
  }

  useLayoutEffect(() => {
    if (!pending.current) setTyped(null);
  }, [revision]);

  // A field may go without being left, as when the browser's Back button is pressed.
  useLayoutEffect(() => () => commit.current(), [commit]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter") return;
    if (wraps) event.preventDefault();
    finish();
  }

  // A text area takes the same attributes and events, as far as they are used here.
  return h(/** @type {"input"} */ (wraps ? "textarea" : "input"), {
    type: wraps ? undefined : "text",
    autocomplete: "off",
    spellcheck: false,
    ...attributes,
    value: shown,
    onInput: ({ currentTarget }) => type(currentTarget.value),
    onKeyDown,
    onBlur,
  });
}
