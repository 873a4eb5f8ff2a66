// What the teacher can do to the whole class.

import { t } from "../../language.js";
import { Button, Labelled, Select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { h } from "../../ui/h.js";
import { failureOf, fetchFile, send } from "../calls.js";
import { chooseNextPlay } from "./next-play.js";

const usualLimits = [0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300]; // seconds

/** @param {{ room: ClassOverview }} props */
export function Commands({ room }) {
  const { state, paused, play, students } = room;
  const hasResults = state !== "waiting" || play > 1;
  return h(
    "div",
    { class: "commands row" },
    state !== "over" && h(TimeLimit, { seconds: room.seconds }),
    hasResults && h(Button, { id: "spreadsheet", onPress: downloadData }, t.class.spreadsheet),
    state === "waiting" && [
      h(Button, { id: "prepare", onPress: () => chooseNextPlay(room) }, t.class.changeGame),
      h(
        Button,
        { id: "start", class: "primary", disabled: !students.length, onPress: () => send("start", {}) },
        t.start,
      ),
    ],
    state === "playing" && [
      h(Button, { id: "stop", onPress: stopPlay }, t.class.stop),
      h(
        Button,
        { id: "pause", class: "primary", onPress: () => send("pause", { paused: !paused }) },
        paused ? t.class.resume : t.class.pause,
      ),
    ],
    state === "over" &&
      h(Button, { id: "play-again", class: "primary", onPress: () => chooseNextPlay(room) }, t.class.playAgain),
  );
}

/** @param {{ seconds: number }} props */
function TimeLimit({ seconds }) {
  const limits = [...new Set([...usualLimits, seconds])].sort((a, b) => a - b);
  const choices = limits.map((limit) => ({ id: String(limit), label: limit ? `${limit} s` : t.class.noLimit }));
  const onChoose = (/** @type {string} */ id) => send("limit", { seconds: Number(id) });
  return h(
    Labelled,
    { label: t.class.timeLimit },
    h(Select, { id: "limit", choices, value: String(seconds), onChoose }),
  );
}

/**
 * Asks before doing what cannot be undone.
 * @param {string} title @param {string} help @param {string} label @param {() => Promise<unknown>} work
 */
export const confirmThen = (title, help, label, work) =>
  dialog({ title, answers: [{ id: "confirm", label }], attempt: () => failureOf(work()) }, h("p", {}, help));

const stopPlay = () => confirmThen(t.class.stopTitle, t.class.stopHelp, t.class.stopNow, () => send("stop", {}));

/** @param {import("../feed.js").Feed<"class">} feed */
export const eraseClass = (feed) =>
  confirmThen(t.class.eraseTitle, t.class.eraseHelp, t.class.eraseNow, async () => {
    await send("erase", {});
    feed.end({ code: "erased", message: t.class.erased }); // the server may stop before it can say so
  });

async function downloadData() {
  const choices = [
    { id: "xlsx", label: t.class.workbook },
    { id: "csv", label: "CSV" },
  ];
  const { answer } = await dialog({ title: t.spreadsheet, answers: choices }, h("p", {}, t.class.spreadsheetHelp));
  if (!answer) return;
  const href = URL.createObjectURL(await fetchFile(`data.${answer}`));
  Object.assign(document.createElement("a"), { href, download: `${t.class.fileName}.${answer}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // the browser may first ask where to put it
}

/**
 * Shows the class, or one of its tables, in the projector's window. That page finds the key in this browser's storage.
 * @param {number} [table]
 */
export function project(table) {
  open(table ? `projector?table=${table}` : "projector", "projector")?.focus();
}
