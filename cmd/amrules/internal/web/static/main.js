// Starts the studio's page, and listens for what concerns all of its views.

import { Refusal } from "./api.js";
import { App } from "./app.js";
import { save } from "./draft/saving.js";
import { Router } from "./router.js";
import { h } from "./ui/h.js";
import { notify } from "./ui/notices.js";
import { ignoreSecondPresses } from "./ui/presses.js";
import { pause } from "./ui/time.js";
import { render } from "./lib/preact.js";

const lookingPause = 2000; // milliseconds between two looks at the disk

const router = new Router();

/** A file may be changed in another program, or saved in another tab, while this one stays in sight. */
async function watchDisk() {
  for (;;) {
    await pause(lookingPause);
    await router.draft?.refresh();
  }
}

ignoreSecondPresses();
addEventListener("focus", () => router.draft?.refresh());
addEventListener("hashchange", () => router.show({ takesFocus: true }));
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !router.draft) return;
  event.preventDefault();
  document.activeElement?.dispatchEvent(new Event("blur")); // a field of the form gives up what it holds
  if (!document.querySelector("dialog")) void save(router.draft);
});
// A refusal that no view has a place for is still told.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify([event.reason.message, event.reason.diagnostics?.[0]?.message].join(" "), true);
});
render(h(App, { router }), /** @type {HTMLElement} */ (document.getElementById("page")));
void router.show();
void watchDisk();
