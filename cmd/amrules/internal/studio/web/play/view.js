// Starts games, and finds the last one again after a reload or a visit to another view.

import { ask, drawSeed, refusal } from "../api.js";
import { seatBadge } from "../board/colours.js";
import { button, fill, h, labelled, pause } from "../dom.js";
import { paramControl } from "../edit/form.js";
import { t } from "../language.js";
import { dialog, notify, problemBox } from "../messages.js";
import { Match } from "./match.js";
import { Playback, speeds } from "./playback.js";
import { Stage } from "./stage.js";

/** @typedef {import("../draft.js").Draft} Draft */
/** @typedef {{ id: string, text: string, seed: string, seats: number[], at: number, savedAt: number, hasAnswers: boolean }} Sitting */

/** @param {Draft} draft @param {AbortSignal} signal */
export const playView = (draft, signal) => new Room(draft, 0, signal).enter();

/** @param {number} number @param {AbortSignal} signal */
export const savedGameView = (number, signal) => new Room(null, number, signal).enter();

class Room {
  /** @type {Stage | null} */ stage = null;
  /** @type {Marker | null} */ marker = null;
  toolbar = h("header", { class: "toolbar row" });
  floor = h("div", { class: "floor" });
  #clearing = new AbortController();

  /** @param {Draft | null} draft @param {number} saveNumber @param {AbortSignal} signal */
  constructor(draft, saveNumber, signal) {
    this.draft = draft;
    this.saveNumber = saveNumber;
    this.signal = signal;
    /** @type {Sitting | null} */
    const kept = JSON.parse(sessionStorage.getItem(this.key) ?? "null");
    /** @type {Sitting} */
    this.sitting = kept ?? { id: "", text: "", seed: drawSeed(), seats: [], at: 0, savedAt: 0, hasAnswers: false };
    signal.addEventListener("abort", () => this.#clearing.abort());
    // Here a scenario only changes by its markers and their like, so the game follows at once.
    let text = draft?.text;
    const follow = () => {
      if (text === draft?.text) return this.drawToolbar();
      text = draft?.text;
      return this.start();
    };
    draft?.addEventListener("check", follow, { signal });
    draft?.addEventListener("refusal", () => this.drawToolbar(), { signal }); // a list goes back to the value in force
  }

  get key() {
    return `sitting:${this.draft?.id ?? this.saveNumber}`;
  }

  get isOutdated() {
    return this.draft !== null && this.sitting.text !== this.draft.source.text;
  }

  /** Whether a new game would lose one that is under way, and not saved. */
  get isAtStake() {
    const { stage, sitting } = this;
    if (!stage || (stage.match.state.ending && stage.playback.isAtEnd)) return false;
    return sitting.hasAnswers || stage.playback.at > sitting.savedAt;
  }

  async enter() {
    const { id, at, hasAnswers } = this.sitting;
    const update = id && (hasAnswers || !this.isOutdated) && (await ask("match/next", { id }).catch((error) => void refusal(error)));
    if (update) await this.seat(update, at);
    else void this.start();
    return h("div", { class: "play" }, this.toolbar, this.floor);
  }

  async start(solve = false) {
    const { draft, sitting } = this;
    const request = { ...draft?.source, number: this.saveNumber, seed: sitting.seed, seats: sitting.seats, replaces: sitting.id, solve };
    this.floor.ariaBusy = "true";
    if (!this.stage) fill(this.floor, h("p", { class: "faint empty" }, t.loading));
    try {
      const update = await ask(draft ? "match/start" : "match/resume", request);
      Object.assign(sitting, { text: request.text ?? "", savedAt: 0, hasAnswers: false });
      await this.seat(update, 0);
      this.floor.ariaBusy = "false";
      // People are brought to their first question at once; a solution is shown from its start.
      if (solve) await pause(speeds[Playback.speed][0]);
      if (this.stage?.match.id === update.id && this.stage.game.people.length && this.stage.playback.at === 0)
        void this.stage.playback.run();
    } catch (error) {
      if (solve) throw error; // the puzzle stays on the table
      this.fail(refusal(error));
    } finally {
      this.floor.ariaBusy = "false";
    }
  }

  /** @param {Problem} problem */
  fail(problem) {
    this.#clearing.abort();
    this.stage = null;
    fill(this.floor, problemBox(problem, this.draft && h("a", { class: "button", href: this.draft.link("edit") }, t.mend)));
    this.drawToolbar();
  }

  /** @param {Update} update @param {number} at */
  async seat(update, at) {
    const match = new Match(update);
    await match.reach(at);
    if (this.signal.aborted) return;
    if (!match.game) return this.fail(match.state.failure ?? { message: t.unreachable });
    this.#clearing.abort();
    this.#clearing = new AbortController();
    const stage = new Stage(match, match.game, this.#clearing.signal, () => this.remember(stage));
    stage.hasAnswers = this.sitting.hasAnswers;
    [this.stage, this.marker] = [stage, null];
    await stage.playback.goTo(at);
    fill(this.floor, stage.element);
    this.drawToolbar();
  }

  /** @param {Stage} stage */
  remember({ match, playback, hasAnswers }) {
    Object.assign(this.sitting, { id: match.id, at: playback.at, hasAnswers });
    try {
      sessionStorage.setItem(this.key, JSON.stringify(this.sitting));
    } catch {
      sessionStorage.clear(); // it is full of earlier games
    }
  }

  drawToolbar() {
    const { draft, stage } = this;
    const isPuzzle = Boolean(draft?.form?.solvable);
    const choices = draft?.form?.markers.length ? draft.form.params.filter(({ type, used }) => type === "choice" && used) : [];
    fill(
      this.toolbar,
      draft
        ? button(t.newGame, () => this.setUp(), { id: "new-game" })
        : h("strong", {}, `${stage?.game.title ?? ""} · ${t.saveNumber(this.saveNumber)}`),
      draft &&
        stage?.game.playable &&
        (isPuzzle
          ? button(t.playMyself, () => this.restart([1]), { id: "take-seat" })
          : button(t.takeSeat, () => this.setUp(true), { id: "take-seat" })),
      isPuzzle && stage && button(t.solve, () => this.start(true), { id: "solve", class: "primary" }),
      !draft && button(t.backToSave, () => this.backToSave(), { id: "back-to-save" }),
      ...(draft?.form?.markers ?? []).map((marker, i) =>
        button(t.place(marker.label), () => this.place(marker, `marker-${i}`), {
          id: `marker-${i}`,
          "aria-pressed": String(marker === this.marker),
        }),
      ),
      ...choices.map((field) => draft && labelled(field.label, paramControl(draft, field))),
      h("span", { class: "grow", role: "status" }, stage && this.isOutdated && t.outdated),
      stage && h("span", { class: "faint", id: "seed-shown" }, `${t.seed} ${stage.game.seed}`),
      stage && button(t.saveGame, () => this.save(stage), { id: "save-game" }),
    );
  }

  /** Begins to place a marker, or gives that up. @param {Marker} marker @param {string} id of its button */
  place(marker, id) {
    if (!this.stage) return;
    /** @param {Cell} cell */
    const put = ({ x, y }) => {
      this.place(marker, id);
      document.getElementById(id)?.focus(); // the cell is about to be replaced
      void this.draft?.change(id, { of: "param", name: marker.x, value: String(x) }, { of: "param", name: marker.y, value: String(y) });
    };
    this.marker = marker === this.marker ? null : marker;
    this.stage.placing = this.marker && { label: marker.label, put };
    this.stage.playback.stop();
    this.stage.draw();
    this.drawToolbar();
    const first = this.floor.querySelector(".cell[role=button]");
    if (this.marker && first instanceof HTMLElement) first.focus();
  }

  /** @param {Stage} stage */
  async save(stage) {
    const { number } = await ask("match/save", { id: stage.match.id, frame: stage.playback.at });
    this.sitting.savedAt = stage.playback.at;
    stage.hasAnswers &&= stage.playback.at < stage.match.last;
    this.remember(stage);
    notify(t.gameSaved(number));
  }

  async backToSave() {
    if (!this.sitting.hasAnswers || (await dialog(t.backToSave, [h("p", {}, t.leaveHelp)], [{ id: "start", label: t.backToSave }])))
      await this.start();
  }

  /** @param {number[]} seats */
  restart(seats, seed = this.sitting.seed) {
    Object.assign(this.sitting, { seats, seed });
    return this.start();
  }

  async setUp(seatsSomeone = false) {
    const { stage } = this;
    if (stage?.playback.isRunning) void stage.playback.toggle();
    const ticked = seatsSomeone && !stage?.game.people.length ? [1] : (stage?.game.people ?? []);
    const players = stage?.game.playable ? stage.scene.players : [];
    const boxes = players.map(({ seat }) => h("input", { id: `seat-${seat}`, type: "checkbox", checked: ticked.includes(seat) }));
    const seed = h("input", {
      id: "seed",
      type: "text",
      inputmode: "numeric",
      required: true,
      pattern: "[0-9]{1,16}",
      value: drawSeed(),
    });

    const content = [
      players.length > 0 && h("p", {}, t.seatsHelp),
      players.length > 0 &&
        h(
          "div",
          { class: "seats" },
          ...players.map(({ seat, name, group }, i) =>
            h("label", {}, boxes[i], seatBadge(seat), name, h("small", { class: "faint" }, group)),
          ),
        ),
      labelled(t.seed, seed, h("small", { class: "faint" }, t.seedHelp)),
      this.isAtStake && h("p", { class: "caution" }, `△ ${t.replaceHelp}`),
    ];
    if (await dialog(t.newGame, content, [{ id: "start", label: t.start }])) {
      await this.restart(
        boxes.flatMap((box, i) => (box.checked ? [i + 1] : [])),
        seed.value,
      );
    }
  }
}
