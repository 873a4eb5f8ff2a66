// Fits what a class sends of a table to the components that the studio shares.

import { Story } from "../game/story.js";
import { useMemo } from "../lib/preact.js";
import { h } from "../ui/h.js";

/**
 * A large table sends only some of its players, and boards find a player by position.
 * @param {ClassView} view @returns {Scene}
 */
export function withEverySeat({ scene, seats }) {
  if (scene.players.length === seats) return scene;
  const known = new Map(scene.players.map((player) => [player.seat, player]));
  const unknown = { name: "", group: "", ownGroup: false, piece: "", rank: 0, out: false, values: [] };
  return {
    ...scene,
    players: Array.from({ length: seats }, (_, i) => known.get(i + 1) ?? { ...unknown, seat: i + 1 }),
  };
}

/**
 * The last lines of the story. Their amounts are plain text: how one came about may be another player's secret.
 * @param {{ view: ClassView, upTo?: number }} props `upTo` is the number of the last line to show
 */
export function LatestLines({ view: { game, scene }, upTo = Infinity }) {
  const told = useMemo(() => {
    /** @type {ClassLine[]} */
    const all = scene.lines;
    const lines = all.filter(({ number }) => number <= upTo).map(({ kind, seat, text }) => ({ kind, seat, text }));
    return { ...scene, round: 0, lines };
  }, [scene, upTo]);
  if (!told.lines.length) return h("section", { class: "story panel" }, h("p", { class: "faint lines" }, game.about));
  return h(Story, { game, scenes: [told], at: 0, onExplain: () => {} });
}
