// What every shape of board needs to know of its cells.

import { t } from "../language.js";

/** All that a cell shows, in words. @param {Cell} cell @param {Standing[]} players */
export function describe(cell, players) {
  const owner = cell.owner > 0 && t.ownedBy(players[cell.owner - 1].name);
  const here = cell.tokens?.map((seat) => players[seat - 1].name).join(", ");
  return [cell.name, cell.caption, cell.symbol, owner, here].filter(Boolean).join(" · ");
}

/** @param {number[]} numbers */
export function extent(numbers) {
  const from = numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  return { from, size: numbers.reduce((a, b) => Math.max(a, b), from) - from + 1 };
}
