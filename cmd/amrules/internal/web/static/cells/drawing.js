// The board as the game starts. A click selects a cell or a link, and a cell of a ring can be dragged to another place.

import { Board } from "../board/board.js";
import { sceneAfter } from "../game/scene.js";
import { t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { useMemo, useState } from "../lib/preact.js";

/** The position of the cell of a ring that is under the pointer, or -1. @param {PointerEvent} event */
function positionUnder({ clientX, clientY }) {
  const cell = document.elementFromPoint(clientX, clientY)?.closest(".drawing .ring .cell");
  return cell?.parentElement ? [...cell.parentElement.children].indexOf(cell) : -1;
}

/** @param {import("./panel.js").ListProps} props */
export function Drawing({ editor, view }) {
  const { game, start, lists, links, drawn } = view;
  const scene = useMemo(() => {
    if (!start) return null;
    const first = sceneAfter(undefined, start);
    return { ...first, cells: first.cells.map((cell) => ({ ...cell, tokens: [], owner: 0 })), seat: 0, lines: [] };
  }, [start]);
  const picks = useMemo(() => {
    /** @param {string} list @param {number[]} rows by position */
    const opening = (list, rows) => new Map(rows.map((row, i) => [i, () => void editor.open(list, row)]));
    return {
      cells: opening(lists[0].id, scene?.cells.map(({ index }) => index) ?? []),
      links: opening(links.list, links.rows ?? []),
    };
  }, [editor, scene, lists, links]);

  const [drag, setDrag] = useState(/** @type {{ from: number, to: number } | null} */ (null));
  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const from = positionUnder(event);
    if (from >= 0 && event.button === 0 && !view.fixed) setDrag({ from, to: from });
  }
  useListener(drag && window, "pointermove", (event) => {
    const to = positionUnder(/** @type {PointerEvent} */ (event));
    if (drag && to !== drag.to) setDrag({ ...drag, to });
  });
  useListener(drag && window, "pointercancel", () => setDrag(null));
  useListener(drag && window, "pointerup", () => {
    setDrag(null);
    const [from, to] = [scene?.cells[drag?.from ?? -1], scene?.cells[drag?.to ?? -1]];
    if (from && to && from !== to) void editor.change(view, { do: "move", row: from.index, to: to.index });
  });

  if (!game || !scene) return null;
  const isDragging = drag !== null && drag.to !== drag.from;
  const cell = drawn === "cells" ? scene.cells.findIndex(({ index }) => index === editor.selected) : -1;
  const selected = { cell: isDragging ? drag.from : cell, link: drawn === "links" ? editor.selected : -1 };
  const about = view.fixed ? t.cells.clickOne : `${t.cells.clickOne} ${t.cells.dragOne}`;
  return h(
    "div",
    { class: classes("drawing", isDragging && "dragging"), onPointerDown },
    h(Board, { game: { ...game, about }, scene, picks, selected }),
  );
}
