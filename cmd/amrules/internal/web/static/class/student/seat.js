// A student at a table. From top to bottom: who they are, their position, one of the tabs, and what is asked of them.

import { noPicks } from "../../board/board.js";
import { SeatBadge } from "../../board/colours.js";
import { PlayerCards } from "../../game/cards.js";
import { DeclaredCharts } from "../../game/declared.js";
import { EndingBox } from "../../game/ending.js";
import { hasOverview } from "../../game/overview.js";
import { picksOf } from "../../game/question.js";
import { figuresOf } from "../../game/scene.js";
import { Values, valuesOf } from "../../game/values.js";
import { t } from "../../language.js";
import { Fragment, useLayoutEffect, useState } from "../../lib/preact.js";
import { h } from "../../ui/h.js";
import { Tabs } from "../../ui/tabs.js";
import { Frame } from "../frame.js";
import { LatestLines, withEverySeat, withRolesOnly } from "../views.js";
import { useAnswer } from "./answer.js";
import { Clock } from "./clock.js";
import { Dock } from "./dock.js";
import { Rules } from "./rules.js";
import { ZoomedBoard } from "./zoom.js";

const [slowestLine, longestTelling] = [700, 3000]; // milliseconds

/** @param {{ seat: ClassSeat, view: ClassView, feed: import("../feed.js").Feed<"seat"> }} props */
export function Seat({ seat, view, feed }) {
  const { scene, question } = view;
  const [tab, setTab] = useState("game");
  const answering = useAnswer(seat.question, feed);
  const isAsked = seat.question && !answering.isSent;
  const picks = isAsked && question ? picksOf(question, answering.give) : noPicks;
  const tabs = [
    { id: "game", label: t.class.game },
    { id: "players", label: t.players },
    ...(scene.charts.length ? [{ id: "charts", label: t.class.charts }] : []),
    { id: "rules", label: t.panels.rules },
  ];
  const bar = h(
    Fragment,
    {},
    h(SeatBadge, { seat: seat.seat }),
    h("h1", { id: "nickname" }, seat.name),
    h("small", { id: "round" }, h("span", {}, t.class.table(seat.table)), scene.round > 0 && t.round(scene.round)),
    isAsked && seat.secondsLeft !== undefined && h(Clock, { until: feed.receivedAt + 1000 * seat.secondsLeft }),
  );
  return h(
    Frame,
    { title: seat.title, bar, isLost: feed.isLost },
    h(
      Fragment,
      {},
      h(Position, { view, seat: seat.seat }),
      h(Tabs, { name: "tab", label: seat.title, choices: tabs, value: tab, onChoose: setTab }),
      h(
        "main",
        { key: tab, id: "tab", class: "sheet", role: "tabpanel" },
        tab === "game" &&
          h(Game, { view, seat: seat.seat, picks, isSettling: answering.isSettling, isSent: answering.isSent }),
        tab === "players" && h(Players, { view, seat: seat.seat }),
        tab === "charts" && h(DeclaredCharts, { scene }),
        tab === "rules" && h(Rules, { stamp: seat.play }),
      ),
      h(Dock, { seat, view, answering }),
    ),
  );
}

/** The student's role, place and values, secret or not. @param {{ view: ClassView, seat: number }} props */
function Position({ view: { game, scene }, seat }) {
  const player = scene.players.find((one) => one.seat === seat);
  if (!player) return null;
  const values = valuesOf(game.columns, figuresOf(player, scene, seat), player.values);
  const place = scene.cells.find(({ tokens }) => tokens?.includes(seat))?.name;
  return h(
    "section",
    { id: "position", class: "position facts", tabindex: 0, "aria-label": t.class.position },
    player.ownGroup && player.group && h("strong", { class: "tag" }, player.group),
    h(Values, { values: values.filter(({ column }) => !column.isList), links: scene.links }),
    place && h("span", { class: "fact" }, h("span", { class: "faint" }, t.class.youAreOn), h("strong", {}, place)),
    h(Values, { values: values.filter(({ column }) => column.isList), links: scene.links }),
  );
}

/** @param {{ view: ClassView }} props */
function CommonValues({ view: { game, scene } }) {
  const values = valuesOf(game.values, scene.values);
  if (!values.length) return null;
  const heading = game.shape && game.heading && h("strong", {}, game.heading);
  return h("p", { class: "common facts" }, heading, h(Values, { values, links: scene.links }));
}

/** Cards fit a narrow screen, however many values a game has. @param {{ view: ClassView, seat: number }} props */
function Players({ view, seat }) {
  const { game, scene } = withRolesOnly(view);
  const players = scene.players.toSorted((a, b) => a.rank - b.rank);
  return h(
    Fragment,
    {},
    view.ending && h(EndingBox, { ending: view.ending, scene: withEverySeat(view) }),
    game.shape && h(CommonValues, { view }),
    h(PlayerCards, { game, scene: { ...scene, players }, viewer: seat, waiting: [] }),
  );
}

/** @param {{ view: ClassView, seat: number, picks: Picks, isSettling: boolean, isSent: boolean }} props */
function Game({ view, seat, picks, isSettling, isSent }) {
  const { game, scene } = view;
  const upTo = useTelling(scene.lines, isSent);
  return h(
    Fragment,
    {},
    hasOverview(game) && h(CommonValues, { view }),
    !hasOverview(game) && h(ZoomedBoard, { game, scene: withEverySeat(view), seat, picks, isSettling }),
    h(LatestLines, { view, upTo }),
  );
}

/**
 * The number of the last line to show. Bots play at once, and a student's own move would be out of sight before it was
 * read, so new lines come one by one. A student who answers has done with those that came before.
 * @param {ClassLine[]} lines @param {boolean} hasAnswered
 */
function useTelling(lines, hasAnswered) {
  const last = lines.at(-1)?.number ?? -1;
  const [shown, setShown] = useState(last);
  useLayoutEffect(() => {
    const fresh = lines.filter(({ number }) => number > shown);
    if (!fresh.length) return;
    if (hasAnswered) return setShown(last);
    const timer = setTimeout(
      () => setShown(fresh[0].number),
      Math.min(slowestLine, longestTelling / fresh.length ** 1.5),
    );
    return () => clearTimeout(timer);
  }, [lines, shown, last, hasAnswered]);
  return lines.find(({ number }) => number > shown)?.number ?? last;
}
