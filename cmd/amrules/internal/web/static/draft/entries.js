/**
 * What the controls of the form hold that the form itself does not: values on their way to the text, values in a text
 * that is not checked yet, and values that the scenario has refused.
 */
export class Entries {
  /** @type {Map<string, Entry>} By the id of a control. */
  #entries = new Map();

  /** @param {string} id */
  valueIn(id) {
    return this.#entries.get(id)?.value;
  }

  /** Why a control's value is refused, or "" if it is not. @param {string} id */
  refusalOf(id) {
    return this.#entries.get(id)?.refusal ?? "";
  }

  /** The caller completes the entry once the change is made or refused. @param {Control} control @returns {Entry} */
  add({ id, typed, chosen }) {
    const entry = { value: typed ?? chosen, isWaiting: true, refusal: this.refusalOf(id) };
    this.#entries.set(id, entry);
    return entry;
  }

  /** For when the text changes. A refused value may have gone in with another, so it stays until the form can tell. */
  withdrawRefusals() {
    for (const entry of this.#entries.values()) entry.refusal = "";
  }

  dropRefused() {
    this.#drop(({ refusal }) => refusal !== "");
  }

  /** For when the form has caught up with the text. Tells whether there were any. */
  dropAccepted() {
    return this.#drop(({ refusal }) => refusal === "");
  }

  /** @param {(entry: Entry) => boolean} isDropped */
  #drop(isDropped) {
    const dropped = [...this.#entries].filter(([, entry]) => !entry.isWaiting && isDropped(entry));
    for (const [id] of dropped) this.#entries.delete(id);
    return dropped.length > 0;
  }
}
