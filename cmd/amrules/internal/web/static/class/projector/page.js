// What the whole room sees: how to join, how the tables are doing, then the debrief. It shows no secret and no key.

import { t } from "../../language.js";
import { Fragment, useState } from "../../lib/preact.js";
import { Button } from "../../ui/controls.js";
import { classes, h } from "../../ui/h.js";
import { useFeed } from "../feed.js";
import { Frame, NoClass } from "../frame.js";
import { Invitation, shortAddress } from "../invitation.js";
import { awaitedAt, progressOf, stageOf } from "../progress.js";
import { Slides } from "./slides.js";
import { Spectator } from "./spectator.js";

const pace = 300; // milliseconds
const mostNames = 120;
const [fewTables, manyTables] = [12, 48]; // beyond each, a table's tile says less

export function ProjectorPage() {
  const feed = useFeed("projector", { pace });
  const { latest: room, isLost } = feed;
  // A table is watched for one stage of one play, so that the debrief and the next play come by themselves.
  const stage = room ? `${room.play} ${room.state}` : "";
  const [watched, setWatched] = useState({ stage, table: Number(new URLSearchParams(location.search).get("table")) });
  if (!room || feed.refusal) return h(NoClass, { feed });
  if (!watched.stage) setWatched({ ...watched, stage });

  const { state, tables, title } = room;
  const watch = (/** @type {number} */ table) => setWatched({ stage, table });
  const chosen = watched.stage === stage ? tables.find(({ number }) => number === watched.table) : undefined;
  const table = chosen ?? (state === "playing" && tables.length === 1 ? tables[0] : undefined);
  const canLeave = chosen && (state === "over" || tables.length > 1);
  const bar = h(
    Fragment,
    {},
    h("h1", {}, title),
    room.paused && h("strong", { id: "paused", class: "tag" }, t.class.paused),
    state === "playing" &&
      h("span", { class: "joining" }, shortAddress(room.address), " · ", h("strong", {}, room.code)),
    canLeave && h(Button, { id: "leave-table", class: "quiet", onPress: () => watch(0) }, t.class.wholeClass),
  );
  const content =
    (state === "waiting" && h(Arrivals, { room })) ||
    (table && h(Spectator, { key: `${room.play} ${table.number}`, table })) ||
    (state === "playing" ? h(Progress, { room, onWatch: watch }) : h(Slides, { room }));
  return h(Frame, { title, bar, isLost }, content);
}

/** The latest come first, so that each student sees their name appear. @param {{ room: ClassProjection }} props */
function Arrivals({ room }) {
  const { students, about } = room;
  const latest = students.slice(-mostNames).reverse();
  return h(
    "main",
    { class: "arrivals" },
    h(Invitation, { room }),
    h(
      "section",
      {},
      h("p", { class: "about" }, about),
      h("h2", { id: "count" }, t.class.joinedCount(students.length)),
      h(
        "ul",
        { id: "students", class: classes("names", students.length > 20 && "many") },
        latest.map(({ id, name }) => h("li", { key: id }, name)),
      ),
    ),
  );
}

/** @param {{ room: ClassProjection, onWatch: (table: number) => void }} props */
function Progress({ room, onWatch }) {
  const count = room.tables.length;
  /** @param {ClassProgress} table */
  function tile(table) {
    const { number, state } = table;
    const waited = awaitedAt(table);
    return h(
      Button,
      { key: number, class: `tile ${state}`, title: stageOf(table), onPress: () => onWatch(number) },
      h("strong", {}, count > manyTables ? String(number) : t.class.table(number)),
      count <= manyTables && h("span", {}, stageOf(table)),
      count <= fewTables && waited.length > 0 && h("small", {}, t.class.waitingFor(waited)),
    );
  }
  const size = count > manyTables ? "tiny" : count > fewTables && "small";
  return h(
    "main",
    { class: "sheet" },
    h("h2", { id: "progress" }, progressOf(room)),
    h("div", { id: "tables", class: classes("tiles", size) }, room.tables.map(tile)),
  );
}
