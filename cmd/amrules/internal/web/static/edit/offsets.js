/**
 * Where a diagnostic is in a string: its columns count characters, of which some take two units.
 * @param {string} text @param {number} line @param {number} column
 */
export function offsetOf(text, line, column) {
  const lines = text.split("\n");
  const before = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  return Math.min(text.length, before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length);
}

/** The reverse of offsetOf. @param {string} text @param {number} offset @returns {Caret} */
export function caretOf(text, offset) {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** @param {string} text @param {Stretch} stretch */
export const rangeOf = (text, { line, column, endLine, endColumn }) => ({
  from: offsetOf(text, line, column),
  to: offsetOf(text, endLine, endColumn),
});
