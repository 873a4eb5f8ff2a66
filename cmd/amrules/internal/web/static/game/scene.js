// A frame says only what has changed. A scene is all that there is to show at that moment.

/** @template T @param {T[] | undefined} before @param {Changes<T>} changes @returns {T[]} */
function changed(before = [], { length, set }) {
  return !set && length === before.length ? before : Array.from({ length }, (_, i) => set?.[i] ?? before[i]);
}

/** @param {Scene | undefined} last @param {Frame} frame @returns {Scene} */
export const sceneAfter = (last, frame) => ({
  ...frame,
  cells: changed(last?.cells, frame.cells),
  links: changed(last?.links, frame.links),
  players: changed(last?.players, frame.players),
  values: changed(last?.values, frame.values),
});
