// The foot of a student's screen, always in view: the question, or else why there is none.

import { QuestionBox } from "../../game/question.js";
import { t } from "../../language.js";
import { Button } from "../../ui/controls.js";
import { h } from "../../ui/h.js";
import { settling } from "../../ui/presses.js";
import { withEverySeat } from "../views.js";
import { typingFor } from "./typing.js";

/** @typedef {{ seat: ClassSeat, view: ClassView, answering: import("./answer.js").Answering }} DockProps */

/** @param {DockProps} props */
export const Dock = (props) =>
  h(
    "footer",
    { class: "dock", "aria-live": "polite", ...settling(props.answering.isSettling) },
    props.view.missed && h("p", { id: "missed", class: "caution" }, t.class.missed(props.view.missed)),
    contentOf(props),
  );

/** @param {DockProps} props */
function contentOf({ seat, view, answering: { give, isSent } }) {
  const { question } = seat;
  if (view.failure) return status("failed", t.class.tableFailed, t.class.tableFailedHelp);
  if (seat.state === "over") return resultOf(view, seat.seat);
  if (seat.paused) return status("paused", t.class.paused, t.class.pausedHelp);
  if (seat.bot) return status("bot", t.class.botPlays, t.class.botPlaysHelp);
  if (isSent) return status("sending", t.class.sending);
  if (question?.roll) {
    const onPress = () => give(question.options[0]);
    return h(Button, { key: question.id, id: "roll", class: "primary large", onPress }, h(Die, {}), t.class.roll);
  }
  if (question && view.question) {
    const typing = typingFor(seat.name, question.id);
    return h(QuestionBox, {
      key: question.id,
      typing,
      question: view.question,
      scene: withEverySeat(view),
      onAnswer: give,
    });
  }

  const isWhole = view.scene.players.length === view.seats; // or else the list of names is not kept up to date
  const waiting = isWhole && view.waitingFor.length ? t.class.waitingFor(view.waitingFor) : t.class.waitingForOthers;
  if (view.answered) return status("answered", t.class.youAnswered(view.answered), waiting);
  const isOut = view.scene.players.some((player) => player.seat === seat.seat && player.out);
  return isOut ? status("out", t.class.youAreOut, waiting) : status("waiting", waiting);
}

/** @param {string} id @param {string} heading @param {string[]} lines */
const status = (id, heading, ...lines) =>
  h(
    "div",
    { key: id, id, class: "status" },
    h("h2", {}, heading),
    lines.map((line, key) => h("p", { key }, line)),
  );

/** @param {ClassView} view @param {number} seat */
function resultOf({ ending, scene, seats }, seat) {
  const rank = scene.players.find((player) => player.seat === seat)?.rank;
  const hasWon = seats > 1 && ending?.winners.includes(seat);
  const isTied = scene.players.some((player) => player.seat !== seat && player.rank === rank);
  const heading = hasWon
    ? t.class.youWon
    : rank && seats > 1
      ? t.class.yourRank(rank, seats, isTied)
      : t.class.gameOver;
  return status("result", heading, ending?.text ?? "", t.class.stayForNext);
}

const pips = [
  [7, 7],
  [17, 7],
  [12, 12],
  [7, 17],
  [17, 17],
];

const Die = () =>
  h(
    "svg",
    { class: "die", viewBox: "0 0 24 24", "aria-hidden": true },
    h("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }),
    pips.map(([cx, cy], key) => h("circle", { key, cx, cy, r: 2.1 })),
  );
