/**
 * Keeps a half-typed number through a reload or a pause, unless the browser refuses to store it.
 * @param {string} student @param {number} question @returns {import("../../game/question.js").Typing}
 */
export function typingFor(student, question) {
  const name = `typed:${student}:${question}`;
  try {
    return { kept: sessionStorage.getItem(name) ?? undefined, keep: (text) => sessionStorage.setItem(name, text) };
  } catch {
    return { keep: () => {} };
  }
}
