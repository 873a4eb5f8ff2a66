// One match on the screen: its board and controls and, beside them, the standings, the chart and the story.

import { legendFor, noPicks, painterFor } from "../board/board.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { problemBox } from "../messages.js";
import { settling } from "../presses.js";
import { chart } from "./chart.js";
import { controls } from "./controls.js";
import { Playback } from "./playback.js";
import { endingBox, handOverScreen, pastBox, placingBox, questionBox, solutionBox } from "./prompts.js";
import { standings } from "./standings.js";
import { story } from "./story.js";

export class Stage {
  /** @type {{ label: string, put(cell: Cell): void } | null} The marker that a click on a cell places. */
  placing = null;
  /** @type {unknown[]} What the prompt was made from. */
  #prompted = [];
  #picks = noPicks;
  #prompt = h("div", { class: "prompts" });
  #cover = h("div");
  #isActing = false;

  /** @param {import("./match.js").Match} match @param {About} game @param {AbortSignal} signal @param {() => void} onDraw */
  constructor(match, game, signal, onDraw) {
    this.match = match;
    this.game = game;
    this.playback = new Playback(match, () => {
      if (signal.aborted) return;
      this.draw();
      onDraw();
    });
    const board = h("section", { class: `board ${game.shape}`, "aria-label": t.board });
    this.painter = painterFor(game, () => board.clientWidth / board.clientHeight || 1);
    this.controls = controls(this.playback, signal);
    this.standings = standings(game);
    this.chart = chart(game, match.scenes[0]);
    this.story = story(this.playback);
    board.append(this.painter.element);
    this.table = h(
      "div",
      { class: game.people.length ? "table seated" : "table" },
      h("div", { class: "main" }, board, legendFor(game), this.controls.element),
      h("aside", {}, this.#prompt, this.standings.element, this.chart?.element, this.story.element),
    );
    this.painter.centre?.append(this.#prompt);
    this.element = h("div", { class: "stage" }, this.table, this.#cover);
    const resizes = new ResizeObserver(() => this.painter.paint(this.scene, this.#picks));
    resizes.observe(board);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.playback.stop();
    });
  }

  get scene() {
    return this.match.scenes[Math.min(this.playback.at, this.match.last)];
  }

  draw() {
    const { match, playback, scene } = this;
    const from = [playback.isAtEnd && match.state, playback.isRunning, this.placing, this.game.solution && scene, playback.at < match.last];
    if (from.some((part, i) => part !== this.#prompted[i])) {
      this.#prompted = from;
      this.#drawPrompt();
    }
    this.painter.paint(scene, this.#picks);
    this.controls.draw();
    this.standings.draw(scene, match.state.viewer);
    this.chart?.draw(match.scenes, playback.at);
    this.story.draw();
  }

  #drawPrompt() {
    const { match, playback, scene, placing } = this;
    const { question, handOver, ending, failure } = playback.isAtEnd ? match.state : /** @type {Partial<Update>} */ ({});
    const solution = match.game?.solution;
    const isPast = this.game.people.length > 0 && !solution && !playback.isRunning && playback.at < match.last;
    fill(
      this.#prompt,
      placing && placingBox(placing.label),
      solution &&
        solutionBox(
          solution,
          match.scenes
            .slice(0, playback.at + 1)
            .flatMap(({ lines }) => lines)
            .filter(({ kind }) => kind === "decision").length,
        ),
      question && questionBox(question, scene, (id) => this.#answer(id)),
      ending && endingBox(ending, scene),
      failure && problemBox(failure),
      isPast &&
        pastBox(
          () => playback.goTo(Infinity),
          () => this.#rewind(),
        ),
    );
    fill(this.#cover, handOver ? handOverScreen(scene.players[handOver - 1], () => this.#reveal()) : null);
    this.table.hidden = Boolean(handOver);
    this.#picks = placing
      ? { ...noPicks, cells: new Map(scene.cells.map((cell, i) => [i, () => placing.put(cell)])) }
      : this.#picksOf(question);
    this.focusSuggestion();
  }

  /** Has Enter give the suggested answer, unless the user is busy elsewhere. */
  focusSuggestion() {
    const suggested = this.element.querySelector(".suggested");
    if (suggested instanceof HTMLElement && document.activeElement?.matches("body, main, #take-seat, #new-game"))
      suggested.focus({ preventScroll: true });
  }

  /** @param {Question | undefined} question @returns {Picks} */
  #picksOf(question) {
    /** @param {"cell" | "link"} kind @returns {Map<number, () => void>} */
    const on = (kind) =>
      new Map(question?.options.flatMap((option) => (option[kind] === undefined ? [] : [[option[kind], () => this.#answer(option.id)]])));
    return question ? { cells: on("cell"), links: on("link") } : noPicks;
  }

  /** Does what a person asks, unless the last thing is not done: it was asked of another screen. @param {() => Promise<unknown>} request @param {() => unknown} show */
  async #act(request, show) {
    if (this.#isActing) return;
    this.#isActing = true;
    await settling([this.#prompt, this.#cover, this.painter.element], request).finally(() => (this.#isActing = false));
    await show();
  }

  /** @param {string} id */
  #answer(id) {
    return this.#act(
      () => this.match.answer(id),
      () => this.playback.run(),
    );
  }

  #reveal() {
    return this.#act(
      () => this.match.reveal(),
      () => this.playback.goTo(Infinity),
    );
  }

  #rewind() {
    const { match, playback } = this;
    return this.#act(
      () => match.rewind(playback.at),
      () => (match.last > playback.at ? playback.run() : playback.goTo(playback.at)),
    );
  }
}
