// The list of the students, and what the teacher can do for one of them.

import { language, t } from "../../language.js";
import { useState } from "../../lib/preact.js";
import { Button, Labelled, Select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { h } from "../../ui/h.js";
import { failureOf, send } from "../calls.js";
import { confirmThen } from "./commands.js";
import { Remedies } from "./reception.js";

const fewStudents = 12; // more get a search field

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Whether a name holds what was typed, whatever its case and accents. @param {string} name @param {string} typed */
export const matches = (name, typed) => folded(name).includes(folded(typed));

/** @param {{ typed: string, onType: (typed: string) => void }} props */
export const Search = ({ typed, onType }) =>
  h("input", {
    id: "search",
    type: "text",
    value: typed,
    placeholder: t.class.findStudent,
    "aria-label": t.class.findStudent,
    onInput: ({ currentTarget }) => onType(currentTarget.value),
  });

/** @param {{ room: ClassOverview }} props */
export function Roster({ room }) {
  const { students, state, tableSize, settings } = room;
  const [typed, onType] = useState("");
  const { compare } = new Intl.Collator(language, { numeric: true });
  const listed = students.filter(({ name }) => matches(name, typed)).sort((a, b) => compare(a.name, b.name));
  const params = settings.map((words) => h("span", { key: words, class: "tag" }, words));
  return h(
    "div",
    { class: "roster" },
    h(
      "div",
      { class: "row" },
      h("h2", { id: "count", class: "grow" }, t.class.joinedCount(students.length)),
      (students.length > fewStudents || typed) && h(Search, { typed, onType }),
    ),
    state === "waiting" && h("p", { id: "plan", class: "row faint" }, t.class.plan(tableSize), params),
    h(
      "ul",
      { id: "students", class: "students" },
      listed.map((student) => h(Entry, { key: student.id, student, room })),
    ),
    h(Remedies, { room }),
  );
}

/** @param {{ student: ClassStudent, room: ClassOverview }} props */
function Entry({ student, room }) {
  const { name, table, bot, online } = student;
  const place = room.state !== "waiting" && (table ? t.class.table(table) : t.class.noSeat);
  const note = [place, bot && t.class.bot, !online && t.class.offline].filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    h(Button, { onPress: () => manage(student, room) }, h("strong", {}, name), h("small", { class: "faint" }, note)),
  );
}

/** Offers all that can be done for a student. @param {ClassStudent} student @param {ClassOverview} room */
export async function manage(student, room) {
  const { id, name, table, bot } = student;
  const isPlaying = room.state === "playing";
  const answers = [
    { id: "rename", label: t.rename },
    ...(isPlaying && table ? [{ id: "bot", label: bot ? t.class.takeFromBot : t.class.giveToBot }] : []),
    ...(isPlaying && !table ? [{ id: "place", label: t.class.seatThem }] : []),
    { id: "remove", label: t.class.remove },
  ];
  const { answer } = await dialog({ title: name, answers });
  if (answer === "rename") await rename(student);
  if (answer === "bot") await send("bot", { student: id, bot: !bot });
  if (answer === "place") await place(student, room);
  if (answer === "remove")
    await confirmThen(t.class.removeTitle(name), t.class.removeHelp, t.class.remove, () =>
      send("remove", { student: id }),
    );
}

/** @param {ClassStudent} student */
function rename({ id, name }) {
  const attempt = (/** @type {FormData} */ fields) =>
    failureOf(send("rename", { student: id, name: String(fields.get("name")) }));
  const field = h("input", { type: "text", name: "name", defaultValue: name, maxlength: 24, autofocus: true });
  const answers = [{ id: "rename", label: t.rename }];
  return dialog({ title: t.renaming(name), answers, attempt }, h(Labelled, { label: t.class.nickname }, field));
}

/** Seats a latecomer in place of a bot. @param {ClassStudent} student @param {ClassOverview} room */
export function place({ id, name }, { tables }) {
  const free = tables
    .filter(({ state }) => state === "playing")
    .flatMap(({ number, chairs }) =>
      chairs
        .filter(({ student }) => !student)
        .map(({ seat, name, group }) => ({
          id: `${number} ${seat}`,
          label: [t.class.table(number), name, group].filter(Boolean).join(" · "),
        })),
    );
  const choices = [{ id: "", label: free.length ? t.class.firstFreeSeat : t.class.newTable }, ...free];
  /** @param {FormData} fields */
  function attempt(fields) {
    const [table, seat] = String(fields.get("seat")).split(" ").map(Number);
    return failureOf(send("place", table ? { student: id, table, seat } : { student: id }));
  }
  return dialog(
    { title: t.class.seatTitle(name), answers: [{ id: "place", label: t.class.seatThem }], attempt },
    h(SeatChoice, { choices }),
  );
}

/** @param {{ choices: Choice[] }} props */
function SeatChoice({ choices }) {
  const [value, onChoose] = useState("");
  return h(Labelled, { label: t.class.seat }, h(Select, { name: "seat", autofocus: true, choices, value, onChoose }));
}
