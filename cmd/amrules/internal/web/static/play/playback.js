import { Model } from "../ui/model.js";
import { pause } from "../ui/time.js";

/** The pause after a step, in milliseconds, and how many scenes a step covers. */
export const speeds = { slow: [2500, 1], normal: [1000, 1], fast: [200, 1], fastest: [50, 10] };

/** How far a game is played before anybody watches it: most games are over by then, and some never are. */
const [scenesAhead, timeAhead] = [1000, 10_000]; // the time is in milliseconds

/**
 * @typedef {object} Snapshot What the screen shows. The match may be ahead of it, or half told again.
 * @property {Scene[]} scenes
 * @property {number} at
 * @property {number} last
 * @property {boolean} isRunning
 * @property {boolean} isAtEnd
 * @property {Update} state
 */

/** Which scene of a match is shown, and how that moves on. */
export class Playback extends Model {
  /** @type {keyof speeds} */
  static speed = "normal";
  at = 0;
  isRunning = false;
  #order = 0; // a later order ends those before it
  /** @type {number | null} The scene that was asked for, while it is being fetched. */ #awaited = null;

  /** @param {import("./match.js").Match} match @param {About} game */
  constructor(match, game) {
    super();
    this.match = match;
    this.game = game;
    this.shown = this.#snapshot();
  }

  /** Whether nothing comes after this scene, at least before somebody answers. */
  get isAtEnd() {
    return this.at >= this.match.last && !this.match.state.more;
  }

  stop() {
    this.isRunning = false;
    this.#awaited = null;
    this.#order++;
  }

  pause() {
    this.stop();
    this.#show(this.at);
  }

  /** @param {number} index */
  async goTo(index) {
    this.stop();
    this.isRunning = index === Infinity; // it may take a while, and can be paused
    if (!this.isRunning) this.#awaited = index;
    const order = this.#order;
    await this.match.reach(index, () => {
      if (order === this.#order && this.isRunning) this.#show(this.match.last);
      return order === this.#order;
    });
    if (order !== this.#order) return;
    this.stop();
    this.#show(index);
  }

  /** Steps add up, even if they come faster than their scenes. @param {number} count negative to go back */
  step(count) {
    return this.goTo((this.#awaited ?? this.at) + count);
  }

  async run() {
    this.stop();
    const order = this.#order;
    this.isRunning = true;
    while (this.isRunning) {
      const [wait, stride] = speeds[Playback.speed];
      await this.match.reach(this.at + stride + 1, () => order === this.#order);
      if (order !== this.#order) return;
      this.at = Math.min(this.at + stride, this.match.last);
      this.isRunning = !this.isAtEnd;
      this.#show(this.at);
      if (this.isRunning && this.match.scenes[this.at].lines.length > 0) {
        // What the next step needs is fetched meanwhile, so that slow rounds come at an even pace.
        await Promise.all([pause(wait), this.match.reach(this.at + stride + 1, () => order === this.#order)]);
      }
      if (order !== this.#order) return;
    }
  }

  /** Fetches the rest of the game, so that the timeline has its true length. @param {() => boolean} isWanted */
  async lookAhead(isWanted) {
    const deadline = performance.now() + timeAhead;
    await this.match.reach(this.at + scenesAhead, () => isWanted() && performance.now() < deadline);
    if (isWanted()) this.#show(this.at);
  }

  /** For when the studio answers again. */
  reconnect() {
    this.match.reconnect();
    this.#show(this.at);
  }

  toggle() {
    return this.isRunning ? this.pause() : this.run();
  }

  /** @param {number} index */
  #show(index) {
    this.at = Math.max(0, Math.min(index, this.match.last));
    this.shown = this.#snapshot();
    this.changed();
  }

  /** @returns {Snapshot} */
  #snapshot() {
    const { at, isRunning, isAtEnd, match } = this;
    return { at, isRunning, isAtEnd, scenes: match.scenes, last: match.last, state: match.state };
  }
}
