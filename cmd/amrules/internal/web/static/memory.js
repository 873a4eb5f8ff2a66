// What one tab remembers across reloads. The id is that of a scenario, or "" for what concerns none.

export const folder = document.documentElement.dataset.folder ?? "";

/** @param {keyof Memories} kind @param {string} id */
const keyOf = (kind, id) => `${kind}:${folder}:${id}`;

/** @template {keyof Memories} K @param {K} kind @param {string} id @returns {Memories[K] | undefined} */
export function recall(kind, id) {
  const stored = sessionStorage.getItem(keyOf(kind, id));
  return stored === null ? undefined : JSON.parse(stored);
}

/** @template {keyof Memories} K @param {K} kind @param {string} id @param {Memories[K]} value */
export function remember(kind, id, value) {
  try {
    sessionStorage.setItem(keyOf(kind, id), JSON.stringify(value));
  } catch {
    sessionStorage.removeItem(keyOf(kind, id)); // it is full, and the earlier value would pass for the latest
  }
}

/** @param {keyof Memories} kind @param {string} id */
export const forget = (kind, id) => sessionStorage.removeItem(keyOf(kind, id));

/**
 * Has a memory follow a scenario that takes another name.
 * @param {keyof Memories} kind @param {string} from @param {string} to
 */
export function carry(kind, from, to) {
  const value = recall(kind, from);
  if (value) remember(kind, to, value);
}
