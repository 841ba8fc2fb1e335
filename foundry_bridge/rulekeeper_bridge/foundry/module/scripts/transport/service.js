// HTTP calls to the service. Only the active GM's client makes them.

import { UserError } from "../common/errors.js";
import { requestJson } from "../common/http.js";
import { ID, apiKey, gameId, houseRules, seconds, serviceUrl } from "../storage/settings.js";

/** It names nobody, since the token may be hidden. */
export const NOT_OWNER = "That token is not yours. Use one of your own, or ask the GM.";
const UNCHANGED = "Nothing was changed.";
const ASK_THE_GM = `The GM's browser got no answer from the service. ${UNCHANGED} Ask the GM to check it, then try again.`;
/** @type {Record<string, string>} */
const ADVICE = {
  timeout: "Try again, or allow it longer in the module's settings.",
  // A browser reports each of these causes with the same error.
  unreachable: `Start it with "rulekeeper serve" and check the address in the module's settings. If it is running, allow this site local network access in the browser, and check that RULEKEEPER_CORS_ORIGINS admits ${location.origin}.`,
  unreadable: "Check the address in the module's settings, and any proxy.",
  unauthorized:
    "The service needs its API key. Enter it in the module's settings, in this browser.",
};

/**
 * `POST /v1/{game}/{operation}` under the table's house rules.
 * @param {string} operation
 * @param {Rulekeeper.Json} body
 * @returns {Promise<any>}
 */
export async function post(operation, body) {
  try {
    return await request(`/v1/${gameId()}/${operation}`, { rules: houseRules(), ...body });
  } catch (error) {
    // The service names a fault in a sheet or the rules only to the GM, who has to put it right.
    if (!body.player || !isInTheTable(error)) throw error;
    const whole = await post(operation, { ...body, player: undefined }).catch((again) => again);
    throw isInTheTable(whole) ? whole : error;
  }
}

/** @param {Rulekeeper.Json} problem the `refused` of a reply */
export const refusalOf = ({ code, detail, errors, public_detail }) =>
  withAdvice(new UserError(code, detail, { faults: errors ?? [], forPlayers: public_detail }));

/**
 * @param {string} path
 * @param {Rulekeeper.Json} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const address = serviceUrl();
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    const detail = `The setting Service address is "${address}". Give one such as http://127.0.0.1:8000.`;
    throw new UserError("bad_setting", detail, { forPlayers: ASK_THE_GM });
  }
  const connection = { url: address, key: apiKey(), timeoutSeconds: seconds("serviceSeconds") };
  try {
    return await requestJson(connection, path, body);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A key kept for another address is cleared, so that entering it again counts as a change.
    if (error.code === "unauthorized" && !apiKey()) await game.settings.set(ID, "apiKey", "");
    throw withAdvice(error);
  }
}

/**
 * Whether it has a fault outside what its sender gave.
 * @param {unknown} error
 */
const isInTheTable = (error) =>
  error instanceof UserError &&
  error.faults.some(({ pointer }) => !/^#?\/(commands|actor|target|text|answer)\b/.test(pointer));

/** @param {UserError} error */
function withAdvice(error) {
  const { code, message, faults, status } = error;
  if (code === "forbidden") {
    // Macros know this as two codes.
    return message.startsWith("You do not act for")
      ? new UserError("not_owner", NOT_OWNER, { status })
      : new UserError("gm_only", `${message} Ask the GM.`, { status });
  }
  if (Object.hasOwn(ADVICE, code)) {
    const detail = `${message} ${UNCHANGED} ${ADVICE[code]}`;
    const known = code === "unreadable" ? "unreachable" : code;
    return new UserError(known, detail, { forPlayers: ASK_THE_GM });
  }
  if (faults.length) error.message = faults.slice(0, 5).map(faultText).join(" ");
  // A fault in a sheet may quote a hidden number.
  if (isInTheTable(error)) {
    error.forPlayers = `A sheet or a setting has a fault. ${UNCHANGED} The GM has the details.`;
  }
  return error;
}

/** @param {{pointer: string, detail: string}} fault */
function faultText({ pointer, detail }) {
  const field = pointer.replace(/^#?\/(text|commands\/\d+|state\/combatants\/\d+)?\/?/, "");
  return field ? `${field.replaceAll("/", ".")}: ${detail}` : detail;
}
