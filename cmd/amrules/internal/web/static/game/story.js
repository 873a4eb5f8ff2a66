// The story up to the scene that is shown. Its amounts are buttons.

import { hasCentre } from "../board/board.js";
import { SeatBadge } from "../board/colours.js";
import { t } from "../language.js";
import { Button } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useSize } from "../ui/hooks.js";
import { useLayoutEffect, useMemo, useRef } from "../lib/preact.js";
import { isAnnouncement } from "./scene.js";

const scenesTold = 60; // the timeline goes further back

/** @typedef {(frame: number, line: Line) => unknown} OnExplain */

/** @param {Scene} scene @param {number} frame */
const isResumed = (scene, frame) => frame === 0 && scene.round > 0;

/** @param {{ game: About, scenes: Scene[], at: number, onExplain: OnExplain }} props */
export function Story({ game, scenes, at, onExplain }) {
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(log);
  const last = scenes[at];
  useLayoutEffect(() => {
    if (log.current) scrollToNews(log.current);
  }, [last, size]);

  const first = Math.max(0, at + 1 - scenesTold);
  const told = scenes.slice(first, at + 1);
  const hasBegun = told.some((scene, i) => scene.lines.length > 0 || isResumed(scene, first + i));
  return h(
    "section",
    { class: classes("story panel", game.turnless && "turnless") },
    h("h2", {}, t.story),
    h(
      "div",
      { ref: log, id: "story", class: "lines", tabindex: 0, role: "log", "aria-label": t.story },
      hasBegun
        ? told.map((scene, i) => h(Passage, { key: first + i, scene, frame: first + i, onExplain }))
        : h("p", { class: "faint between" }, !hasCentre(game) && game.about, " ", t.notStarted),
    ),
  );
}

/** Scrolls to the end, but not past an announcement of the latest step. @param {HTMLElement} log */
function scrollToNews(log) {
  const announcement = log.lastElementChild?.querySelector(".announcement");
  log.scrollTo(0, announcement instanceof HTMLElement ? announcement.offsetTop : log.scrollHeight);
}

/** The lines of one scene. @param {{ scene: Scene, frame: number, onExplain: OnExplain }} props */
function Passage({ scene, frame, onExplain }) {
  // A step adds one passage, and need not go through all the others.
  return useMemo(() => {
    const lines = scene.lines.map((line, i) => {
      if (line.kind === "round") return h("h3", { key: i }, line.text);
      const hasBadge = line.seat > 0 && line.seat !== scene.lines[i - 1]?.seat;
      return h(Sentence, { key: i, line, hasBadge, onExplain: () => onExplain(frame, line) });
    });
    return h("div", {}, isResumed(scene, frame) && h("p", { class: "faint between" }, t.resumes(scene.round)), lines);
  }, [scene, frame, onExplain]);
}

/** @param {{ line: Line, hasBadge: boolean, onExplain: () => unknown }} props */
function Sentence({ line, hasBadge, onExplain }) {
  const { seat, text, amount = "", before = "" } = line;
  const link = h(Button, { class: "amount", title: t.why, onPress: onExplain }, amount);
  // An amount that the text does not hold comes after it.
  const linked = before === text ? [text, " ", link] : [before, link, text.slice(before.length + amount.length)];
  const look = classes(!seat && "between", isAnnouncement(line) && "announcement");
  return h("p", { class: look }, hasBadge && h(SeatBadge, { seat }), amount ? linked : text);
}
