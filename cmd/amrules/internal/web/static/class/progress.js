// How far the tables have got, in words.

import { t } from "../language.js";

/** Whether a table waits for the student in a seat. A bot's turn is not worth telling. @param {ClassChair} chair */
export const isAwaited = ({ waited, bot, student }) => waited && !bot && student > 0;

/** @param {ClassProgress} table */
export const awaitedAt = ({ chairs }) => chairs.filter(isAwaited).map(({ name }) => name);

/** @param {ClassProgress} table */
export function stageOf({ state, round }) {
  if (state === "playing") return round ? t.round(round) : t.setUp;
  return state === "over" ? t.class.finished : t.class.stoppedOnError;
}

/** @param {ClassProjection} room */
export function progressOf({ tables }) {
  const ended = tables.filter(({ state }) => state !== "playing").length;
  const waited = tables.flatMap(awaitedAt).length;
  const parts = [
    tables.length > 1 && t.class.tablesOver(ended, tables.length),
    waited > 0 && t.class.waitedCount(waited),
  ];
  return parts.filter(Boolean).join(" · ");
}
