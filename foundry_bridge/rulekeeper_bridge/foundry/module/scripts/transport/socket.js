// Calls between clients. They use the raw socket because it, unlike a query, names the sender.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { ID } from "../storage/settings.js";
import { failureFor } from "../widgets/notifications.js";

const CHANNEL = `module.${ID}`;
const PING_MS = 5000;
const TAB = Math.random().toString(36).slice(2);

/** @type {Map<string, Rulekeeper.Handler>} */
const handlers = new Map([["ping", async () => TAB]]);
/** @type {Map<string, {from: string | null, settle: (reply: Rulekeeper.Json) => void}>} */
const waiting = new Map();

/**
 * @param {string} kind
 * @param {Rulekeeper.Handler} handler
 */
export const handle = (kind, handler) => void handlers.set(kind, handler);

/**
 * Without `recipients`, Foundry would hand the message to every client.
 * @param {string | null} to
 * @param {Rulekeeper.Json} message
 */
const emit = (to, message) => game.socket.emit(CHANNEL, { to, ...message }, { recipients: [to] });

export function listen() {
  game.socket.on(CHANNEL, async (/** @type {any} */ message, /** @type {string} */ senderId) => {
    const sender = game.users.get(senderId);
    if (!sender || message?.to !== game.user.id) return;
    const { ticket, kind, tab, body } = message;
    if (kind === "reply") {
      const expected = waiting.get(ticket);
      if (expected?.from === senderId) expected.settle(message);
    } else if (!tab || tab === TAB) {
      const reply = await answer(kind, body, sender);
      emit(senderId, { kind: "reply", ticket, ...reply });
    }
  });
}

/**
 * @param {string} kind
 * @param {unknown} body
 * @param {User.Implementation} sender
 * @returns {Promise<Rulekeeper.Json>}
 */
async function answer(kind, body, sender) {
  try {
    const handler = handlers.get(kind);
    if (!handler) throw new UserError("invalid", localize("socket.releases"));
    return { value: await handler(body ?? {}, sender) };
  } catch (error) {
    return { error: failureFor(sender, error) };
  }
}

/** @param {Rulekeeper.Json} reply */
function unwrapReply({ value, error }) {
  if (error) throw new UserError(error.code, error.detail);
  return value;
}

/**
 * Calls a handler on a user's client. Once `signal` aborts it gives null, and a reply is dropped.
 * @param {User.Implementation} user
 * @param {string} kind
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @param {string} [tab] the one tab that should answer
 * @returns {Promise<any>}
 */
export async function call(user, kind, body, signal, tab) {
  if (user.isSelf) return unwrapReply(await answer(kind, structuredClone(body), user));
  const ticket = foundry.utils.randomID();
  try {
    const reply = await new Promise((settle) => {
      waiting.set(ticket, { from: user.id, settle });
      signal.addEventListener("abort", () => settle({ value: null }));
      emit(user.id, { kind, ticket, tab, body });
    });
    return unwrapReply(reply);
  } finally {
    waiting.delete(ticket);
  }
}

export function requireActiveGm() {
  if (game.user.isActiveGM) return;
  throw new UserError("no_gm", localize("socket.takenOver"));
}

/**
 * Calls the active GM's client. A ping first finds a tab that is listening, so that a request is
 * neither run by two tabs nor left to run long after its sender gave up.
 * @param {string} kind
 * @param {unknown} body
 */
export async function callGm(kind, body) {
  const gm = game.users.activeGM;
  if (!gm) {
    throw new UserError("no_gm", localize("socket.noGm"));
  }
  /** @param {string} [tab] */
  const ping = (tab) => call(gm, "ping", {}, AbortSignal.timeout(PING_MS), tab);
  const tab = await ping();
  if (!tab) {
    throw new UserError("no_gm", localize("socket.silent"));
  }
  // An action may wait long on prompts, so it has no deadline while that tab still answers.
  const lost = new AbortController();
  const watch = setInterval(async () => (await ping(tab)) || lost.abort(), PING_MS);
  try {
    const value = await call(gm, kind, body, lost.signal, tab);
    if (!lost.signal.aborted) return value;
  } finally {
    clearInterval(watch);
  }
  throw new UserError("gm_lost", localize("socket.lost"));
}
