// The story up to the scene that is shown. An amount opens the tree of how it came about.

import { ask } from "../api.js";
import { seatBadge } from "../board/colours.js";
import { button, fill, h } from "../dom.js";
import { t } from "../language.js";
import { dialog } from "../messages.js";

const scenesTold = 60; // the timeline goes further back

/** @param {import("./playback.js").Playback} playback */
export function story(playback) {
  const { match } = playback;
  const list = h("div", { id: "story", class: "lines", tabindex: 0, role: "log", "aria-label": t.story });
  /** @type {WeakMap<Scene, HTMLElement>} */
  const told = new WeakMap();

  /** @param {Line} line @param {number} frame */
  function sentence({ text, amount, before = "", why }, frame) {
    if (!amount) return [text];
    const explain = async () => {
      playback.stop();
      playback.onChange();
      await dialog(t.why, [h("p", {}, text), h("ul", { class: "reasons" }, branch(await ask("match/why", { id: match.id, frame, why })))]);
    };
    const link = button(amount, explain, { class: "amount", title: t.why });
    return before === text ? [text, " ", link] : [before, link, text.slice(before.length + amount.length)];
  }

  /** @param {Scene} scene @param {number} frame */
  function tell(scene, frame) {
    const lines = scene.lines.map((line, i) => {
      if (line.kind === "round") return h("h3", {}, line.text);
      const opens = line.seat > 0 && line.seat !== scene.lines[i - 1]?.seat;
      return h("p", { class: !line.seat && "between" }, opens && seatBadge(line.seat), ...sentence(line, frame));
    });
    const isResumed = frame === 0 && scene.turn > 0;
    const element = h("div", {}, isResumed && h("p", { class: "faint between" }, t.resumes(scene.round)), ...lines);
    told.set(scene, element);
    return element;
  }

  const scroll = () => list.scrollTo(0, list.scrollHeight);
  new ResizeObserver(scroll).observe(list);
  return {
    element: h("section", { class: "story panel" }, h("h2", {}, t.story), list),
    draw() {
      const first = Math.max(0, playback.at + 1 - scenesTold);
      const parts = match.scenes.slice(first, playback.at + 1).map((scene, i) => told.get(scene) ?? tell(scene, first + i));
      if (parts.at(-1) === list.lastChild) return;
      // What is already there stays in place, so that a screen reader says only what is new.
      for (const part of [...list.children]) if (!parts.some((kept) => kept === part)) part.remove();
      if (list.firstChild === parts[0]) list.append(...parts.slice(list.children.length));
      else fill(list, ...parts);
      if (!list.textContent)
        fill(list, h("p", { class: "faint between" }, match.game?.shape !== "ring" && match.game?.about, " ", t.notStarted));
      scroll();
    },
  };
}

/**
 * Like a sum on paper, it gives the figures first, and the result on its last line.
 * @param {Reason} reason
 * @returns {HTMLElement}
 */
function branch({ text, label, of, value, rounded, formula, place, parts }) {
  const source = (formula || place) && h("div", { class: "faint" }, formula && h("code", {}, formula), " ", h("small", {}, place));
  const result = h(
    "div",
    {},
    label && `${label} `,
    text && h("code", { class: label !== "" && "faint" }, text),
    of && ` (${of})`,
    " = ",
    h("strong", {}, value),
    rounded && `, ${t.roundedTo(rounded)}`,
  );
  return h("li", {}, source, parts && h("ul", {}, ...parts.map(branch)), result);
}
