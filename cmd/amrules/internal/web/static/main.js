// The bar at the top, and the view that the address names: #play/builtin:name, #edit/path.toml, #saved/3, #game/ID.

import { Refusal, refusal } from "./api.js";
import { cautions } from "./cautions.js";
import { compareView } from "./compare.js";
import { button, fill, h, pause } from "./dom.js";
import { Draft } from "./draft.js";
import { editView } from "./edit/view.js";
import { handoutView } from "./handout.js";
import { language, setLanguage, t } from "./language.js";
import { libraryView } from "./library.js";
import { notify, problemBox } from "./messages.js";
import { gameView, playView, savedGameView } from "./play/view.js";
import { ignoreSecondPresses } from "./presses.js";
import { save } from "./saving.js";

const lookingPause = 2000; // milliseconds between two looks at the disk

const views = { play: playView, edit: editView, compare: compareView, print: handoutView };
const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));
const cautionBox = /** @type {HTMLElement} */ (document.getElementById("cautions"));
const main = /** @type {HTMLElement} */ (document.getElementById("view"));

/** @type {Draft | null} */
let draft = null;
let leaving = new AbortController();

function route() {
  const [view, ...id] = location.hash.slice(1).split("/");
  return { view, id: new URLSearchParams(`id=${id.join("/")}`).get("id") ?? "" };
}

/** @param {string} name @returns {name is keyof views} */
const isView = (name) => Object.hasOwn(views, name);

let drawn = "";

/** Draws the bar and the cautions, if what they show has changed. */
function drawFrame() {
  const { id, form, isUnsaved, hasEdits, fileState, trouble, otherEdits } = draft ?? {};
  const shown = JSON.stringify([language, route().view, id, form?.title, isUnsaved, hasEdits, fileState, trouble, otherEdits]);
  if (shown === drawn) return;
  drawn = shown;
  drawBar();
  fill(cautionBox, ...(draft ? cautions(draft) : []));
}

function drawBar() {
  const current = route().view;
  const open = draft;
  const title = open?.form?.title ?? "";
  document.documentElement.lang = language;
  document.title = [title, "amrules studio"].filter(Boolean).join(" · ");
  /** The address may change while it is being clicked. @param {string} id @param {() => string} address @param {string} label */
  const tab = (id, address, label) => {
    const link = h("a", { id: `tab-${id}`, href: address(), "aria-current": (current || "library") === id && "page" }, label);
    link.addEventListener("click", () => (link.href = address()));
    return link;
  };
  const tabs = open
    ? Object.keys(views)
        .filter(isView)
        .map((view) => tab(view, () => open.link(view), t[view]))
    : [];
  const state = open?.builtin ? t.builtin : `${open?.path} · ${open?.isUnsaved ? t.unsaved : t.saved}`;
  const languages = ["fr", "en"].map((code) =>
    button(code.toUpperCase(), () => speak(code), { id: `lang-${code}`, lang: code, "aria-pressed": String(code === language) }),
  );
  fill(
    bar,
    h("a", { class: "brand", href: "#", tabindex: -1 }, h("img", { src: "/web/icon.svg", alt: "" }), h("span", {}, "amrules")),
    h(
      "nav",
      {},
      tab("library", () => "#", t.library),
      ...tabs,
    ),
    h("div", { class: "document" }, open && h("strong", {}, title), open && h("span", { id: "file-state" }, state)),
    open?.isUnsaved && button(t.save, () => save(open), { id: "save", class: "accent" }),
    h("div", { class: "languages", role: "group", "aria-label": t.language }, ...languages),
  );
}

/** @param {string} code */
async function speak(code) {
  setLanguage(code);
  if (draft?.builtin) draft = null; // the text that it would start is in one language
  if (draft) draft.checked = null;
  await show();
}

/** @param {string} id */
async function openDraft(id) {
  const opened = await Draft.open(id);
  let named = opened.id; // a built-in scenario may become a file, and a file take another name
  const refresh = () => {
    if (draft !== opened) return;
    const { view } = route();
    if (isView(view) && main.ariaBusy !== "true" && opened.id !== named) history.replaceState(null, "", opened.link(view));
    named = opened.id;
    drawFrame();
  };
  for (const type of ["edit", "check", "look"]) opened.addEventListener(type, refresh);
  opened.addEventListener("discard", () => {
    if (opened.onDisk === null || opened.fileState === "gone") history.replaceState(null, "", "#");
    draft = null;
    void show();
  });
  return opened;
}

/** @param {AbortSignal} signal */
async function makeView(signal) {
  const { view, id } = route();
  const isSame = draft?.id === id;
  await draft?.settled();
  if (!isView(view)) {
    if (view === "saved" || view === "game" || !draft?.isUnsaved) draft = null;
    if (view === "game") return gameView(id, signal);
    return view === "saved" ? savedGameView(Number(id), signal) : libraryView();
  }
  const open = draft && isSame ? draft : await openDraft(id);
  await open.refresh();
  if (signal.aborted) return null;
  draft = open;
  history.replaceState(null, "", open.link(view));
  return views[view](open, signal);
}

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  main.ariaBusy = "true";
  const view = await makeView(signal).catch((error) => problemBox(refusal(error), h("a", { href: "#" }, t.library)));
  if (signal.aborted) return;
  drawn = ""; // the scenario may have been opened anew
  drawFrame();
  fill(main, view);
  main.ariaBusy = "false";
  main.scrollTo(0, 0);
}

/** A file may be changed in another program, or saved in another tab, while this one stays in sight. */
async function watchDisk() {
  for (;;) {
    await pause(lookingPause);
    await draft?.refresh();
  }
}

ignoreSecondPresses();
addEventListener("focus", () => draft?.refresh());
addEventListener("hashchange", () => show().then(() => main.focus()));
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !draft) return;
  event.preventDefault();
  document.activeElement?.dispatchEvent(new Event("blur")); // a field of the form gives up what it holds
  if (!document.querySelector("dialog")) void save(draft);
});
// A refusal that no view has a place for is still told.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify([event.reason.message, event.reason.diagnostics?.[0]?.message].join(" "), true);
});
void show();
void watchDisk();
