// Requests to the service. Callers add their own advice to a failure, by its code.

import { UserError } from "./errors.js";

/**
 * @typedef {{method: string, headers: Record<string, string>, body?: string, signal: AbortSignal}} HttpRequest
 * @typedef {{status: number, text: string, retryAfter?: string | null}} HttpReply
 *
 * @typedef {object} Connection
 * @property {string} url The service's address, with no slash at its end.
 * @property {string | null} key
 * @property {number} timeoutSeconds For each try.
 * @property {(url: string, request: HttpRequest) => Promise<HttpReply>} [send] In place of `fetch`.
 */

const BUSY = 503;
const BUSY_TRIES = 3;
const LONGEST_RETRY_SECONDS = 2;

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * The service's reply. A busy service is tried again, which is safe because it stores nothing.
 * Throws a UserError with the service's code, or with `timeout`, `unreachable` or `unreadable`.
 * @param {Connection} connection
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function requestJson(connection, path, body, signal) {
  for (let tries = 1; ; tries++) {
    const reply = await exchange(connection, path, body, signal);
    if (reply.status !== BUSY || tries === BUSY_TRIES) return readReply(reply);
    await pause(Math.min(Number(reply.retryAfter) || 1, LONGEST_RETRY_SECONDS) * 1000);
  }
}

/** @type {NonNullable<Connection["send"]>} */
async function sendByFetch(url, request) {
  const response = await fetch(url, request);
  const retryAfter = response.headers.get("Retry-After");
  return { status: response.status, text: await response.text(), retryAfter };
}

/**
 * @param {Connection} connection
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
async function exchange({ url, key, timeoutSeconds, send = sendByFetch }, path, body, signal) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
  try {
    return await send(url + path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      body: body && JSON.stringify(body),
      signal: signal ? AbortSignal.any([deadline.signal, signal]) : deadline.signal,
    });
  } catch {
    throw deadline.signal.aborted
      ? new UserError("timeout", `The service at ${url} took over ${timeoutSeconds} seconds.`)
      : new UserError("unreachable", `Cannot reach the service at ${url}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} status */
export function unreadableReply(status) {
  const message = `The reply (HTTP ${status}) is not one of Rulekeeper's.`;
  return new UserError("unreadable", message, { status });
}

/** @param {HttpReply} reply */
function readReply({ status, text }) {
  let body;
  try {
    body = JSON.parse(text);
  } catch {
    throw unreadableReply(status);
  }
  if (body && status === 200) return body;
  if (!body?.code || !body.detail) throw unreadableReply(status);
  const { code, detail, errors, later, public_detail } = body;
  const forPlayers = public_detail ?? undefined;
  throw new UserError(code, detail, { forPlayers, status, faults: errors ?? [], later });
}
