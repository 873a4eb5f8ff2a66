// The state of the board editor: the list that is shown, the row that is selected, and the changes on their way.

import { ask, refusal } from "../api.js";
import { language } from "../language.js";
import { Model } from "../ui/model.js";

/** @import { Draft } from "../draft/draft.js" */

/** @type {WeakMap<Draft, BoardEditor>} */
const editors = new WeakMap();

/** A draft keeps its editor, so that the selection outlasts a visit to another panel. @param {Draft} draft */
export function editorOf(draft) {
  const editor = editors.get(draft) ?? new BoardEditor(draft);
  editors.set(draft, editor);
  return editor;
}

/** Names the control of a value. @param {ListChange} change */
export const controlOf = ({ row, key, language = "" }) => `${row} ${key} ${language}`;

/** The row to select once a change is made, if it is not the same. @param {ListChange} change */
function selectionAfter({ do: verb, row = 0, to }) {
  return /** @type {Record<string, number | undefined>} */ ({ add: row, duplicate: row + 1, move: to, remove: -1 })[
    verb
  ];
}

export class BoardEditor extends Model {
  /** @type {DrawnList | null} The last that could be made. */ view = null;
  /** Why the view is not that of the text, if it is not. */ trouble = "";
  /** Why the last change was refused, unless a control says so itself. */ refusal = "";
  selected = -1;
  isTable = false;
  /** Whether the selected row is new, and its first field has yet to take the focus. */ wantsFocus = false;
  /** @type {Map<string, Entry>} What was typed, by control, until the view has it. */ entries = new Map();

  #list = "";
  #asked = "";
  /** That of the draft, once the text that was asked about has been checked. */ #stamp = "";
  #text;
  /** Counts the times that rows may have moved. */ #layout = 0;
  /** @type {ListChange | null} The change that Go is working on. */ #running = null;
  /** @type {ListChange | null} One that has moved rows, and that the view does not show yet. */ #made = null;

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.draft = draft;
    this.#text = draft.text;
    draft.addEventListener("change", () => this.#follow());
  }

  /** Whether the rows that are shown may no longer be in their places. */
  get isBehind() {
    return this.view?.layout !== this.#layout;
  }

  #follow() {
    if (this.draft.text === this.#text) return;
    const own = this.#running;
    [this.#text, this.#running] = [this.draft.text, null];
    if (own?.do !== "set") {
      this.#layout++;
      this.#made = own;
      this.entries.clear();
    }
    this.refusal = "";
    if (own) void this.load(); // a text that is being typed waits to be checked
  }

  /** Brings the view up to date with the text, the files that it reads, and the language. */
  async load() {
    const { path, text, checked, stamp } = this.draft;
    const [list, layout] = [this.#list, this.#layout];
    const asked = JSON.stringify([path, text, list, layout, language]);
    const filesHaveChanged = checked === text && this.#stamp !== "" && this.#stamp !== stamp;
    this.#stamp = checked === text ? stamp : "";
    if (asked === this.#asked && !filesHaveChanged) return;
    this.#asked = asked;
    const reply = await ask("cells/view", { path, text, list }).catch(refusal);
    if (asked !== this.#asked) return;
    if (reply instanceof Error) {
      this.trouble = reply.reason;
      if (!reply.diagnostics) this.#asked = ""; // it is no fault of the text, so the next try may work
    } else {
      this.#show({ ...reply, text, layout });
    }
    this.changed();
  }

  /** @param {DrawnList} view */
  #show(view) {
    [this.view, this.trouble] = [view, ""];
    if (view.text === this.draft.text && this.#made) {
      this.selected = selectionAfter(this.#made) ?? this.selected;
      this.wantsFocus = ["add", "duplicate"].includes(this.#made.do);
      this.#made = null;
    }
    if (this.selected >= (view.rows?.length ?? 0)) this.selected = -1;
  }

  /** @param {number} row */
  select(row) {
    if (row === this.selected) return;
    Object.assign(this, { selected: row, refusal: "" });
    this.changed();
  }

  /** @param {string} list */
  async open(list, row = -1) {
    if (list !== this.view?.list) {
      this.#list = list;
      this.#layout++;
      this.entries.clear();
      await this.load();
    }
    this.select(row);
  }

  /** @param {boolean} isTable */
  showTable(isTable) {
    this.isTable = isTable;
    this.changed();
  }

  /**
   * Gives a field a value. If that is refused, its control says why.
   * @param {DrawnList} view @param {ListChange} change
   */
  async set(view, change) {
    const [control, entry] = [controlOf(change), { value: change.typed, isWaiting: true, refusal: "" }];
    this.entries.set(control, entry);
    this.changed();
    const reason = await this.attempt(view, change);
    if (!reason) await this.#loaded();
    Object.assign(entry, { isWaiting: false, refusal: reason });
    const isShown = this.entries.get(control) === entry;
    if (isShown && !reason) this.entries.delete(control);
    if (!isShown && reason && !this.entries.has(control)) this.refusal = reason;
    this.changed();
  }

  /** @param {string} control */
  dropEntry(control) {
    if (this.entries.delete(control)) this.changed();
  }

  /** Makes any other change. @param {DrawnList} view @param {ListChange} change */
  async change(view, change) {
    this.refuse(await this.attempt(view, change));
  }

  /** @param {string} reason */
  refuse(reason) {
    this.refusal = reason;
    this.changed();
  }

  /**
   * Makes a change that was asked for in some view. It gives the reason if that is refused, and else "".
   * @param {DrawnList} view @param {ListChange} change @param {"cells/change" | "cells/file"} operation
   */
  async attempt(view, change, operation = "cells/change") {
    const start = () => {
      this.#running = change;
      // Go refuses a change to other rows than those that were seen. But values may follow one another faster than
      // the view does, and they leave every row in its place.
      const onlyValuesDiffer = view.layout === this.#layout && view.text !== this.draft.text;
      return { ...change, stamp: onlyValuesDiffer ? "" : view.stamp };
    };
    // The draft reads the request when its turn comes.
    const request = {
      list: view.list,
      get change() {
        return start();
      },
    };
    const failure = await this.draft.rewrite(operation, request).catch(refusal);
    const wasOvertaken = failure && this.#running !== change; // by a text that was typed meanwhile
    if (this.#running === change) this.#running = null;
    if (wasOvertaken) {
      this.#layout++;
      this.#made = null;
    }
    void this.load();
    return failure?.reason ?? "";
  }

  /** Waits for the view that has been asked for. */
  async #loaded() {
    while (this.view?.text !== this.draft.text && !this.trouble)
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
  }
}
