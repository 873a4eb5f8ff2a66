// Where the cells of a ring go.

/** The shape that suits a cell of a ring. In a space of that shape, its four sides have as many cells. */
export const cellAspect = 1.45;

/**
 * Goes clockwise from the top left. As on a printed board, cells reach into the centre, which has room to spare.
 * With an odd number of them, the last is twice as tall.
 * @param {number} count @param {number} aspect @returns {import("./squares.js").Layout}
 */
export function ringLayout(count, aspect) {
  if (count < 8)
    return {
      columns: 7,
      rows: 6,
      places: Array.from({ length: count }, (_, x) => ({ x: x + (7 - count) / 2, y: 0, inward: [0, 1] })),
    };
  const depth = Math.min(1.55, Math.max(1, count / 24));

  const sides = Math.ceil(count / 2) + 2;
  const rows = Math.min(sides - 3, Math.max(3 + (count % 2), Math.round(sides / (1 + aspect / cellAspect))));
  const [right, bottom] = [sides - rows - 1, rows - 1];
  /** @param {number} column @param {number} row */
  const place = (column, row, span = 1) => ({
    x: column && column + depth - 1,
    y: row && row + depth - 1,
    wide: column % right ? 1 : depth,
    tall: row % bottom ? span : depth,
    inward: [Number(column === 0) - Number(column === right), Number(row === 0) - Number(row === bottom)],
  });
  const places = Array.from({ length: count }, (_, i) => {
    if (i < right) return place(i, 0);
    if (i < right + bottom) return place(right, i - right);
    if (i < 2 * right + bottom) return place(2 * right + bottom - i, bottom);
    return i === count - 1 && count % 2 ? place(0, 1, 2) : place(0, 2 * (right + bottom) - i);
  });
  return { columns: right - 1 + 2 * depth, rows: bottom - 1 + 2 * depth, places };
}
