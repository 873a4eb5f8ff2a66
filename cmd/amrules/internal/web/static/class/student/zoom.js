// A board on a phone: whole, or enlarged until its names can be read, and moved with a finger.

import { Board, Legend } from "../../board/board.js";
import { t } from "../../language.js";
import { useLayoutEffect, useRef, useState } from "../../lib/preact.js";
import { classes, h } from "../../ui/h.js";

/** @param {{ game: About, scene: Scene, seat: number, picks: Picks, isSettling: boolean }} props */
export function ZoomedBoard({ game, scene, seat, picks, isSettling }) {
  const [isZoomed, setZoomed] = useState(false);
  const pane = useRef(/** @type {HTMLDivElement | null} */ (null));
  const place = scene.cells.findIndex(({ tokens }) => tokens?.includes(seat));

  /** The point that was tapped, as shares of the board's width and height. */
  const tapped = useRef(/** @type {number[] | null} */ (null));
  // The enlarged board opens where it was tapped, and follows the student's token.
  useLayoutEffect(() => {
    const [box, point, cell] = [pane.current, tapped.current, pane.current?.querySelectorAll(".cell")[place]];
    tapped.current = null;
    if (!isZoomed || !box) return;
    if (cell && !point) return cell.scrollIntoView({ block: "center", inline: "center" });
    const [x, y] = point ?? [0.5, 0.5];
    box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }, [isZoomed, place]);

  /** On the whole board, a finger covers several places: a tap enlarges it, and gives no answer. */
  function onClick(/** @type {MouseEvent} */ { clientX, clientY }) {
    if (isZoomed || !pane.current) return;
    const { x, y, width, height } = pane.current.getBoundingClientRect();
    tapped.current = [(clientX - x) / width, (clientY - y) / height];
    setZoomed(true);
  }

  const label = isZoomed ? t.class.zoomOut : t.class.zoomIn;
  return h(
    "div",
    { class: classes("zoom", isZoomed && "zoomed") },
    h(
      "div",
      { ref: pane, class: "pane", onClick },
      h(Board, { game, scene, picks, isSettling }),
      isZoomed && h(Legend, { game }),
    ),
    h(
      "button",
      { id: "zoom", type: "button", title: label, "aria-label": label, onClick: () => setZoomed(!isZoomed) },
      h(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": true },
        h("circle", { cx: 10, cy: 10, r: 7.5 }),
        h("path", { d: `M15.5 15.5L22 22M6 10h8${isZoomed ? "" : "M10 6v8"}` }),
      ),
    ),
  );
}
