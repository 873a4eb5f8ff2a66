// The first page: all that can be opened.

import { ask } from "./api.js";
import { linkTo } from "./draft/draft.js";
import { deliverAll, waitingEdits } from "./draft/keeper.js";
import { formatTime, t } from "./language.js";
import { folder } from "./memory.js";
import { h } from "./ui/h.js";

export async function loadLibrary() {
  await deliverAll();
  const library = await ask("library");
  const unsaved = [...new Set([...library.unsaved, ...waitingEdits().map(({ path }) => path)])];
  return h(LibraryView, { ...library, unsaved });
}

/** @param {Library} props */
function LibraryView({ games, lessons, files, saves, underWay, unsaved }) {
  const fresh = unsaved
    .filter((id) => !files.some((file) => file.id === id))
    .map((id) => ({ id, title: id, about: "" }));
  const own = [...fresh, ...files];
  const cards = (/** @type {Listing[]} */ listings) =>
    listings.map((listing) => h(ScenarioCard, { key: listing.id, listing, isUnsaved: unsaved.includes(listing.id) }));
  const underWayCards = underWay.map((game) => h(UnderWayCard, { key: game.id, game }));
  const savedCards = saves.map((saved) => h(SavedCard, { key: saved.number, saved }));
  return h(
    "div",
    { class: "library" },
    h("h1", {}, t.welcome),
    h(
      Shelf,
      { title: t.yourFiles, note: folder },
      own.length ? cards(own) : h("p", { class: "faint empty" }, t.noFiles),
    ),
    underWay.length > 0 && h(Shelf, { title: t.underWay }, underWayCards),
    saves.length > 0 && h(Shelf, { title: t.savedGames }, savedCards),
    h(Shelf, { title: t.games }, cards(games)),
    h(Shelf, { title: t.lessons }, cards(lessons)),
  );
}

/** @param {{ title: string, note?: string, children?: Child }} props */
function Shelf({ title, note, children }) {
  return h(
    "section",
    {},
    h("h2", {}, title, " ", h("small", { class: "faint" }, note)),
    h("div", { class: "cards" }, children),
  );
}

/** @param {{ listing: Listing, isUnsaved: boolean }} props */
function ScenarioCard({ listing: { id, game, title, about, unreadable }, isUnsaved }) {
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

/** @param {{ game: GameUnderWay }} props */
function UnderWayCard({ game: { id, title, seed, round } }) {
  return h(
    "article",
    { class: "card" },
    h("h3", {}, h("a", { href: `#game/${id}` }, title)),
    h("p", {}, `${t.seed} ${seed} · ${round ? t.round(round) : t.setUp}`),
    h("footer", {}, h("span", { class: "tag" }, t.gameUnsaved)),
  );
}

/** @param {{ saved: SavedGame }} props */
function SavedCard({ saved: { number, profile, round, time } }) {
  return h(
    "article",
    { class: "card" },
    h("h3", {}, profile ? h("a", { href: `#saved/${number}` }, t.saveNumber(number)) : t.saveNumber(number)),
    h("p", {}, profile ? `${profile} · ${t.round(round)}` : t.damaged),
    h("footer", {}, h("code", {}, formatTime(time))),
  );
}
