import { language, t } from "./language.js";

const { folderId } = document.documentElement.dataset;

/** A failure that is worded for the user. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.diagnostics = problem.diagnostics;
  }

  /** The most precise thing that it says. */
  get reason() {
    return this.diagnostics?.find(({ warning }) => !warning)?.message ?? this.message;
  }
}

/** @template {keyof Replies} K @param {K} name @param {object} request @returns {Promise<Replies[K]>} */
export async function ask(name, request = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(`/api/${name}?lang=${language}&folder=${folderId}`, options).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!reply) throw new Refusal({ message: response?.status === 503 ? t.tooSlow : t.unreachable });
  if (reply.problem) throw new Refusal(reply.problem);
  return reply;
}

/** For a catch that expects only refusals. @param {unknown} error */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** A seed short enough to be copied from a projector. */
export const drawSeed = () => String(Math.floor(Math.random() * 1_000_000));
