/** Requests to the service that served this page. */

import { keep, recall } from "./storage.js";
import { app, update } from "./store.js";

const PATIENCE_MS = 60_000;

export class Problem extends Error {
  /**
   * @param {number} status 0 if no reply came.
   * @param {{detail: string, errors?: {pointer: string, detail: string}[] | null}} body
   */
  constructor(status, { detail, errors }) {
    super(detail);
    this.status = status;
    this.faults = errors ?? [];
    /** Whether the same request may work later. */
    this.passing = status < 400 || status === 429 || status >= 500;
  }
}

let key = recall("key", "sessionStorage") ?? recall("key");
/** @type {Promise<void> | null} */
let awaitedKey = null;

export const hasKey = () => key !== null;

/**
 * @param {string | null} given
 * @param {boolean} [remember] Keeps it after the tab is closed.
 */
export function setKey(given, remember = false) {
  key = given;
  keep("key", given, "sessionStorage");
  keep("key", remember ? given : null);
}

/** All the requests that were turned away wait on one dialog. */
function askForKey() {
  awaitedKey ??= new Promise((resolve) => {
    const supply = () => {
      awaitedKey = null;
      update({ keyRequest: null });
      resolve();
    };
    update({ keyRequest: { refused: hasKey(), supply } });
  });
  return awaitedKey;
}

/** @param {string} path Relative, so that a proxy may serve the panel under a prefix. */
export const address = (path) => new URL(path, document.baseURI).href;

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(path, body, signal) {
  const offered = key;
  const response = await fetch(address(path), {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(offered && { Authorization: `Bearer ${offered}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]),
  }).catch(() => {
    throw new Problem(0, { detail: "The service did not answer. Nothing was changed." });
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  if (reply?.code === "unauthorized") {
    if (key === offered) await askForKey();
    return request(path, body, signal);
  }
  const detail = `The service's reply (HTTP ${response.status}) is unreadable. Nothing was changed.`;
  throw new Problem(response.status, reply?.detail ? reply : { detail });
}

/**
 * Asks about the open fight, under its house rules.
 * @param {"options" | "odds" | "simulate"} operation
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
export function consult(operation, fields, signal) {
  const { system, rules, state } = app.fight;
  return request(`v1/${system}/${operation}`, { rules, state, ...fields }, signal);
}

/**
 * @param {string} system
 * @param {import("./types.js").Fields} rules
 * @returns {Promise<import("./types.js").Catalogue>}
 */
export const catalogueOf = (system, { edition }) =>
  request(`v1/${system}/rules${edition ? `?${new URLSearchParams({ edition })}` : ""}`);
