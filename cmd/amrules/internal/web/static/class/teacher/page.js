// The teacher's page: who has joined, how the tables are doing, and the debrief.

import { t } from "../../language.js";
import { Fragment, useState } from "../../lib/preact.js";
import { Button } from "../../ui/controls.js";
import { h } from "../../ui/h.js";
import { Tabs } from "../../ui/tabs.js";
import { partsOf, useReports } from "../debrief.js";
import { useFeed } from "../feed.js";
import { Frame, NoClass } from "../frame.js";
import { shortAddress } from "../invitation.js";
import { Commands, eraseClass, project } from "./commands.js";
import { Reception } from "./reception.js";
import { Roster } from "./students.js";
import { Tables } from "./tables.js";

const pace = 300; // milliseconds; a large class changes many times a second

export function TeacherPage() {
  const feed = useFeed("class", { pace });
  const { latest: room, isLost } = feed;
  if (!room || feed.refusal) return h(NoClass, { feed });
  const bar = h(
    Fragment,
    {},
    h("h1", {}, room.title),
    h("span", { class: "joining" }, shortAddress(room.address), " · ", h("strong", {}, room.code)),
    h(Button, { id: "project", class: "accent", onPress: () => project() }, t.class.openProjector),
    h(Button, { id: "erase", class: "quiet", onPress: () => eraseClass(feed) }, t.class.erase),
  );
  return h(Frame, { title: room.title, bar, isLost }, h(Desk, { key: `${room.play} ${room.state}`, room }));
}

/** Each stage of a play opens on the tab that it needs. @param {{ room: ClassOverview }} props */
function Desk({ room }) {
  const { state, play, students, tables } = room;
  const [tab, setTab] = useState({ waiting: "students", playing: "tables", over: "debrief" }[state]);
  const tabs = [
    { id: "students", label: t.class.students(students.length) },
    ...(state === "waiting" ? [] : [{ id: "tables", label: t.class.tables(tables.length) }]),
    ...(state === "over" || play > 1 ? [{ id: "debrief", label: t.class.debrief }] : []),
  ];
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "desk" },
      h(Tabs, { name: "tab", label: room.title, choices: tabs, value: tab, onChoose: setTab }),
      h(Commands, { room }),
    ),
    h(
      "main",
      { key: tab, id: "tab", class: "sheet", role: "tabpanel" },
      tab === "students" && h("div", { class: "lobby" }, h(Reception, { room }), h(Roster, { room })),
      tab === "tables" && h(Tables, { room }),
      tab === "debrief" && h(Debrief, { room }),
    ),
  );
}

/** @param {{ room: ClassOverview }} props */
function Debrief({ room }) {
  const { reports, status } = useReports(room);
  return h(
    "div",
    { id: "debrief", class: "debrief" },
    status && h("p", { id: "simulating", class: "caution", role: "status" }, status),
    reports.map((report, key) =>
      h(
        "article",
        { key },
        h("h2", {}, report.title),
        report.notes.map((note, key) => h("p", { key, class: "faint" }, note)),
        h("div", { class: "parts" }, partsOf(report)),
      ),
    ),
  );
}
