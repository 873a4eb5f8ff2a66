// A map: places, and the links between them, in as many segments as they are long.

import { t } from "../language.js";
import { clickable } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useMemo } from "../lib/preact.js";
import { describe } from "./cells.js";
import { coloursOf, seatColour, shade } from "./colours.js";
import { labelOf, mapLayout } from "./map-layout.js";

/** @import { Course, Point } from "./map-layout.js" */

/** @typedef {{ isSelected: boolean, onPick?: () => void }} Pickable */

const placeRadius = 8;
const linkWidth = 12;
const mostSegments = 20;

/** @param {{ scene: Scene, picks: Picks, selected: Selected }} props */
export function PlaceMap({ scene: { cells, links, players }, picks, selected }) {
  const { viewBox, courses, places } = useMemo(() => mapLayout(cells, links), [cells, links]);
  const colours = useMemo(() => coloursOf(links), [links]);
  const routes = links.map((link, i) => {
    const course = courses[i];
    const [sign, ownerName] = [colours.get(link.colour)?.sign ?? "", players[link.owner - 1]?.name];
    const isSelected = i === selected.link;
    return course && h(Route, { key: i, link, course, sign, ownerName, isSelected, onPick: picks.links.get(i) });
  });
  const legend = [...colours]
    .filter(([, { words }]) => words.length > 0)
    .map(([colour, { sign, words }]) =>
      h("span", { key: colour }, h("i", { style: { "--colour": shade(colour) } }, sign), words.join(" ")),
    );
  return h(
    "div",
    { class: "chart-of-places" },
    h(
      "svg",
      { viewBox, class: classes(picks.links.size > 0 && "picking") },
      routes,
      cells.map((cell, i) =>
        h(Place, { key: i, cell, players, ...places[i], isSelected: i === selected.cell, onPick: picks.cells.get(i) }),
      ),
    ),
    h("div", { class: "legend" }, legend),
  );
}

/**
 * What is written on each segment of a link: its owner's seat, or else whatever its caption says besides its length and
 * its colour, and then the sign of that colour.
 * @param {Link} link @param {string} sign
 */
function segmentSigns({ length, caption, owner }, sign) {
  const count = Math.min(mostSegments, Math.max(1, length));
  const words = caption.split(" ").filter((word) => word !== String(length) && !/\p{L}/u.test(word));
  const marks = [...words.join("")].slice(0, count - 1);
  return Array.from({ length: count }, (_, i) => (owner ? String(owner) : (marks[i] ?? sign)));
}

/** @param {{ link: Link, course: Course, sign: string, ownerName?: string } & Pickable} props */
function Route({ link, course, sign, ownerName, isSelected, onPick }) {
  // A map has hundreds of segments, which most turns leave as they are.
  return useMemo(() => {
    const { from, to, lane } = course;
    const isOwned = link.owner > 0;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const length = Math.max(3, Math.hypot(to.x - from.x, to.y - from.y) - 2 * placeRadius);
    const signs = segmentSigns(link, sign);
    const step = length / signs.length;
    const segment = { x: 1 - step / 2, y: -linkWidth / 2, width: step - 2, height: linkWidth };
    const halo = { x: placeRadius - 2, y: -linkWidth / 2 - 2, width: length + 4, height: linkWidth + 4 };
    return h(
      "g",
      {
        class: classes("link", isOwned && "owned", link.dashed && "dashed"),
        transform: `translate(${from.x} ${from.y}) rotate(${angle}) translate(0 ${lane * (linkWidth + 1)})`,
        style: { "--colour": isOwned ? seatColour(link.owner) : shade(link.colour) },
        "aria-current": isSelected || undefined,
        ...clickable(onPick),
      },
      h("title", {}, [link.name, link.caption, ownerName && t.ownedBy(ownerName)].filter(Boolean).join(" · ")),
      h("rect", { class: "halo", ...halo, rx: 5 }),
      signs.map((text, i) =>
        h(
          "g",
          { key: i, transform: `translate(${placeRadius + (i + 0.5) * step})` },
          h("rect", { ...segment, rx: isOwned ? linkWidth / 2 : 2 }),
          h("text", { transform: `rotate(${-angle})` }, text),
        ),
      ),
    );
  }, [link, course, sign, ownerName, isSelected, onPick]);
}

/** @param {{ cell: Cell, players: Standing[], at: Point, nameAt: Point } & Pickable} props */
function Place({ cell, players, at, nameAt, isSelected, onPick }) {
  return h(
    "g",
    {
      class: "place",
      transform: `translate(${at.x} ${at.y})`,
      style: { "--colour": shade(cell.colour) },
      "aria-current": isSelected || undefined,
      ...clickable(onPick),
    },
    h("title", {}, describe(cell, players)),
    h("circle", { class: "halo", r: placeRadius + 6 }),
    h("circle", { r: placeRadius }),
    cell.owner > 0 && h(Badge, { seat: cell.owner, x: 0, y: 0, rounding: 3 }),
    cell.tokens?.map((seat, i) => h(Badge, { key: seat, seat, x: 16 + 14 * i, y: 14, rounding: 10 })),
    h("text", { class: "name", ...nameAt }, labelOf(cell)),
  );
}

/** @param {{ seat: number, x: number, y: number, rounding: number }} props */
function Badge({ seat, x, y, rounding }) {
  return h(
    "g",
    { class: "badge", transform: `translate(${x} ${y})`, style: { "--colour": seatColour(seat) } },
    h("rect", { x: -10, y: -10, width: 20, height: 20, rx: rounding }),
    h("text", {}, String(seat)),
  );
}
