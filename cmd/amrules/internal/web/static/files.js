// Renames, copies and deletes the files of the folder, and asks before anything could break.

import { ask, refusal } from "./api.js";
import { deliverAll } from "./draft/keeper.js";
import { t } from "./language.js";
import { carry, forget } from "./memory.js";
import { Labelled } from "./ui/controls.js";
import { dialog } from "./ui/dialog.js";
import { h } from "./ui/h.js";
import { notify } from "./ui/notices.js";

/**
 * @typedef {object} Host The page around the list of files.
 * @property {(path: string) => Promise<void>} close Lets go of a file if it is the open one. Its edits stay kept.
 * @property {() => Promise<void>} show Lists the files again.
 */

/** @typedef {{ path: string, title: string, isUnsaved: boolean }} Subject */

/** Gives a dialog the reason why some work is refused, or "" once it is done. @param {() => Promise<unknown>} work */
const reasonAgainst = (work) =>
  work().then(
    () => "",
    (error) => refusal(error).message,
  );

/** @param {Host} host @param {string} path */
async function release(host, path) {
  await host.close(path);
  await deliverAll(); // so that all its edits follow it
}

/** @param {Naming} naming @param {boolean} hasTitle */
function namingFields({ name, title }, hasTitle) {
  const field = /** @type {const} */ ({ type: "text", autocomplete: "off", autofocus: true });
  return [
    hasTitle && h(Labelled, { label: t.title }, h("input", { ...field, name: "title", defaultValue: title })),
    h(Labelled, { label: t.nameOfFile }, h("input", { ...field, name: "name", defaultValue: name, required: true })),
  ];
}

/** @param {string[]} users @param {string} warning */
const usersWarning = (users, warning) =>
  users.length > 0 &&
  h(
    "div",
    { class: "caution" },
    h("p", {}, `△ ${warning}`),
    h(
      "ul",
      {},
      users.map((user) => h("li", { key: user }, h("code", {}, user))),
    ),
  );

/** @param {Host} host @param {Subject} subject */
export async function rename(host, { path, title }) {
  const { own, hasTitle, users } = await ask("file/about", { path });
  /** @type {Replies["file/rename"]} */
  let renamed = { path };
  /** @param {FormData} fields */
  const attempt = (fields) =>
    reasonAgainst(async () => {
      for (const file of [path, ...users]) await release(host, file);
      renamed = await ask("file/rename", { ...Object.fromEntries(fields), path, users });
    });
  const { answer } = await dialog(
    { title: t.renaming(title), answers: [{ id: "rename", label: t.rename }], attempt },
    namingFields(own, hasTitle),
    usersWarning(users, t.renameFollows(users.length)),
  );
  if (!answer) return;
  for (const kind of /** @type {const} */ (["sitting", "comparison", "panel"])) carry(kind, path, renamed.path);
  for (const file of [path, renamed.path, ...users]) forget("edits", file); // the studio has them, brought up to date
  if (renamed.broken?.length) notify(t.stillOldName(renamed.broken.join(", ")), true);
  await host.show();
}

/** @param {Host} host @param {Subject} subject */
export async function copy(host, { path, title, isUnsaved }) {
  const about = await ask("file/about", { path });
  /** @param {FormData} fields */
  const attempt = (fields) => reasonAgainst(() => ask("file/copy", { ...Object.fromEntries(fields), path }));
  const { answer } = await dialog(
    { title: t.copying(title), answers: [{ id: "copy", label: t.copyFile }], attempt },
    namingFields(about.copy, about.hasTitle),
    isUnsaved && h("p", { class: "caution" }, `△ ${t.copyLacksEdits}`),
  );
  if (answer) await host.show();
}

/** @param {Host} host @param {Subject} subject */
export async function remove(host, { path, title }) {
  const { users } = await ask("file/about", { path });
  const attempt = () =>
    reasonAgainst(async () => {
      await release(host, path);
      await ask("file/delete", { path, users });
    });
  const { answer } = await dialog(
    { title: t.deleting(title), answers: [{ id: "delete", label: t.deleteFile }], attempt },
    h("p", {}, t.deleteHelp(path)),
    usersWarning(users, t.deleteBreaks(users.length)),
  );
  if (!answer) return;
  forget("edits", path);
  notify(t.fileDeleted(path));
  await host.show();
}

/** @param {Host} host @param {DeletedFile} file */
export async function restore(host, { id, path }) {
  await ask("file/restore", { id });
  forget("edits", path);
  notify(t.fileRestored(path));
  await host.show();
}
