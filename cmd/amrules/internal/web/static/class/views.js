// Fits what a class sends of a table to the components that the studio shares.

import { isAnnouncement } from "../game/scene.js";
import { Story } from "../game/story.js";
import { useMemo } from "../lib/preact.js";
import { h } from "../ui/h.js";

/**
 * A large table sends only some of its players, and boards find a player by position.
 * @param {ClassView} view @returns {Scene}
 */
export function withEverySeat({ scene: all, seats }) {
  // The story is beside the board, whose centre keeps only what was announced in this round.
  /** @type {ClassLine[]} */
  const lines = all.lines;
  const scene = { ...all, lines: lines.filter((line) => isAnnouncement(line) && line.round === all.round) };
  if (scene.players.length === seats) return scene;
  const known = new Map(scene.players.map((player) => [player.seat, player]));
  const unknown = { name: "", group: "", ownGroup: false, piece: "", rank: 0, out: false, values: [] };
  return {
    ...scene,
    players: Array.from({ length: seats }, (_, i) => known.get(i + 1) ?? { ...unknown, seat: i + 1 }),
  };
}

/**
 * A student's seat still has the name of the strategy that would stand in for them, which says nothing of how they
 * play. So only roles are shown.
 * @param {ClassView} view @returns {{ game: About, scene: Scene }}
 */
export const withRolesOnly = ({ game, scene }) => ({
  game: { ...game, people: [] },
  scene: { ...scene, players: scene.players.map((player) => (player.ownGroup ? player : { ...player, group: "" })) },
});

const explainNothing = () => {};

/**
 * The last lines of the story. Their amounts are plain text: how one came about may be another player's secret.
 * @param {{ view: ClassView, upTo?: number }} props `upTo` is the number of the last line to show
 */
export function LatestLines({ view: { game, scene }, upTo = Infinity }) {
  // The story keeps the latest step in view, so the last line is a step of its own.
  const steps = useMemo(() => {
    /** @type {ClassLine[]} */
    const all = scene.lines;
    const lines = all.filter(({ number }) => number <= upTo).map(({ kind, seat, text }) => ({ kind, seat, text }));
    return [lines.slice(0, -1), lines.slice(-1)].map((lines) => ({ ...scene, round: 0, lines }));
  }, [scene, upTo]);
  const hasBegun = steps.some(({ lines }) => lines.some(({ kind }) => kind !== "round"));
  if (!hasBegun) return h("section", { class: "story panel" }, h("p", { class: "faint lines" }, game.about));
  return h(Story, { game, scenes: steps, at: 1, onExplain: explainNothing });
}
