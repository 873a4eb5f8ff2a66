// The first page: all that can be opened.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { draftPaths, linkTo } from "./draft.js";
import { language, t } from "./language.js";

export async function libraryView() {
  const { games, lessons, files, saves } = await ask("library");
  const unsaved = draftPaths();
  const fresh = unsaved.filter((id) => !files.some((file) => file.id === id)).map((id) => ({ id, title: id, about: "" }));
  const own = [...fresh, ...files].map((file) => card(file, unsaved.includes(file.id)));
  return h(
    "div",
    { class: "library" },
    h("h1", {}, t.welcome),
    shelf(t.yourFiles, own.length ? own : [h("p", { class: "faint empty" }, t.noFiles)], document.documentElement.dataset.folder),
    saves.length > 0 && shelf(t.savedGames, saves.map(savedCard)),
    shelf(
      t.games,
      games.map((game) => card(game)),
    ),
    shelf(
      t.lessons,
      lessons.map((lesson) => card(lesson)),
    ),
  );
}

/** @param {string} title @param {Child[]} cards */
const shelf = (title, cards, note = "") =>
  h("section", {}, h("h2", {}, title, " ", h("small", { class: "faint" }, note)), h("div", { class: "cards" }, ...cards));

/** @param {Listing} listing */
function card({ id, game, title, about, unreadable }, isUnsaved = false) {
  return h(
    "article",
    { class: "card" },
    game && h("small", { class: "game" }, game),
    h("h3", {}, h("a", { href: linkTo(unreadable ? "edit" : "play", id) }, title)),
    unreadable ? h("p", { class: "failure" }, `✕ ${t.unreadable}`) : h("p", {}, about),
    h(
      "footer",
      {},
      h("code", {}, id.replace(/^builtin:/, "")),
      isUnsaved && h("span", { class: "tag" }, t.unsaved),
      h("a", { href: linkTo("edit", id), "aria-label": `${t.edit} ${title}` }, t.edit),
    ),
  );
}

/** @param {SavedGame} saved */
function savedCard({ number, profile, round, time }) {
  const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return h(
    "article",
    { class: "card" },
    h("h3", {}, profile ? h("a", { href: `#saved/${number}` }, t.saveNumber(number)) : t.saveNumber(number)),
    h("p", {}, profile ? `${profile} · ${t.round(round)}` : t.damaged),
    h("footer", {}, h("code", {}, when)),
  );
}
