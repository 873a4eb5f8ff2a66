import { settling } from "../presses.js";

/** @typedef {(id: string, ...changes: Change[]) => Promise<void>} Amend Makes the changes that a control asks for. */

/** @param {import("../draft.js").Draft} draft @param {Form | null} form the one that the controls are drawn from @returns {Amend} */
export function amender(draft, form = draft.form) {
  return (id, ...changes) => {
    const control = document.getElementById(id);
    const typed = control instanceof HTMLInputElement ? control.value : undefined;
    const change = () => draft.change({ id, typed, layout: form?.layout }, ...changes);
    const panel = control instanceof HTMLButtonElement && control.closest(".form"); // whose rows are about to move
    return panel ? settling([panel], () => change().then(() => draft.check())) : change();
  };
}
