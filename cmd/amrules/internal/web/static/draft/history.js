// The texts that a scenario has had, for undo and redo, wherever each change came from.

const mostSteps = 500;
const mostCharacters = 20_000_000;
const typingPause = 2000; // milliseconds after which typing starts another step

/** @typedef {{ text: string, builtin: string }} Snapshot `builtin` names the scenario until its first change. */

/** @param {Snapshot} a @param {Snapshot | undefined} b */
const isSame = (a, b) => a.text === b?.text && a.builtin === b.builtin;

/** The one stretch of a text that holds all that differs in another. @param {string} before @param {string} after */
export function spliceOf(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < shorter && before[at] === after[at]) at++;
  while (at + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { at, removed: before.slice(at, before.length - tail), inserted: after.slice(at, after.length - tail) };
}

export class History {
  /** @type {Snapshot[]} */ #past = [];
  /** @type {Snapshot[]} */ #future = [];
  /** @type {object | null} What the changes of the last step have in common, if more may join it. */ #group = null;
  /** The last key pressed in the text. */ #key = { group: {}, line: 0, erases: false, time: -Infinity };

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Notes a change. Changes in a row that have the same group make one step.
   * @param {Snapshot} before @param {Snapshot} after @param {object | null} group
   */
  record(before, after, group) {
    if (isSame(before, after)) return;
    this.#future = [];
    if (!group || group !== this.#group) this.#past.push(before);
    this.#group = group;
    if (isSame(after, this.#past.at(-1))) {
      this.#past.pop(); // the step has come to nothing
      this.#group = null;
    }
    const room = Math.min(mostSteps, Math.ceil(mostCharacters / before.text.length));
    this.#past = this.#past.slice(-room);
  }

  /**
   * The group of a change that was typed in the text. A step lasts while one writes, or erases, on one line without a
   * pause. More than a key at once, as when pasting, is a step of its own.
   * @param {string} before @param {string} after
   */
  groupOfTyping(before, after) {
    const { at, removed, inserted } = spliceOf(before, after);
    if (inserted.trim().length > 2) return null; // an editor may close a bracket or a quote by itself
    const line = before.slice(0, at).split("\n").length;
    const [last, erases, time] = [this.#key, inserted === "", performance.now()];
    const goesOn = line === last.line && erases === last.erases && removed.length < 3 && time - last.time < typingPause;
    this.#key = { group: goesOn ? last.group : {}, line, erases, time };
    return this.#key.group;
  }

  /** Gives what to go back or forward to, if there is anything. @param {Direction} direction @param {Snapshot} now */
  travel(direction, now) {
    const [from, to] = direction === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const reached = from.pop();
    if (reached) to.push(now);
    this.#group = null;
    return reached;
  }

  /** Once a scenario is saved, going back to its first text leaves it a file. A step never spans a save. */
  noteSave() {
    for (const snapshot of [...this.#past, ...this.#future]) snapshot.builtin = "";
    this.#group = null;
  }
}
