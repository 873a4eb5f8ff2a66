// Starts one of a class's three pages. Each loads its own modules, so that a phone fetches only the student's.

import { Fragment, render } from "../lib/preact.js";
import { h } from "../ui/h.js";
import { Notices, notify } from "../ui/notices.js";
import { ignoreSecondPresses } from "../ui/presses.js";
import { Refusal } from "./calls.js";
import { view } from "./keys.js";

async function loadPage() {
  if (view === "teacher") return (await import("./teacher/page.js")).TeacherPage;
  if (view === "projector") return (await import("./projector/page.js")).ProjectorPage;
  return (await import("./student/page.js")).StudentPage;
}

ignoreSecondPresses();
// A refusal that has no place of its own on the page is still told.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(event.reason.message, true);
});
void loadPage().then((Page) =>
  render(h(Fragment, {}, h(Page, {}), h(Notices, {})), /** @type {HTMLElement} */ (document.getElementById("page"))),
);
