import { h } from "../dom.js";

// Dark enough for a white number, which is what tells seats apart.
const seats = ["#0b63b6", "#c8440e", "#0a7d55", "#9b3592", "#8a6500", "#29788c", "#b3224b", "#4b4fbd", "#55701c", "#5b5f66"];

/** Softer than those of CSS, for the names that a terminal knows. @type {Record<string, string>} */
const named = { red: "#e0524d", green: "#43a868", blue: "#4a90dd", yellow: "#ecc33f", magenta: "#b968c7", cyan: "#45b8c9" };

/** @param {number} seat */
export const seatColour = (seat) => seats[(seat - 1) % seats.length];

/** A colour from the rules, which the server has checked to be no more than one. @param {string} colour */
export const shade = (colour) => (Object.hasOwn(named, colour) ? named[colour] : CSS.supports("color", colour) ? colour : undefined);

/** @param {number} seat @param {Attributes} attributes */
export const seatBadge = (seat, attributes = {}) => h("span", { class: "seat", "--seat": seatColour(seat), ...attributes }, String(seat));
