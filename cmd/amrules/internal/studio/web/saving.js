// Saves a scenario, and asks before anything could be lost.

import { refusal } from "./api.js";
import { h, labelled } from "./dom.js";
import { draftPaths } from "./draft.js";
import { t } from "./language.js";
import { dialog, notify } from "./messages.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft */
export async function save(draft) {
  await draft.settled();
  await (draft.version ? saveAs(draft, draft.path, draft.version) : saveNew(draft));
}

/** @param {Draft} draft */
async function saveNew(draft) {
  const name = h("input", { id: "file-name", type: "text", value: draft.path, required: true, autofocus: true });
  let [path, outcome] = ["", { written: false, version: "" }];
  async function attempt() {
    path = name.value.trim().replace(/(\.toml)?$/i, ".toml");
    if (path !== draft.path && draftPaths().includes(path)) return t.nameTaken(path);
    try {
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
const saveAs = async (draft, path, expected) => conclude(draft, path, expected, await draft.write(path, expected));

/** @param {Draft} draft @param {string} path @param {string} expected @param {Replies["save"]} outcome @returns {Promise<void>} */
async function conclude(draft, path, expected, { written, version }) {
  if (written) return notify(t.fileSaved(path));
  const answer = await dialog(
    expected ? t.conflict(path) : t.exists(path),
    [h("p", {}, t.conflictHelp)],
    [
      { id: "copy", label: t.saveCopy },
      { id: "overwrite", label: t.overwrite },
    ],
  );
  if (answer === "copy") await saveNew(draft);
  if (answer === "overwrite") await saveAs(draft, path, version);
}

/** @param {Draft} draft */
export async function discard(draft) {
  if (!(await dialog(t.discard, [h("p", {}, t.discardHelp)], [{ id: "discard", label: t.discard }], { decline: t.keep }))) return;
  draft.forget();
  if (!draft.version) history.replaceState(null, "", "#");
  location.reload();
}
