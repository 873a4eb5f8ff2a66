import { h } from "../ui/h.js";

// Dark enough for a white number, which is what tells seats apart.
const seats = [
  "#0b63b6",
  "#c8440e",
  "#0a7d55",
  "#9b3592",
  "#8a6500",
  "#29788c",
  "#b3224b",
  "#4b4fbd",
  "#55701c",
  "#5b5f66",
];

/** Softer than those of CSS, for the names that a terminal knows. @type {Record<string, string>} */
const named = {
  red: "#e0524d",
  green: "#43a868",
  blue: "#4a90dd",
  yellow: "#ecc33f",
  magenta: "#b968c7",
  cyan: "#45b8c9",
};

/** @param {number} seat */
export const seatColour = (seat) => seats[(seat - 1) % seats.length];

/** A colour from the rules, which the server has checked to be no more than one. @param {string} colour */
export const shade = (colour) =>
  Object.hasOwn(named, colour) ? named[colour] : CSS.supports("color", colour) ? colour : undefined;

/** @param {{ seat: number, title?: string }} props */
export const SeatBadge = ({ seat, title }) =>
  h("span", { class: "seat", title, style: { "--seat": seatColour(seat) } }, String(seat));

// Each colour has a sign too, for those who cannot tell them apart.
const signs = ["●", "▲", "■", "◆", "★", "✚", "○", "▼", "✖", "□", "◇", "△"];

/**
 * Gives each colour a sign, and as its name the words that all the captions of its links share.
 * @param {Link[]} links
 */
export function coloursOf(links) {
  /** @type {Map<string, { sign: string, words: string[] }>} */
  const colours = new Map();
  for (const { colour, caption } of links.filter((link) => link.colour)) {
    const words = caption.split(" ").filter((word) => /\p{L}/u.test(word));
    const known = colours.get(colour) ?? { sign: signs[colours.size % signs.length], words };
    colours.set(colour, { sign: known.sign, words: known.words.filter((word) => words.includes(word)) });
  }
  return colours;
}
