// The buttons and the keys that move through a game.

import { t } from "../language.js";
import { Labelled, Select } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { useRef, useState } from "../lib/preact.js";
import { Playback, speeds } from "./playback.js";

const icons = {
  toStart: "M4 5h2.5v14H4zM13 5v14l-7-7zM21 5v14l-8-7z",
  back: "M6 5h2.5v14H6zM18 5v14l-9.5-7z",
  run: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  step: "M15.5 5H18v14h-2.5zM6 5v14l9.5-7z",
  toEnd: "M17.5 5H20v14h-2.5zM11 5v14l7-7zM3 5v14l8-7z",
};

const roomAhead = 1.15; // the length of an unfinished timeline, over that of its known part

const buttons = /** @type {const} */ (["toStart", "back", "run", "step", "toEnd"]);

/** @type {Partial<Record<string, (typeof buttons)[number]>>} */
const shortcuts = { Home: "toStart", ArrowLeft: "back", " ": "run", ArrowRight: "step", End: "toEnd" };

/** @param {Moment} moment @param {About} game */
function clockOf({ round, turn }, { turnless }) {
  if (!round) return t.setUp;
  return turnless ? t.round(round) : `${t.round(round)} · ${t.turn(turn)}`;
}

/**
 * Whether the user has brought the focus where it is with Tab. A click, a dialog that closes and a new question also
 * leave it on a button, which nobody then means to press with Space.
 */
function useTabbedFocus() {
  const [isTabbing, isTabbed] = [useRef(false), useRef(false)];
  useListener(
    window,
    "keydown",
    (event) => (isTabbing.current = event instanceof KeyboardEvent && event.key === "Tab"),
  );
  useListener(window, "keyup", () => (isTabbing.current = false));
  useListener(window, "focusin", () => (isTabbed.current = isTabbing.current));
  return isTabbed;
}

/**
 * The button that a key stands for, unless the key means something else where it is pressed.
 * @param {Event} event @param {boolean} isTabbed
 */
function shortcutOf(event, isTabbed) {
  if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const takersOfSpace = isTabbed ? "input:not([type=range]), select, button" : "input:not([type=range])";
  const takers = `dialog, [role=button], ${event.key === " " ? takersOfSpace : "input, select"}`;
  return event.target instanceof Element && event.target.closest(takers) ? undefined : shortcuts[event.key];
}

/** @param {{ playback: Playback }} props */
export function Controls({ playback }) {
  const { isRunning } = playback.shown;
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  const actions = {
    toStart: () => playback.goTo(0),
    back: () => playback.step(-1),
    run: () => playback.toggle(),
    step: () => playback.step(1),
    toEnd: () => playback.goTo(Infinity),
  };
  const isTabbed = useTabbedFocus();
  useListener(window, "keydown", (event) => {
    const name = shortcutOf(event, isTabbed.current);
    if (!name) return;
    event.preventDefault();
    if (panel.current?.offsetParent) void actions[name](); // the table may be covered for a hand-over
  });

  /** @param {(typeof buttons)[number]} name */
  function button(name) {
    const isRun = name === "run";
    const face = isRun && isRunning ? "pause" : name;
    const look = classes("icon", isRun && "primary");
    return h(
      "button",
      {
        key: name,
        id: name,
        type: "button",
        class: look,
        title: t[face],
        "data-repeats": !isRun || undefined,
        onClick: actions[name],
      },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: icons[face] })),
    );
  }

  return h(
    "div",
    { ref: panel, class: "controls panel" },
    h("div", { class: "row" }, buttons.map(button)),
    h(Timeline, { playback }),
    h(SpeedChooser, {}),
  );
}

/**
 * While the game goes on beyond its known scenes, the timeline has room after them.
 * @param {{ playback: Playback }} props
 */
function Timeline({ playback }) {
  const { scenes, at, last, state } = playback.shown;
  const clock = clockOf(scenes[at], playback.game);
  return h(
    "div",
    { class: classes("timeline", state.more && "open") },
    h("input", {
      id: "timeline",
      type: "range",
      min: 0,
      max: state.more ? Math.ceil((last + 1) * roomAhead) : last,
      value: String(at),
      "aria-label": playback.game.turnless ? t.timelineOfRounds : t.timeline,
      "aria-valuetext": clock,
      onInput: ({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber),
    }),
    h("span", { class: "faint", title: t.goesOn }, "…"),
    h("strong", { id: "clock" }, clock),
  );
}

function SpeedChooser() {
  const [speed, setSpeed] = useState(Playback.speed);
  const choices = /** @type {(keyof speeds)[]} */ (Object.keys(speeds)).map((id) => ({ id, label: t[id] }));
  /** @param {string} id */
  function onChoose(id) {
    Playback.speed = /** @type {keyof speeds} */ (id);
    setSpeed(Playback.speed);
  }
  return h(Labelled, { label: t.speed }, h(Select, { id: "speed", choices, value: speed, onChoose }));
}
