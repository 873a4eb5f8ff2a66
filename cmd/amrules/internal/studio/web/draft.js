import { ask, refusal } from "./api.js";
import { t } from "./language.js";
import { notify } from "./messages.js";

const typingPause = 300; // milliseconds
const prefix = `draft:${document.documentElement.dataset.folder}:`;

/** The paths of the files whose edits this browser keeps. */
export const draftPaths = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

/**
 * The open scenario. It tells of a change to its text with "edit", of what checking found with "check", and of a change to
 * `refused` with "refusal", which a view cancels if it shows them.
 */
export class Draft extends EventTarget {
  /** @type {Diagnostic[]} */ diagnostics = [];
  /** @type {Form | null} The last that could be made. */ form = null;
  /** @type {string | null} The text that the diagnostics are about. */ checked = null;
  /** @type {Map<string, { typed?: string, reason: string }>} What the form could not take, by the id of its control. */
  refused = new Map();
  #timer = 0;
  #checks = Promise.resolve();
  #changes = Promise.resolve();

  /** @param {Opened} opened @param {string | null} onDisk the text of that version, or null for a new file */
  constructor(opened, onDisk) {
    super();
    this.builtin = opened.builtin;
    this.original = opened.original;
    this.path = opened.path;
    this.text = opened.text;
    this.version = opened.version;
    this.onDisk = onDisk;
  }

  /** Opens a scenario, with the edits that were left unsaved. @param {string} id */
  static async open(id) {
    const kept = localStorage.getItem(prefix + id);
    if (kept) {
      const { onDisk, ...rest } = JSON.parse(kept);
      return new Draft({ ...rest, path: id, builtin: "", original: "" }, onDisk);
    }
    const opened = await ask("open", { id, taken: draftPaths() });
    return new Draft(opened, opened.builtin ? null : opened.text);
  }

  get id() {
    return this.builtin ? `builtin:${this.builtin}` : this.path;
  }

  get isUnsaved() {
    return !this.builtin && this.text !== this.onDisk;
  }

  /** @returns {Source} */
  get source() {
    return this.builtin ? { builtin: this.builtin, path: "", text: "" } : { builtin: "", path: this.path, text: this.text };
  }

  /** The address of one of the views of this scenario. @param {string} view */
  link(view) {
    return linkTo(view, this.id);
  }

  /** @param {string} text */
  edit(text) {
    this.builtin = "";
    this.text = text;
    this.dropRefusals();
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), typingPause);
  }

  /** Makes changes from the form, after any that are on their way. @param {string} id of the control @param {Change[]} changes */
  change(id, ...changes) {
    const control = document.getElementById(id);
    const typed = control instanceof HTMLInputElement ? control.value : undefined;
    /** @param {unknown} error */
    const refuse = (error) => {
      const { reason } = refusal(error);
      this.refused.set(id, { typed, reason });
      if (!this.dispatchEvent(new Event("refusal", { cancelable: true }))) return;
      this.refused.clear();
      notify(t.refused(reason), true);
    };
    const amend = async () => {
      let before, after;
      do {
        before = this.text;
        after = await ask("amend", { builtin: this.builtin, path: this.path, text: before, changes });
      } while (before !== this.text); // it was typed in meanwhile
      this.edit(after.text);
      void this.check();
    };
    return (this.#changes = this.#changes.then(amend).catch(refuse));
  }

  dropRefusals() {
    if (!this.refused.size) return;
    this.refused.clear();
    this.dispatchEvent(new Event("refusal"));
  }

  /** Waits for the form's changes to reach the text. */
  settled() {
    return this.#changes;
  }

  /** Checks the text as it stands, unless that is done. */
  check() {
    const inspect = async () => {
      const text = this.text;
      if (text === this.checked) return;
      const { diagnostics, form } = await ask("check", this.source);
      if (text !== this.text) return;
      Object.assign(this, { diagnostics, form: form ?? this.form, checked: text });
      this.dispatchEvent(new Event("check"));
    };
    return (this.#checks = this.#checks.then(inspect).catch((error) => notify(refusal(error).message, true)));
  }

  /** Writes the file if it has the version expected. @param {string} path @param {string} version */
  async write(path, version) {
    const text = this.text;
    const outcome = await ask("save", { path, text, version });
    if (outcome.written) {
      this.forget();
      Object.assign(this, { path, builtin: "", onDisk: text, version: outcome.version, checked: null });
      this.#keep();
      void this.check();
    }
    return outcome;
  }

  /** Drops the browser's copy of the edits. */
  forget() {
    localStorage.removeItem(prefix + this.path);
  }

  #keep() {
    const { text, version, onDisk } = this;
    try {
      if (this.isUnsaved) localStorage.setItem(prefix + this.path, JSON.stringify({ text, version, onDisk }));
      else this.forget();
    } catch {
      notify(t.storageFull, true);
    }
    this.dispatchEvent(new Event("edit"));
  }
}

/** @param {string} view @param {string} id */
export const linkTo = (view, id) => `#${view}/${encodeURIComponent(id).replaceAll("%3A", ":").replaceAll("%2F", "/")}`;
