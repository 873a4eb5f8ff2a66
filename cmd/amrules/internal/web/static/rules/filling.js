import { ask, refusal } from "../api.js";
import { Model } from "../ui/model.js";

/**
 * A rule while it is being built. Go holds all that the controls mean: each change goes there, and the controls come
 * back as they should then be.
 */
export class Filling extends Model {
  /** @type {RuleForm} */ form;
  /** Why the last change did not get through, if it did not. */ trouble = "";
  /** Whether the user has tried to finish, so that what is still blank is marked. */ isTried = false;
  /** Whether anything has changed since that try. */ isEdited = false;
  /** While controls are added or removed, the paths of those on the screen may be out of date. */ isShifting = false;

  /** @type {Record<string, string>} What the form does not show yet, by the path of its control. */ #pending = {};
  #sending = Promise.resolve();
  #draft;
  #key;

  /** @param {import("../draft/draft.js").Draft} draft @param {string} key @param {RuleForm} form */
  constructor(draft, key, form) {
    super();
    this.#draft = draft;
    this.#key = key;
    this.form = form;
  }

  /** @param {import("../draft/draft.js").Draft} draft @param {string} key @param {BuiltRule} rule */
  static async start(draft, key, rule) {
    await draft.settled();
    return new Filling(draft, key, await ask("rules/fill", { path: draft.path, text: draft.text, key, rule }));
  }

  get isBehind() {
    return Object.keys(this.#pending).length > 0 && !this.trouble;
  }

  /** @param {RuleControl} control */
  valueOf({ path, value }) {
    return this.#pending[path] ?? value;
  }

  /** @param {string} path @param {string} value */
  set(path, value) {
    if (!this.isShifting) this.#pending[path] = value;
    this.isEdited = true;
    this.changed();
    void this.#send();
  }

  /** @param {string} path of a button that adds or removes controls */
  async press(path) {
    if (this.isShifting) return;
    this.isShifting = this.isEdited = true;
    this.changed();
    void this.#send();
    await this.#send({ [path]: "pressed" });
    this.isShifting = false;
    this.changed();
  }

  /** One request goes at a time, with all that was typed meanwhile. @param {Record<string, string>} [pressed] */
  #send(pressed) {
    const send = async () => {
      const changes = { ...this.#pending, ...pressed };
      if (Object.keys(changes).length === 0) return;
      const { path, text } = this.#draft;
      try {
        this.form = await ask("rules/fill", { path, text, key: this.#key, rule: this.form.rule, changes });
        this.#pending = Object.fromEntries(
          Object.entries(this.#pending).filter(([at, value]) => changes[at] !== value),
        );
        this.trouble = "";
      } catch (error) {
        this.trouble = refusal(error).message;
      }
      this.changed();
    };
    return (this.#sending = this.#sending.then(send));
  }

  /** Writes the rule in the scenario. Gives the reason if that is refused, or else "". */
  async finish() {
    await this.#send();
    Object.assign(this, { isTried: true, isEdited: false });
    this.changed();
    try {
      await this.#draft.rewrite("rules/write", { key: this.#key, rule: this.form.rule, changes: this.#pending });
      return "";
    } catch (error) {
      return refusal(error).reason;
    }
  }
}
