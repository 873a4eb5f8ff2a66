import { useLayoutEffect, useRef, useState } from "../../lib/preact.js";
import { useLatest } from "../../ui/hooks.js";
import { useSettling } from "../../ui/presses.js";
import { pause } from "../../ui/time.js";
import { refusal, send } from "../calls.js";

const retryPause = 1000; // milliseconds

/** @typedef {ReturnType<typeof useAnswer>} Answering */

/**
 * Gives a student's answer. It is sent again until the server has it, or the question is gone: a repeat counts once.
 * @param {ClassQuestion | null} question @param {import("../feed.js").Feed<"seat">} feed
 */
export function useAnswer(question, feed) {
  const asked = useLatest(question?.id);
  /** The question whose answer is on its way. A second tap may come before the next render. */
  const sending = useRef(/** @type {number | null} */ (null));
  const [sent, setSent] = useState(sending.current);
  const { isSettling, settle } = useSettling();
  useLayoutEffect(() => () => void (asked.current = undefined), [asked]);

  /** @param {number} id @param {string} answer */
  async function deliver(id, answer) {
    while (asked.current === id) {
      const failure = await send("answer", { question: id, answer }).then(() => null, refusal);
      if (!failure) return;
      if (!failure.isTemporary) throw failure;
      await pause(retryPause);
    }
  }

  /** @param {string} answer */
  async function give(answer) {
    const id = asked.current;
    if (id === undefined || id === sending.current) return;
    setSent((sending.current = id));
    try {
      await settle(() => deliver(id, answer));
    } catch (error) {
      setSent((sending.current = null));
      throw error;
    } finally {
      // The news is late, so the call that waits for it may be dead.
      void pause(retryPause).then(() => (asked.current === id ? feed.follow() : undefined));
    }
  }

  // A question that comes back, after a pause or a bot, is open again.
  if (!question) sending.current = null;
  return { give, isSettling, isSent: question?.id === sent && sent === sending.current };
}
