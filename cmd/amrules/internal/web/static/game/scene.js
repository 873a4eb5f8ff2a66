// A frame says only what has changed. A scene is all that there is to show at that moment.

/** @template T @param {T[] | undefined} before @param {Changes<T>} changes @returns {T[]} */
function changed(before = [], { length, set }) {
  return !set && length === before.length ? before : Array.from({ length }, (_, i) => set?.[i] ?? before[i]);
}

/**
 * For each cell, itself in each look that it has had. A cell that blinks for a thousand rounds is then two objects.
 * @type {WeakMap<Cell, Map<string, Cell>>}
 */
const variantsOf = new WeakMap();

/** @param {Cell} cell @param {Look} look @param {string} key names the look */
function withLook(cell, look, key) {
  const variants = variantsOf.get(cell) ?? new Map();
  if (!variants.has(key)) {
    variants.set(key, { ...cell, ...look });
    variantsOf.set(cell, variants).set(variants.get(key), variants);
  }
  return variants.get(key);
}

/** @param {Cell[]} before @param {Repaint[] | undefined} repaints */
function repainted(before, repaints) {
  if (!repaints) return before;
  const after = [...before];
  for (const { look, cells } of repaints) {
    const key = JSON.stringify(look);
    for (const i of cells) after[i] = withLook(before[i], look, key);
  }
  return after;
}

/** @param {Scene | undefined} last @param {Frame} frame @returns {Scene} */
export const sceneAfter = (last, { repaints, ...frame }) => ({
  ...frame,
  cells: repainted(changed(last?.cells, frame.cells), repaints),
  links: changed(last?.links, frame.links),
  players: changed(last?.players, frame.players),
  values: changed(last?.values, frame.values),
  charts: changed(last?.charts, frame.charts),
  points: (frame.points ?? []).map((changes, i) => changed(last?.points[i], changes)),
});

/** Whether a line is said to all, between two turns, as when an event begins. @param {Line} line */
export const isAnnouncement = ({ kind, seat }) => kind === "say" && !seat;

/**
 * A player's figures. The viewer knows more of their own than the others do.
 * @param {Standing} player @param {Scene} scene @param {number} viewer a seat, or 0 for nobody
 */
export const figuresOf = (player, scene, viewer) => (player.seat === viewer && scene.mine) || player.values;
