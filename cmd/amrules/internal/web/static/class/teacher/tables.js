// Every table's progress, and who is waited for.

import { SeatBadge } from "../../board/colours.js";
import { t } from "../../language.js";
import { Fragment, useState } from "../../lib/preact.js";
import { Button, Select } from "../../ui/controls.js";
import { classes, h } from "../../ui/h.js";
import { ProblemBox } from "../../ui/problem.js";
import { isAwaited, progressOf, stageOf } from "../progress.js";
import { project } from "./commands.js";
import { manage, matches, place, Search } from "./students.js";

const mostChairs = 30; // of a larger table, only those who are waited for are listed
const fewTables = 6; // more can be sorted

/** @typedef {{ room: ClassOverview, students: Map<number, ClassStudent> }} Lookup */

/** @param {{ room: ClassOverview }} props */
export function Tables({ room }) {
  const [typed, onType] = useState("");
  const [order, onChoose] = useState("number");
  const students = new Map(room.students.map((student) => [student.id, student]));
  const latecomers = room.state === "playing" ? room.students.filter(({ table }) => !table) : [];
  const lag = (/** @type {ClassProgress} */ { state, round }) => (state === "over" ? Number.MAX_SAFE_INTEGER : round);
  const listed = room.tables
    .filter(({ chairs }) => !typed || chairs.some(({ name }) => matches(name, typed)))
    .sort(
      (a, b) => Number(b.state === "failed") - Number(a.state === "failed") || (order === "lag" ? lag(a) - lag(b) : 0),
    );
  const orders = [
    { id: "number", label: t.class.byNumber },
    { id: "lag", label: t.class.slowestFirst },
  ];
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "row" },
      room.paused && h("strong", { class: "tag" }, t.class.paused),
      h("h2", { id: "progress", class: "grow" }, progressOf(room)),
      room.tables.length > fewTables &&
        h(Select, { choices: orders, value: order, onChoose, "aria-label": t.class.order }),
      h(Search, { typed, onType }),
    ),
    latecomers.length > 0 &&
      h(
        "div",
        { id: "latecomers", class: "latecomers row panel" },
        h("strong", {}, t.class.latecomers),
        latecomers.map((student) =>
          h(Button, { key: student.id, onPress: () => place(student, room) }, t.class.seatTitle(student.name)),
        ),
      ),
    h(
      "div",
      { id: "tables", class: "tables" },
      listed.map((table) => h(Table, { key: table.number, table, typed, room, students })),
    ),
  );
}

/** @param {Lookup & { table: ClassProgress, typed: string }} props */
function Table({ table, typed, ...lookup }) {
  const { number, state, chairs, ending, failure } = table;
  const isWanted = (/** @type {ClassChair} */ chair) => (typed ? matches(chair.name, typed) : isAwaited(chair));
  const listed = chairs.length > mostChairs ? chairs.filter(isWanted) : chairs;
  return h(
    "section",
    { id: `table-${number}`, class: classes("table-card panel", state, (chairs.length > 8 || !!failure) && "wide") },
    h(
      "header",
      { class: "row" },
      h("h3", {}, t.class.table(number)),
      h("span", { class: "faint grow" }, stageOf(table)),
      h(Button, { class: "link", title: t.class.showTableHelp, onPress: () => project(number) }, t.class.showTable),
    ),
    h(
      "div",
      { class: "chairs" },
      listed.map((chair) => h(Chair, { key: chair.seat, chair, ...lookup })),
    ),
    listed.length < chairs.length && h("small", { class: "faint" }, t.class.otherSeats(chairs.length - listed.length)),
    ending && h("small", { class: "faint" }, ending),
    failure && h(ProblemBox, { problem: failure }),
  );
}

/** @param {Lookup & { chair: ClassChair }} props */
function Chair({ chair, room, students }) {
  const { seat, name, bot, out } = chair;
  const [student, waited] = [students.get(chair.student), isAwaited(chair)];
  const isBot = bot || !student;
  const note =
    (out && t.out) || (isBot && t.class.bot) || (!student?.online && t.class.offline) || (waited && t.deciding);
  const content = [h(SeatBadge, { seat }), h("span", { class: "who" }, name), h("small", {}, note)];
  if (!student) return h("div", { class: "chair faint" }, ...content);
  return h(Button, { class: classes("chair", waited && "waited"), onPress: () => manage(student, room) }, ...content);
}
