// The first page: all that can be opened.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { linkTo } from "./draft.js";
import { deliverAll, waitingEdits } from "./keeper.js";
import { formatTime, t } from "./language.js";

export async function libraryView() {
  await deliverAll();
  const { games, lessons, files, saves, underWay, unsaved: kept } = await ask("library");
  const unsaved = [...new Set([...kept, ...waitingEdits().map(({ path }) => path)])];
  const fresh = unsaved.filter((id) => !files.some((file) => file.id === id)).map((id) => ({ id, title: id, about: "" }));
  const own = [...fresh, ...files].map((file) => card(file, unsaved.includes(file.id)));
  return h(
    "div",
    { class: "library" },
    h("h1", {}, t.welcome),
    shelf(t.yourFiles, own.length ? own : [h("p", { class: "faint empty" }, t.noFiles)], document.documentElement.dataset.folder),
    underWay.length > 0 && shelf(t.underWay, underWay.map(underWayCard)),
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

/** @param {GameUnderWay} game */
const underWayCard = ({ id, title, seed, round }) =>
  h(
    "article",
    { class: "card" },
    h("h3", {}, h("a", { href: `#game/${id}` }, title)),
    h("p", {}, `${t.seed} ${seed} · ${round ? t.round(round) : t.setUp}`),
    h("footer", {}, h("span", { class: "tag" }, t.gameUnsaved)),
  );

/** @param {SavedGame} saved */
function savedCard({ number, profile, round, time }) {
  return h(
    "article",
    { class: "card" },
    h("h3", {}, profile ? h("a", { href: `#saved/${number}` }, t.saveNumber(number)) : t.saveNumber(number)),
    h("p", {}, profile ? `${profile} · ${t.round(round)}` : t.damaged),
    h("footer", {}, h("code", {}, formatTime(time))),
  );
}
