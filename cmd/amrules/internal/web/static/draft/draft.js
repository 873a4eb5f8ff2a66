import { ask, Refusal, refusal } from "../api.js";
import { t } from "../language.js";
import { carry, recall } from "../memory.js";
import { Model } from "../ui/model.js";
import { notify } from "../ui/notices.js";
import { Entries } from "./entries.js";
import { History } from "./history.js";
import { deliverAll, dropEdits, Keeper, waitingEdits } from "./keeper.js";

/** @import { Snapshot } from "./history.js" */

const typingPause = 300; // milliseconds

/** @param {string} id */
const openFile = (id) => ask("open", { id, taken: waitingEdits().map(({ path }) => path) });

/** The edits of a file, wherever they are kept. @param {string} path @param {Seen} seen */
const editsOf = (path, seen) =>
  [...waitingEdits().filter((edits) => edits.path === path), ...seen.edits].filter(({ text }) => text !== seen.text);

/**
 * Whether a change names rows by their position, which only means something in the text that they were drawn from.
 * @param {Change} change
 */
const isPositional = (change) => change.index !== undefined || change.rows !== undefined;

/**
 * The open scenario. Besides "change", it sends "check" when a text has been checked, "discard" when it must be opened
 * again, and "refusal" when a value from the form is refused. A view that shows refusals cancels that event.
 */
export class Draft extends Model {
  /** @type {Diagnostic[]} */ diagnostics = [];
  /** @type {Form | null} The last that could be made. */ form = null;
  /** @type {"all" | "players" | "none"} How much of the form is that of the text, which may have an error. */
  current = "all";
  /** @type {string | null} The text that the diagnostics are about. */ checked = null;
  /** Differs whenever the text that was checked, or a file that it reads, does. */ stamp = "";
  /** @type {string[]} The files that use this one, if it is a part of scenarios. */ users = [];
  entries = new Entries();
  history = new History();
  /** @type {"" | "changed" | "gone"} What has become of the file under the text. */ fileState = "";
  /** @type {Edits[]} Those of other tabs, open or closed. */ otherEdits = [];
  /** Why the last look at the disk failed, if it did. */ trouble = "";

  /** @type {Record<string, string>} */ #inputs = {};
  /** Counts the times that rows may have moved. */ #layout = 0;
  #checkedLayout = 0;
  /** @type {{ id: string, before: Snapshot } | null} The field being typed in, and the scenario before that. */
  #typing = null;
  #keeper;
  #timer = 0;
  #checks = Promise.resolve();
  #changes = Promise.resolve();
  /** @type {Promise<unknown>} */ #disk = Promise.resolve();

  /**
   * @param {Opened} opened
   * @param {string | null} onDisk the file's text, or null for a new file
   * @param {Edits | null} edits
   */
  constructor(opened, onDisk, edits = null) {
    super();
    this.builtin = opened.builtin;
    this.kind = opened.kind;
    this.original = opened.original;
    this.path = opened.path;
    this.text = opened.text;
    this.version = opened.version;
    this.onDisk = onDisk;
    this.#keeper = this.#keeperOf(edits);
    if (!this.builtin) void this.#keep();
  }

  /**
   * Opens a scenario as this tab left it. A tab that has not had it open goes on from the latest unsaved edits, unless
   * the file has changed since they began.
   * @param {string} id
   */
  static async open(id) {
    await deliverAll();
    if (!id.startsWith("builtin:")) {
      const own = recall("edits", id);
      const seen = await ask("look", { path: id });
      const edits =
        own ??
        editsOf(id, seen).find(({ version }) => seen.text === null || (own === undefined && version === seen.version));
      if (edits) return new Draft({ ...edits, kind: seen.kind, builtin: "", original: "" }, seen.text, edits);
    }
    const opened = await openFile(id);
    return new Draft(opened, opened.builtin ? null : opened.text);
  }

  get id() {
    return this.builtin ? `builtin:${this.builtin}` : this.path;
  }

  /** A board, rules or a policy has only its text: no form, and no game. */
  get isPart() {
    return this.kind !== "scenario";
  }

  get hasEdits() {
    return !this.builtin && this.text !== this.onDisk;
  }

  get isUnsaved() {
    return this.hasEdits || this.fileState === "gone";
  }

  /** @returns {Source} */
  get source() {
    return this.builtin
      ? { builtin: this.builtin, path: "", text: "" }
      : { builtin: "", path: this.path, text: this.text };
  }

  /** The address of one of the views of this scenario. @param {string} view */
  link(view) {
    return linkTo(view, this.id);
  }

  /** @returns {Snapshot} */
  get #snapshot() {
    return { text: this.text, builtin: this.builtin };
  }

  /** Takes a text that was typed in the editor. @param {string} text */
  edit(text) {
    this.replace(text, this.history.groupOfTyping(this.text, text));
  }

  /** Takes a text that does not come from the form. @param {string} text @param {object | null} group for undo */
  replace(text, group = null) {
    this.#layout++;
    this.#typing = null;
    this.#step({ text, builtin: "" }, group);
  }

  /** Undoes or redoes one step, after any changes that are on their way. @param {Direction} direction */
  travel(direction) {
    return (this.#changes = this.#changes.then(() => {
      const reached = this.history.travel(direction, this.#snapshot);
      if (!reached) return;
      this.#layout++;
      this.#typing = null;
      this.entries.dropRefused();
      this.#become(reached);
      void this.check();
    }));
  }

  /** @param {Snapshot} next @param {object | null} group */
  #step(next, group) {
    this.history.record(this.#snapshot, next, group);
    this.#become(next);
  }

  /** @param {Snapshot} next */
  #become(next) {
    const { id } = this;
    Object.assign(this, next);
    if (this.id !== id) carry("sitting", id, this.id);
    this.entries.withdrawRefusals();
    void this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), typingPause);
  }

  /**
   * Makes changes from the form, after any that are on their way.
   * @param {Control} control @param {Change[]} changes
   */
  change(control, ...changes) {
    const { id, typed, layout } = control;
    const entry = this.entries.add(control);
    this.changed();
    /** @param {string} reason */
    const refuse = (reason) => {
      const typing = this.#typing?.id === id && this.#typing;
      // "15" was only the start of "15.000".
      if (typing && typing.before.text !== this.text) this.#step(typing.before, typing);
      // What was typed stays, to be corrected; a list goes back to the value in force.
      Object.assign(entry, { value: typed, isWaiting: false, refusal: reason });
      this.changed();
      const isShown = !this.dispatchEvent(new Event("refusal", { cancelable: true }));
      if (isShown) return;
      this.dropRefusals();
      notify(t.refused(reason), true);
    };
    const amend = async () => {
      let before, after;
      do {
        if (changes.some(isPositional) && layout !== this.#layout) return refuse(t.formBehind);
        before = this.text;
        after = await ask("amend", { builtin: this.builtin, path: this.path, text: before, changes });
      } while (before !== this.text); // it was typed in meanwhile
      if (this.#typing?.id !== id) this.#typing = typed === undefined ? null : { id, before: this.#snapshot };
      if (changes.some(({ of }) => of === "remove-player") && after.text !== before) this.#layout++;
      entry.isWaiting = false;
      this.#step({ text: after.text, builtin: "" }, this.#typing);
      void this.check();
    };
    return (this.#changes = this.#changes.then(amend).catch((error) => refuse(refusal(error).reason)));
  }

  /**
   * Has an operation rewrite the text, after any changes that are on their way. If that is refused, the text stays as
   * it is, and the promise is rejected with the Refusal.
   * @param {Rewriting} operation @param {object} request
   */
  rewrite(operation, request) {
    const done = this.#changes.then(async () => {
      const before = this.text;
      const { text } = await ask(operation, { builtin: this.builtin, path: this.path, text: before, ...request });
      if (before !== this.text) throw new Refusal({ message: t.formBehind });
      this.replace(text);
      await this.check();
    });
    this.#changes = done.catch(() => {}); // its own caller hears of it
    return done;
  }

  /** Says that what was typed in a field is whole: a later refusal comes back to it. */
  finishTyping() {
    this.#changes = this.#changes.then(() => void (this.#typing = null));
  }

  dropRefusals() {
    this.entries.dropRefused();
    this.changed();
  }

  /** Waits for the form's changes to reach the text. */
  settled() {
    return this.#changes;
  }

  /** Checks the text as it stands, unless that is done. */
  check() {
    const inspect = async () => {
      const { text, source } = this;
      const layout = this.#layout;
      if (text === this.checked && layout === this.#checkedLayout) {
        const hasDropped = this.entries.dropAccepted();
        if (hasDropped) this.changed();
        return;
      }
      const { diagnostics, form, players, users = [], inputs } = await ask("check", source);
      if (text !== this.text) return;
      if (form) this.form = { ...form, layout };
      else if (players && this.form) this.form = { ...this.form, players, layout };
      this.current = form ? "all" : players ? "players" : "none";
      this.#inputs = inputs;
      this.#checkedLayout = layout;
      Object.assign(this, { diagnostics, users, checked: text, stamp: JSON.stringify([source.text, inputs]) });
      this.entries.dropAccepted();
      this.dispatchEvent(new Event("check"));
      this.changed();
    };
    return (this.#checks = this.#checks.then(inspect).catch((error) => notify(refusal(error).message, true)));
  }

  /** For when the page's language has changed. The text that a built-in scenario would start is in one language. */
  async translate() {
    this.checked = null;
    if (!this.builtin) return;
    const { path, text } = await openFile(this.id).catch((error) => (refusal(error), this));
    if (this.builtin) Object.assign(this, { path, text });
  }

  /** Catches up with the disk and the other tabs, then checks the text. */
  async refresh() {
    if (!this.builtin) await this.#onDisk(() => this.#look());
    if (!this.trouble) await this.check();
  }

  async #look() {
    try {
      this.#follow(await ask("look", { path: this.path, inputs: this.#inputs }));
      this.trouble = "";
    } catch (error) {
      this.trouble = refusal(error).message;
    }
    this.changed();
  }

  /** A text without edits follows its file; one with edits is left alone. @param {Seen} seen */
  #follow(seen) {
    if (this.builtin) return;
    if (seen.text !== null && seen.text !== this.onDisk) {
      const follows = !this.hasEdits;
      this.onDisk = seen.text;
      if (follows) this.replace(seen.text);
    }
    if (seen.text === this.text) this.version = seen.version;
    this.fileState = seen.version === this.version ? "" : seen.text === null ? "gone" : "changed";
    if (seen.inputsChanged) {
      this.checked = null;
      this.#layout++;
    }
    if (!this.hasEdits) void this.#keeper.keep(this.path, null);
    this.#keeper.ensure(seen.edits);
    const others = editsOf(this.path, seen).filter(({ id, text }) => !this.#keeper.owns(id) && text !== this.text);
    this.otherEdits = others.filter(({ text }, i) => others.findIndex((other) => other.text === text) === i);
  }

  /**
   * Looks and writes go one at a time, so that an old look never undoes a save.
   * @template T @param {() => Promise<T>} work
   */
  #onDisk(work) {
    const done = this.#disk.then(work);
    this.#disk = done.catch(() => null); // its own caller hears of it
    return done;
  }

  /** Writes the file if it has the version expected. @param {string} path @param {string} version */
  write(path, version, mayHide = false) {
    return this.#onDisk(async () => {
      const text = this.text;
      const outcome = await ask("save", { path, text, version, mayHide, kind: this.kind });
      if (!outcome.written) return outcome;
      if (path !== this.id) {
        carry("sitting", this.id, path);
        carry("comparison", this.id, path);
        carry("panel", this.id, path);
        this.otherEdits = [];
      }
      Object.assign(this, { path, builtin: "", onDisk: text, version: outcome.version, checked: null, fileState: "" });
      this.#typing = null;
      this.history.noteSave();
      await this.#keep();
      void this.check();
      return outcome;
    });
  }

  /** Goes on from the file. Undo brings the edits back. @param {Replies["differ"]} disk */
  takeDisk({ onDisk, version }) {
    Object.assign(this, { onDisk, version, fileState: "" });
    this.replace(onDisk);
  }

  /** Drops this tab's edits, and tells with "discard" that the scenario must be opened again. */
  async discard() {
    await this.settled();
    await this.#onDisk(async () => {
      await this.#keeper.keep(this.path, null);
      this.dispatchEvent(new Event("discard"));
    });
  }

  /** Goes on from other edits. This tab's stay kept, and are offered in their turn. @param {Edits} edits */
  async adopt(edits) {
    await this.settled();
    await this.#onDisk(async () => {
      await this.#keep();
      this.#keeper = this.#keeperOf(edits);
      this.version = edits.version;
      this.replace(edits.text);
    });
    await this.refresh();
  }

  /** @param {Edits} edits */
  async dropOther(edits) {
    await dropEdits(edits);
    await this.refresh();
  }

  /** @param {Edits | null} edits */
  #keeperOf(edits) {
    return new Keeper(edits, () => notify(t.storageFull, true));
  }

  #keep() {
    const kept = this.#keeper.keep(this.path, this.hasEdits ? { text: this.text, version: this.version } : null);
    this.changed();
    return kept;
  }
}

/** @param {string} view @param {string} id */
export const linkTo = (view, id) => `#${view}/${encodeURIComponent(id).replaceAll("%3A", ":").replaceAll("%2F", "/")}`;
