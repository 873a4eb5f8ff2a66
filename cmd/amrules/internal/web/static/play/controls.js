// The buttons and the keys that move through a game.

import { fill, h, labelled, select, svg } from "../dom.js";
import { t } from "../language.js";
import { Playback, speeds } from "./playback.js";

const icons = {
  toStart: "M4 5h2.5v14H4zM13 5v14l-7-7zM21 5v14l-8-7z",
  back: "M6 5h2.5v14H6zM18 5v14l-9.5-7z",
  run: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  step: "M15.5 5H18v14h-2.5zM6 5v14l9.5-7z",
  toEnd: "M17.5 5H20v14h-2.5zM11 5v14l7-7zM3 5v14l8-7z",
};

/** @param {keyof icons} name */
const icon = (name) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icons[name] }));

/** @param {Moment} moment */
const clockOf = ({ round, turn }) => (round ? `${t.round(round)} · ${t.turn(turn)}` : t.setUp);

/** @param {Playback} playback @param {AbortSignal} signal */
export function controls(playback, signal) {
  const actions = {
    toStart: () => playback.goTo(0),
    back: () => playback.goTo(playback.at - 1),
    run: () => playback.toggle(),
    step: () => playback.goTo(playback.at + 1),
    toEnd: () => playback.goTo(Infinity),
  };
  const names = /** @type {(keyof actions)[]} */ (Object.keys(actions));
  const buttons = names.map((name) =>
    h(
      "button",
      {
        id: name,
        type: "button",
        class: name === "run" ? "icon primary" : "icon",
        title: t[name],
        onclick: actions[name],
        "data-repeats": name !== "run",
      },
      icon(name),
    ),
  );
  const run = buttons[names.indexOf("run")];
  const slider = h("input", { id: "timeline", type: "range", min: 0, "aria-label": t.timeline });
  slider.addEventListener("input", () => playback.goTo(slider.valueAsNumber));
  const clock = h("strong", { id: "clock" });
  const choices = /** @type {(keyof speeds)[]} */ (Object.keys(speeds)).map((id) => ({ id, label: t[id] }));
  const speed = select(choices, Playback.speed, (id) => (Playback.speed = /** @type {keyof speeds} */ (id)), { id: "speed" });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = { Home: actions.toStart, ArrowLeft: actions.back, " ": actions.run, ArrowRight: actions.step, End: actions.toEnd }[
      event.key
    ];
    const takers = `input, select, dialog, [role=button]${event.key === " " ? ", button" : ""}`;
    if (
      !action ||
      !slider.offsetParent ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      (event.target instanceof Element && event.target.closest(takers))
    )
      return;
    event.preventDefault();
    void action();
  }
  addEventListener("keydown", onKey, { signal });

  return {
    element: h("div", { class: "controls panel" }, h("div", { class: "row" }, ...buttons), slider, clock, labelled(t.speed, speed)),
    draw() {
      const name = playback.isRunning ? "pause" : "run";
      if (run.title !== t[name]) fill(run, icon(name));
      run.title = t[name];
      slider.max = String(playback.match.last);
      slider.valueAsNumber = playback.at;
      slider.ariaValueText = clock.textContent = clockOf(playback.match.scenes[playback.at]);
    },
  };
}
