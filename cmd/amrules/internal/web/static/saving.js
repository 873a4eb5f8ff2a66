// Saves a scenario, and asks before anything could be lost.

import { ask, refusal } from "./api.js";
import { h, labelled } from "./dom.js";
import { waitingEdits } from "./keeper.js";
import { t } from "./language.js";
import { dialog, notify } from "./messages.js";

/** @typedef {import("./draft.js").Draft} Draft */

let isSaving = false;

/** @param {Draft} draft */
export async function save(draft) {
  if (isSaving) return; // a second save would take the first for somebody else's change
  isSaving = true;
  try {
    await draft.settled();
    await (draft.version ? saveAs(draft, draft.path, draft.version) : saveNew(draft));
  } finally {
    isSaving = false;
  }
}

/** @param {string} path */
async function hasEdits(path) {
  const { edits } = await ask("look", { path });
  return edits.length > 0 || waitingEdits().some((waiting) => waiting.path === path);
}

/** @param {Draft} draft */
async function saveNew(draft) {
  const name = h("input", { id: "file-name", type: "text", value: draft.path, required: true, autofocus: true });
  let [path, outcome] = ["", { written: false, version: "" }];
  async function attempt() {
    path = name.value.trim().replace(/(\.toml)?$/i, ".toml");
    try {
      if (path !== draft.path && (await hasEdits(path))) return t.nameTaken(path);
      outcome = await draft.write(path, "");
      return "";
    } catch (error) {
      return refusal(error).message;
    }
  }
  if (await dialog(t.save, [labelled(t.fileName, name)], [{ id: "save", label: t.save }], { attempt }))
    await conclude(draft, path, "", outcome);
}

/** @param {Draft} draft @param {string} path @param {string} expected the version of the file; "" if there should be none */
const saveAs = async (draft, path, expected, mayHide = false) =>
  conclude(draft, path, expected, await draft.write(path, expected, mayHide));

/** @param {Draft} draft @param {string} path @param {string} expected @param {Replies["save"]} outcome @returns {Promise<void>} */
async function conclude(draft, path, expected, { written, version, hides }) {
  if (written) return notify(t.fileSaved(path));
  const question = hides
    ? { title: t.hidesBuiltin(hides), help: t.hidesHelp(hides), insist: t.keepName }
    : { title: expected ? t.conflict(path) : t.exists(path), help: version ? t.conflictHelp : t.fileGone(path), insist: t.overwrite };
  const answer = await dialog(
    question.title,
    [h("p", {}, question.help)],
    [
      { id: "copy", label: t.saveCopy },
      { id: "overwrite", label: question.insist },
    ],
  );
  if (answer === "copy") await saveNew(draft);
  if (answer === "overwrite") await saveAs(draft, path, version, true);
}

/** @param {Draft} draft */
export async function discard(draft) {
  if (!(await dialog(t.discard, [h("p", {}, t.discardHelp)], [{ id: "discard", label: t.discard }], { decline: t.keep }))) return;
  await draft.discard();
}
