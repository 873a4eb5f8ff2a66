import { ask, drawSeed, refusal } from "../api.js";
import { recall, remember } from "../memory.js";
import { Model } from "../ui/model.js";
import { pause } from "../ui/time.js";

const [runningPause, donePause] = [200, 2000]; // milliseconds between two questions to the server

/** One tab's comparison of a scenario: what it asks for, and how the last one that it started stands. */
export class Comparison extends Model {
  /** @type {Progress | null} */ status = null;
  /** @type {Problem | null} Why it could not start. */ problem = null;
  #memory;
  #order = 0; // a later order ends those before it
  #isStarting = false;

  /** @param {import("../draft/draft.js").Draft} draft @param {AbortSignal} signal */
  constructor(draft, signal) {
    super();
    this.draft = draft;
    this.signal = signal;
    const settings = { against: draft.form?.parent ?? "", param: "", values: "", games: "1000", seed: drawSeed() };
    this.#memory = recall("comparison", draft.id) ?? { id: "", settings, started: "" };
    draft.addEventListener("check", () => this.follow(), { signal });
  }

  get settings() {
    return this.#memory.settings;
  }

  /** Why the report is not that of what the page shows, if it is not. */
  get staleness() {
    if (this.problem || !this.status?.done) return "";
    if (this.status.outdated) return "reportOutdated";
    return this.#memory.started === JSON.stringify(this.settings) ? "" : "reportOfOtherSettings";
  }

  /** @param {keyof Experiment} key @param {string} value */
  set(key, value) {
    this.settings[key] = value;
    remember("comparison", this.draft.id, this.#memory);
    this.changed();
  }

  async start() {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const settings = { ...this.settings };
    try {
      await this.draft.refresh();
      const request = {
        ...this.draft.source,
        ...settings,
        games: Math.min(Number(settings.games), 1e9),
        replaces: this.#memory.id,
      };
      this.status = await ask("comparison/start", request);
      this.problem = null;
      Object.assign(this.#memory, { id: this.status.id, started: JSON.stringify(settings) });
      remember("comparison", this.draft.id, this.#memory);
      void this.follow();
    } catch (error) {
      this.problem = refusal(error);
    }
    this.#isStarting = false;
    this.changed();
  }

  async cancel() {
    await ask("comparison/cancel", { id: this.#memory.id });
  }

  /** Asks how it stands, and goes on asking: even a finished one is outdated by a change to a file. */
  async follow() {
    const order = ++this.#order;
    const { id } = this.#memory;
    const status =
      id && (await ask("comparison/status", { ...this.draft.source, id }).catch((error) => void refusal(error)));
    if (order !== this.#order || this.signal.aborted) return;
    if (status) this.status = status.id ? status : null; // without an answer, it stays as it was
    this.changed();
    if (!this.status) return;
    void pause(this.status.done ? donePause : runningPause).then(() => void (order === this.#order && this.follow()));
  }
}
