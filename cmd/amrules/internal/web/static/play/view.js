// The view in which a game is watched or played: a toolbar, and under it the game or why there is none.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { useModel } from "../ui/hooks.js";
import { ProblemBox } from "../ui/problem.js";
import { useMemo, useState } from "../lib/preact.js";
import { Room } from "./room.js";
import { Stage } from "./stage.js";
import { markerId, Toolbar } from "./toolbar.js";

/** @import { Playback } from "./playback.js" */

/** @param {import("./room.js").Origin} origin @param {AbortSignal} signal */
export async function loadPlay(origin, signal) {
  const room = new Room(origin, signal);
  await room.enter();
  return h(PlayView, { room });
}

/** @param {{ room: Room }} props */
function PlayView({ room }) {
  const { draft, playback, problem, isStarting } = room;
  useModel(room);
  useModel(draft);
  const { marker, placing, toggleMarker } = usePlacing(room);

  function floor() {
    if (playback) return h(Stage, { key: playback.match.id, playback, placing });
    if (isStarting || !problem) return h("p", { class: "faint empty" }, t.loading);
    return h(ProblemBox, { problem }, draft && h("a", { class: "button", href: draft.link("edit") }, t.mend));
  }

  return h(
    "div",
    { class: "play" },
    h(
      "header",
      { class: "toolbar row" },
      (playback || problem) && h(Toolbar, { room, marker, onMarker: toggleMarker }),
    ),
    h("div", { class: "floor", "aria-busy": isStarting }, floor()),
  );
}

/** Which of the scenario's markers a click on a cell places, if any. A new game gives that up. @param {Room} room */
function usePlacing(room) {
  const { draft, playback } = room;
  const [chosen, setChosen] = useState(/** @type {{ index: number, playback: Playback } | null} */ (null));
  const index = chosen?.playback === playback ? chosen.index : -1;
  const marker = draft?.form?.markers[index];

  const placing = useMemo(() => {
    if (!marker) return null;
    /** @param {Cell} cell */
    const put = ({ x, y }) => {
      const id = markerId(index);
      setChosen(null);
      document.getElementById(id)?.focus(); // the cell is about to be no button
      void room.amend(
        { id },
        { of: "param", name: marker.x, value: String(x) },
        { of: "param", name: marker.y, value: String(y) },
      );
    };
    return { label: marker.label, put };
  }, [room, marker, index]);

  /** @param {number} pressed */
  function toggleMarker(pressed) {
    playback?.pause();
    setChosen(playback && pressed !== index ? { index: pressed, playback } : null);
  }
  return { marker, placing, toggleMarker };
}
