// The handout of the open scenario, which follows its text and its files.

import { ask, refusal } from "../api.js";
import { t } from "../language.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { useModel } from "../ui/hooks.js";
import { Model } from "../ui/model.js";
import { ProblemBox } from "../ui/problem.js";
import { painted } from "../ui/time.js";
import { useState } from "../lib/preact.js";
import { Sheet } from "./sheet.js";

/** @import { Draft } from "../draft/draft.js" */

class Printout extends Model {
  /** @type {Handout | null} */ handout = null;
  /** @type {Problem | null} */ problem = null;
  #stamp = "";
  #queue = Promise.resolve();

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.draft = draft;
  }

  /** Fetches the handout again, if the scenario has changed. */
  follow() {
    this.#queue = this.#queue.then(() => this.#fetch());
    return this.#queue;
  }

  async #fetch() {
    if (this.handout && this.#stamp === this.draft.stamp) return;
    this.#stamp = this.draft.stamp;
    try {
      this.handout = await ask("handout", this.draft.source);
      this.problem = null;
    } catch (error) {
      this.handout = null;
      this.problem = refusal(error);
    }
    this.changed();
  }
}

/** @param {Draft} draft @param {AbortSignal} signal */
export async function loadPrint(draft, signal) {
  const printout = new Printout(draft);
  draft.addEventListener("check", () => printout.follow(), { signal });
  await printout.follow();
  return h(PrintView, { printout });
}

/** @param {{ printout: Printout }} props */
function PrintView({ printout }) {
  useModel(printout);
  const { handout, problem } = printout;
  const [isWhole, setWhole] = useState(false);

  async function printCurrent() {
    await printout.draft.refresh();
    await printout.follow();
    await painted();
    if (printout.handout) print();
  }

  return h(
    "div",
    { class: "handout" },
    h(
      "div",
      { class: "row end" },
      h(
        "label",
        {},
        h("input", { id: "whole", type: "checkbox", checked: isWhole, onChange: () => setWhole(!isWhole) }),
        " ",
        t.allRules,
      ),
      h(Button, { class: "primary", onPress: printCurrent }, t.printNow),
    ),
    handout && h(Sheet, { handout, isWhole }),
    problem && h(ProblemBox, { problem }),
  );
}
