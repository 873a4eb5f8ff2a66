// The student's page: it joins the class, waits for a seat, and plays.

import { t } from "../../language.js";
import { Fragment, useState } from "../../lib/preact.js";
import { Button } from "../../ui/controls.js";
import { h } from "../../ui/h.js";
import { useFeed } from "../feed.js";
import { Frame, Message } from "../frame.js";
import { heldKey, holdKey } from "../keys.js";
import { JoinForm } from "./join.js";
import { Rules } from "./rules.js";
import { Seat } from "./seat.js";

export function StudentPage() {
  const [key, setKey] = useState(heldKey());
  /** @param {string} given */
  function onKey(given) {
    holdKey(given);
    setKey(given);
  }
  return key ? h(Member, { key, onKey }) : h(JoinForm, { onKey });
}

/** @param {{ onKey: (key: string) => void }} props */
function Member({ onKey }) {
  const feed = useFeed("seat", { query: { view: "1" } });
  const { latest: seat, refusal, isLost } = feed;
  if (refusal?.code === "removed" || (refusal?.code === "erased" && seat)) {
    const again = h(Button, { id: "join-again", onPress: () => onKey("") }, t.class.joinAgain);
    return h(Message, { id: refusal.code, text: t.class[refusal.code] }, again);
  }
  if (refusal?.isFinal) return h(JoinForm, { onKey }); // the key is that of an earlier class at this address
  if (refusal) {
    const retry = h(Button, { onPress: () => void feed.follow() }, t.class.tryAgain);
    return h(Message, { id: "refused", text: refusal.message }, retry);
  }
  if (!seat) return h(Message, { id: "loading", text: t.loading, isLost });
  if (seat.state === "waiting" || !seat.view) return h(WaitingRoom, { seat, isLost });
  return h(Seat, { key: `${seat.play} ${seat.table} ${seat.seat}`, seat, view: seat.view, feed });
}

/** @param {{ seat: ClassSeat, isLost: boolean }} props */
function WaitingRoom({ seat: { name, title, version, late }, isLost }) {
  return h(
    Frame,
    { title, isLost, bar: h("h1", { id: "nickname" }, name) },
    h(
      Fragment,
      {},
      h("main", { id: "waiting-room", class: "sheet" }, h(Rules, { stamp: version })),
      h(
        "footer",
        { class: "dock" },
        h(
          "div",
          { class: "status", role: "status" },
          h("h2", {}, t.class.joined),
          h("p", {}, late ? t.class.waitForSeat : t.class.waitForStart),
        ),
      ),
    ),
  );
}
