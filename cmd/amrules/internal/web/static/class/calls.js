// The calls to a class's server. Their addresses are relative, so that they work behind a proxy.

import { language, t } from "../language.js";
import { heldKey } from "./keys.js";

const longestCall = 35_000; // milliseconds; the server replies within 25 s, even if it has no news
const longestAction = 10_000;

/** A failure that is worded for the user. */
export class Refusal extends Error {
  /** @param {ClassRefusal} refusal */
  constructor({ code, message, diagnostics }) {
    super([message, diagnostics?.find(({ warning }) => !warning)?.message].filter(Boolean).join(" "));
    this.code = code;
  }

  /** Whether the same call may succeed in a moment. */
  get isTemporary() {
    return ["unreachable", "slow-down", "store"].includes(this.code);
  }

  /** Whether this key will never work again. */
  get isFinal() {
    return ["no-key", "wrong-key", "removed", "erased"].includes(this.code);
  }
}

/** For a catch that expects only refusals. @param {unknown} error */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * A phone that changes network can leave a call hanging, so each has a time limit.
 * @template Reply
 * @param {string} route @param {Record<string, string>} query @param {{ body?: string, signal?: AbortSignal }} request
 * @param {(response: Response) => Promise<Reply>} decode
 */
async function call(route, query, { body, signal }, decode) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), body ? longestAction : longestCall);
  signal?.addEventListener("abort", () => giveUp.abort(), { signal: giveUp.signal });
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  try {
    if (heldKey()) headers.set("Authorization", `Bearer ${encodeURIComponent(heldKey())}`);
    const address = `api/v1/${route}?${new URLSearchParams({ ...query, lang: language })}`;
    const response = await fetch(address, { method: body ? "POST" : "GET", headers, body, signal: giveUp.signal });
    if (response.ok) return await decode(response);
    const reply = await response.json();
    throw reply.code && reply.message ? new Refusal(reply) : new Error("a proxy has replied");
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ code: "unreachable", message: t.class.unreachable });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template {keyof ClassReadings} Route
 * @param {Route} route @param {Record<string, string>} query @param {AbortSignal} [signal]
 * @returns {Promise<ClassReadings[Route]>}
 */
export const read = (route, query = {}, signal) => call(route, query, { signal }, (response) => response.json());

/**
 * @template {keyof ClassActions} Route
 * @param {Route} route @param {ClassActions[Route]} body @returns {Promise<{ key?: string }>}
 */
export const send = (route, body) => call(route, {}, { body: JSON.stringify(body) }, (response) => response.json());

/** @param {string} route */
export const fetchFile = (route) => call(route, {}, {}, (response) => response.blob());

/** Why some work was refused, or "" if it was done. @param {Promise<unknown>} work */
export const failureOf = (work) =>
  work.then(
    () => "",
    (error) => refusal(error).message,
  );
