// Keeps a page up to date with the server, through lost networks and locked screens.

import { speak } from "../language.js";
import { useLayoutEffect, useMemo } from "../lib/preact.js";
import { useModel } from "../ui/hooks.js";
import { Model } from "../ui/model.js";
import { read, Refusal, refusal } from "./calls.js";

const [firstRetry, slowestRetry] = [500, 5000]; // milliseconds
const simulationPause = 1000;

/** @param {number} milliseconds @param {AbortSignal} signal ends the pause early */
const rest = (milliseconds, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", resolve, { once: true });
  });

/**
 * The latest reply of a route. One that has a version is followed by long polling, a debrief is read until its
 * simulations are over, and any other is read once.
 * @template {keyof ClassReadings} Route
 */
export class Feed extends Model {
  /** @type {ClassReadings[Route] | null} */ latest = null;
  /** When it came, by `Date.now`, which goes on while a phone sleeps. */
  receivedAt = 0;
  /** Whether the server is out of reach for now. */
  isLost = false;
  /** @type {Refusal | null} Why there will be no more replies. */ refusal = null;
  #following = new AbortController();

  /** @param {Route} route @param {Record<string, string>} query @param {number} pace the least pause between calls */
  constructor(route, query, pace) {
    super();
    this.route = route;
    this.query = query;
    this.pace = pace;
  }

  stop() {
    this.#following.abort();
  }

  /** Stops for good. @param {ClassRefusal} reason */
  end(reason) {
    this.stop();
    this.#fail(new Refusal(reason));
  }

  /** Starts afresh: a call that was made before the phone slept may never end. */
  async follow() {
    this.stop();
    this.#following = new AbortController();
    const { signal } = this.#following;
    let [after, retry] = [{}, firstRetry];
    while (!signal.aborted) {
      try {
        const reply = await read(this.route, { ...this.query, ...after }, signal);
        if (signal.aborted) return;
        this.#take(reply);
        retry = firstRetry;
        if ("version" in reply) after = { after: String(reply.version) };
        else if ("simulating" in reply && reply.simulating) await rest(simulationPause, signal);
        else return;
        if (this.pace) await rest(this.pace, signal);
      } catch (error) {
        if (signal.aborted) return;
        this.#fail(refusal(error));
        if (this.refusal) return;
        await rest(retry * (0.5 + Math.random()), signal); // so that a class does not come back all at once
        [after, retry] = [{}, Math.min(2 * retry, slowestRetry)];
      }
    }
  }

  /** @param {ClassReadings[Route]} reply */
  #take(reply) {
    if ("language" in reply) speak(reply.language);
    Object.assign(this, { latest: reply, receivedAt: Date.now(), isLost: false, refusal: null });
    this.changed();
  }

  /** @param {Refusal} failure */
  #fail(failure) {
    Object.assign(this, { isLost: failure.isTemporary, refusal: failure.isTemporary ? null : failure });
    this.changed();
  }
}

/**
 * Follows a route for as long as the component is shown. It is read again whenever `stamp` changes.
 * @template {keyof ClassReadings} Route
 * @param {Route} route @param {{ query?: Record<string, string>, pace?: number, stamp?: string | number }} options
 */
export function useFeed(route, { query = {}, pace = 0, stamp = "" } = {}) {
  const search = String(new URLSearchParams(query));
  const feed = useMemo(
    () => new Feed(route, Object.fromEntries(new URLSearchParams(search)), pace),
    [route, search, pace],
  );
  useModel(feed);
  useLayoutEffect(() => {
    const shown = new AbortController();
    const wake = () => void (document.hidden || feed.refusal || feed.follow());
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, wake, { signal: shown.signal });
    document.addEventListener("visibilitychange", wake, { signal: shown.signal });
    void feed.follow();
    return () => {
      shown.abort();
      feed.stop();
    };
  }, [feed, stamp]);
  return feed;
}
