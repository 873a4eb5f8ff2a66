// What the page says for a few seconds, over any view.

import { h } from "./h.js";
import { useModel } from "./hooks.js";
import { Model } from "./model.js";

const [goodNewsTime, badNewsTime] = [4000, 10_000]; // milliseconds

class NoticeBoard extends Model {
  /** @type {{ id: number, text: string, failed: boolean } | null} */ notice = null;
  #timer = 0;

  /** @param {string} text @param {boolean} failed */
  post(text, failed) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#clear(), failed ? badNewsTime : goodNewsTime);
    this.notice = { id: this.#timer, text, failed };
    this.changed();
  }

  /** @param {string} words */
  withdraw(words) {
    if (this.notice?.text.includes(words)) this.#clear();
  }

  #clear() {
    this.notice = null;
    this.changed();
  }
}

const board = new NoticeBoard();

/** @param {string} text */
export const notify = (text, failed = false) => board.post(text, failed);

/** Takes the notice down early if it has some words, which are no longer true. @param {string} words */
export const withdraw = (words) => board.withdraw(words);

export function Notices() {
  useModel(board);
  const { notice } = board;
  // The key makes each notice a new element, which a screen reader says even if its words are the same.
  return h(
    "div",
    { id: "notices", role: "status" },
    notice &&
      h(
        "p",
        { key: notice.id, class: notice.failed ? "notice failed" : "notice" },
        notice.failed ? "⚠ " : "✓ ",
        notice.text,
      ),
  );
}
