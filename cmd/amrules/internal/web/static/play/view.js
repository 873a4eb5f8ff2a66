// Starts games, and finds the last one again after a reload or a visit to another view.

import { ask, drawSeed, refusal } from "../api.js";
import { seatBadge } from "../board/colours.js";
import { button, fill, h, labelled, pause } from "../dom.js";
import { amender } from "../edit/change.js";
import { paramControl } from "../edit/form.js";
import { t } from "../language.js";
import { recall, remember } from "../memory.js";
import { dialog, notify, problemBox } from "../messages.js";
import { Match } from "./match.js";
import { Playback, speeds } from "./playback.js";
import { Stage } from "./stage.js";

/** @typedef {import("../draft.js").Draft} Draft */

/** @param {Draft} draft @param {AbortSignal} signal */
export const playView = (draft, signal) => new Room(draft, 0, signal).enter();

/** @param {number} number @param {AbortSignal} signal */
export const savedGameView = (number, signal) => new Room(null, number, signal).enter();

/** A game under way, whichever tab began it. @param {string} id @param {AbortSignal} signal */
export const gameView = (id, signal) => new Room(null, 0, signal, id).enter();

class Room {
  /** @type {Stage | null} */ stage = null;
  /** @type {Marker | null} */ marker = null;
  toolbar = h("header", { class: "toolbar row" });
  floor = h("div", { class: "floor" });
  #clearing = new AbortController();
  /** Whether the scenario is being changed from this view, by its markers and their like. */
  #isAmending = false;
  /** Whether this game stands in for one that a person had played in, and that the studio no longer has. */
  #isStandIn = false;

  /** @param {Draft | null} draft @param {number} saveNumber @param {AbortSignal} signal */
  constructor(draft, saveNumber, signal, gameId = "") {
    this.draft = draft;
    this.saveNumber = saveNumber;
    this.signal = signal;
    this.gameId = gameId;
    const at = gameId ? Number.MAX_SAFE_INTEGER : 0;
    /** @type {Sitting} */
    this.sitting = recall("sitting", this.key) ?? { id: gameId, stamp: "", seed: drawSeed(), seats: [], at, savedAt: 0, played: false };
    signal.addEventListener("abort", () => this.#clearing.abort());
    let stamp = draft?.stamp;
    const follow = () => {
      const restarts = stamp !== draft?.stamp && (this.#isAmending || !(this.isAtStake || this.sitting.played));
      [stamp, this.#isAmending] = [draft?.stamp, false];
      return restarts ? this.start() : this.drawToolbar();
    };
    draft?.addEventListener("check", follow, { signal });
    draft?.addEventListener("refusal", () => this.drawToolbar(), { signal }); // a list goes back to the value in force
  }

  get key() {
    return this.draft?.id ?? (this.gameId || String(this.saveNumber));
  }

  get isOutdated() {
    return this.draft !== null && this.sitting.stamp !== this.draft.stamp;
  }

  /** Whether a new game would lose one that is under way, and not saved. */
  get isAtStake() {
    const { stage, sitting } = this;
    if (!stage || (stage.match.state.ending && stage.playback.isAtEnd)) return false;
    return stage.match.state.atStake || stage.playback.at > sitting.savedAt;
  }

  /** @type {import("../edit/change.js").Amend} */
  amend = async (id, ...changes) => {
    if (!this.draft) return;
    this.#isAmending = true;
    await amender(this.draft)(id, ...changes);
    await this.draft.check();
    this.#isAmending = false;
  };

  async enter() {
    const { id, at, played } = this.sitting;
    const update = await this.#findGame();
    if (update) await this.seat(update, update.id === id ? at : 0);
    else void this.start();
    this.#isStandIn = played && !update;
    return h("div", { class: "play" }, this.toolbar, this.floor);
  }

  /** The game that was last shown here, if it is to be shown again. One that a person has played in always is. */
  async #findGame() {
    const { id, played } = this.sitting;
    if (this.gameId) return ask("match/next", { id });
    if (!id) return null;
    if (!this.draft) return ask("match/resume", { number: this.saveNumber, replaces: id, rejoins: true });
    const update = await ask("match/next", { id }).catch((error) => void refusal(error));
    return update && (played || update.played || !this.isOutdated) ? update : null;
  }

  /** @param {{ solve?: boolean, abandons?: boolean }} how `abandons` says that the players have agreed to lose their game */
  async start({ solve = false, abandons = false } = {}) {
    const { draft, sitting, stage } = this;
    const { seed, seats, id: replaces } = sitting;
    const [request, stamp] = [{ ...draft?.source, number: this.saveNumber, seed, seats, replaces, abandons, solve }, draft?.stamp ?? ""];
    this.floor.ariaBusy = "true";
    if (!this.stage) fill(this.floor, h("p", { class: "faint empty" }, t.loading));
    try {
      const update = await ask(draft ? "match/start" : "match/resume", request);
      if (stage?.match.state.atStake && !abandons) notify(t.gameKept);
      if (stage) this.#isStandIn = false;
      Object.assign(sitting, { stamp, savedAt: 0 });
      await this.seat(update, 0);
      // People are brought to their first question at once; a solution is shown from its start.
      if (solve) void pause(speeds[Playback.speed][0]).then(() => this.#lead(update.id));
      else this.#lead(update.id);
    } catch (error) {
      if (solve || this.stage?.match.state.played) throw error; // the puzzle, or a person's game, stays on the table
      this.fail(refusal(error));
    } finally {
      this.floor.ariaBusy = "false";
    }
  }

  /** Runs a game with people in it, unless it has been moved or replaced. @param {string} id */
  #lead(id) {
    const { stage } = this;
    if (stage?.match.id === id && stage.game.people.length && stage.playback.at === 0) void stage.playback.run();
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
    [this.stage, this.marker] = [stage, null];
    await stage.playback.goTo(at);
    fill(this.floor, stage.element);
    this.drawToolbar();
    stage.focusSuggestion();
  }

  /** @param {Stage} stage */
  remember({ match, playback }) {
    Object.assign(this.sitting, { id: match.id, at: playback.at, played: match.state.played });
    remember("sitting", this.key, this.sitting);
  }

  drawToolbar() {
    const { draft, stage } = this;
    const isPuzzle = Boolean(draft?.form?.solvable);
    const choices = draft?.form?.markers.length ? draft.form.params.filter(({ type, used }) => type === "choice" && used) : [];
    fill(
      this.toolbar,
      draft
        ? button(t.newGame, () => this.setUp(), { id: "new-game" })
        : h("strong", {}, [stage?.game.title, this.saveNumber > 0 && t.saveNumber(this.saveNumber)].filter(Boolean).join(" · ")),
      draft &&
        stage?.game.playable &&
        (isPuzzle
          ? button(t.playMyself, () => this.restart([1]), { id: "take-seat" })
          : button(t.takeSeat, () => this.setUp(true), { id: "take-seat" })),
      isPuzzle && stage && button(t.solve, () => this.start({ solve: true }), { id: "solve", class: "primary" }),
      this.saveNumber > 0 && button(t.backToSave, () => this.backToSave(), { id: "back-to-save" }),
      ...(draft?.form?.markers ?? []).map((marker, i) =>
        button(t.place(marker.label), () => this.place(marker, `marker-${i}`), {
          id: `marker-${i}`,
          "aria-pressed": String(marker === this.marker),
        }),
      ),
      ...choices.map((field) => labelled(field.label, paramControl(this.amend, field))),
      h("span", { class: "grow", role: "status" }, stage && (this.isOutdated ? t.outdated : this.#isStandIn && t.gameLost)),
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
      void this.amend(id, { of: "param", name: marker.x, value: String(x) }, { of: "param", name: marker.y, value: String(y) });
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
    const { at } = stage.playback;
    const number = await stage.match.save(at);
    this.sitting.savedAt = at;
    this.remember(stage);
    notify(t.gameSaved(number));
  }

  async backToSave() {
    const abandons = Boolean(this.stage?.match.state.atStake);
    if (abandons && !(await dialog(t.backToSave, [h("p", {}, t.leaveHelp)], [{ id: "start", label: t.backToSave }]))) return;
    await this.start({ abandons });
  }

  /** @param {number[]} seats */
  restart(seats, seed = this.sitting.seed, abandons = false) {
    Object.assign(this.sitting, { seats, seed });
    return this.start({ abandons });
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

    const warns = this.isAtStake;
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
      warns && h("p", { class: "caution" }, `△ ${t.replaceHelp}`),
    ];
    if (await dialog(t.newGame, content, [{ id: "start", label: t.start }])) {
      await this.restart(
        boxes.flatMap((box, i) => (box.checked ? [i + 1] : [])),
        seed.value,
        warns,
      );
    }
  }
}
