import { ask, refusal, Unreachable } from "../api.js";
import { sceneAfter } from "../game/scene.js";

/** The page's copy of a game that the server plays: the scenes so far, and what follows the last. */
export class Match {
  /** @type {Scene[]} */ scenes = [];
  /** @type {About | undefined} */ game;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();

  /** @param {Update} first */
  constructor(first) {
    this.id = first.id;
    this.state = first;
    this.#take(first);
  }

  get last() {
    return this.scenes.length - 1;
  }

  /** Whether the game was over when it was opened, as is one that was saved at its end. */
  get wasOver() {
    const [first, last] = [this.scenes[0], this.scenes[this.last]];
    return Boolean(this.state.ending) && first.round === last.round && first.turn === last.turn;
  }

  /** Names the game as this page knows it: another tab may have played on. */
  get #known() {
    return { id: this.id, revision: this.state.revision };
  }

  /** @param {Update} update */
  #take(update) {
    if (update.game) [this.game, this.scenes] = [update.game, []];
    for (const frame of update.frames) this.scenes.push(sceneAfter(this.scenes.at(-1), frame));
    this.state = update;
  }

  /**
   * Requests go one at a time, since each says how many frames the page has.
   * @param {() => Promise<Update> | false} request
   */
  #send(request) {
    const sent = this.#queue.then(async () => request()).then((update) => update && this.#take(update));
    this.#queue = sent.catch(() => null); // its own caller hears of it
    return sent;
  }

  /**
   * Fetches the scenes up to one, if the game goes so far without a question.
   * @param {number} index @param {() => boolean} isWanted
   */
  async reach(index, isWanted = () => true) {
    const lacks = () => this.last < index && this.state.more && isWanted();
    try {
      while (lacks())
        await this.#send(() => lacks() && ask("match/next", { ...this.#known, from: this.scenes.length }));
    } catch (error) {
      this.state = { ...this.state, more: false, failure: refusal(error) };
    }
  }

  /** Lets the game go on, if all that stopped it is that the studio did not answer. */
  reconnect() {
    if (this.state.failure instanceof Unreachable) this.state = { ...this.state, more: true, failure: undefined };
  }

  /** @param {string} answer */
  answer(answer) {
    const from = this.scenes.length;
    return this.#send(() => from === this.scenes.length && ask("match/answer", { ...this.#known, from, answer }));
  }

  /** Has the whole story told again, as the next player knows it. */
  async reveal() {
    await this.#send(() => ask("match/reveal", this.#known));
    await this.reach(Infinity);
  }

  /** Saves the game as it stood at a scene, and gives the number of the save. @param {number} frame */
  async save(frame) {
    await this.#queue;
    const { number, atStake } = await ask("match/save", { ...this.#known, frame });
    this.state.atStake = atStake;
    return number;
  }

  /** How the amount of a line came about. @param {number} frame @param {Line} line */
  explain(frame, { why }) {
    return ask("match/why", { id: this.id, frame, why });
  }

  /** Forgets the answers given after a scene. @param {number} frame */
  async rewind(frame) {
    await this.#send(() => ask("match/rewind", { ...this.#known, frame }));
    await this.reach(frame);
  }
}
