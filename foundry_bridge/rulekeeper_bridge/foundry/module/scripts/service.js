// HTTP calls to the service. Only the active GM's client makes them.

import { ID, apiKey, gameId, houseRules, seconds, serviceUrl } from "./settings.js";
import { Trouble } from "./trouble.js";

const BUSY = 503;
const BUSY_TRIES = 3;
const UNCHANGED = "Nothing was changed.";
const ASK_THE_GM = `The GM's browser got no answer from the service. ${UNCHANGED} Ask the GM to check it, then try again.`;

/**
 * `POST /v1/{game}/{operation}` under the table's house rules.
 * @param {string} operation
 * @param {Rulekeeper.Json} body
 */
export function post(operation, body) {
  return request(`/v1/${gameId()}/${operation}`, { rules: houseRules(), ...body });
}

/**
 * @param {string} path
 * @param {Rulekeeper.Json} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const address = serviceUrl();
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    const detail = `The setting Service address is "${address}". Give one such as http://127.0.0.1:8000.`;
    throw new Trouble("bad_setting", detail, { forPlayers: ASK_THE_GM });
  }
  /** @type {Record<string, string>} */
  const headers = body ? { "Content-Type": "application/json" } : {};
  if (apiKey()) headers.Authorization = `Bearer ${apiKey()}`;
  const signal = AbortSignal.timeout(Math.round(seconds("serviceSeconds") * 1000));
  const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal };

  for (let tries = 1; ; tries++) {
    const { response, text } = await exchange(address, path, options);
    if (response.status !== BUSY || tries === BUSY_TRIES) return await read(response, text);
    const pause = Math.min(Number(response.headers.get("Retry-After")) || 1, 2);
    await new Promise((resume) => setTimeout(resume, pause * 1000));
  }
}

/**
 * @param {string} address
 * @param {string} path
 * @param {RequestInit} options
 */
async function exchange(address, path, options) {
  try {
    const response = await fetch(address + path, options);
    return { response, text: await response.text() };
  } catch {
    if (options.signal?.aborted) {
      const detail = `The service at ${address} gave no answer in ${seconds("serviceSeconds")} s. ${UNCHANGED} Try again, or allow it longer in the module's settings.`;
      throw new Trouble("timeout", detail, { forPlayers: ASK_THE_GM });
    }
    // A browser reports each of these causes with the same error.
    const detail = `Cannot reach the service at ${address}. ${UNCHANGED} Start it with "rulekeeper serve" and check the address in the module's settings. If it is running, allow this site local network access in the browser, and check that RULEKEEPER_CORS_ORIGINS admits ${location.origin}.`;
    throw new Trouble("unreachable", detail, { forPlayers: ASK_THE_GM });
  }
}

/**
 * @param {Response} response
 * @param {string} text
 */
async function read(response, text) {
  const { status } = response;
  const isJson = /\bjson\b/.test(response.headers.get("Content-Type") ?? "");
  const body = isJson ? JSON.parse(text) : null;
  if (body && response.ok) return body;
  if (!body?.code) {
    const detail = `${serviceUrl()} answered with status ${status}, and not as Rulekeeper does. ${UNCHANGED} Check the address in the module's settings, and any proxy.`;
    throw new Trouble("unreachable", detail, { forPlayers: ASK_THE_GM });
  }
  if (body.code === "unauthorized") {
    // A key kept for another address is cleared, so that entering it again counts as a change.
    if (!apiKey()) await game.settings.set(ID, "apiKey", "");
    const detail = `The service needs its API key. ${UNCHANGED} Enter it in the module's settings, in this browser.`;
    throw new Trouble(body.code, detail, { forPlayers: ASK_THE_GM });
  }
  /** @type {{pointer: string, detail: string}[]} */
  const faults = body.errors ?? [];
  const detail = faults.length ? faults.slice(0, 5).map(worded).join(" ") : body.detail;
  // A fault in a sheet may quote a hidden number.
  const isTheirs = faults.every(({ pointer }) => /^#?\/(commands|actor|target)\b/.test(pointer));
  const forPlayers = isTheirs
    ? undefined
    : `A sheet or a setting has a fault. ${UNCHANGED} The GM has the details.`;
  throw new Trouble(body.code, detail, { status, forPlayers });
}

/** @param {{pointer: string, detail: string}} fault */
function worded({ pointer, detail }) {
  const field = pointer.replace(/^#?\/(commands\/\d+|state\/combatants\/\d+)?\/?/, "");
  return field ? `${field.replaceAll("/", ".")}: ${detail}` : detail;
}
