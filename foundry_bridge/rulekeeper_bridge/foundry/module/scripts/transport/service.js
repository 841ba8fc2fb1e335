// HTTP calls to the service. Only the active GM's client makes them.

import { UserError } from "../common/errors.js";
import { requestJson } from "../common/http.js";
import { localize } from "../storage/language.js";
import { ID, apiKey, gameId, houseRules, seconds, serviceUrl } from "../storage/settings.js";

/** @type {Record<string, string>} */
const ADVICE = {
  timeout: "service.timeout",
  // A browser reports each of these causes with the same error.
  unreachable: "service.unreachable",
  unreadable: "service.unreadable",
  unauthorized: "service.unauthorized",
};

/** It names nobody, since the token may be hidden. */
export const notOwnerError = (status = 0) =>
  new UserError("not_owner", localize("token.notOwner"), { status });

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
    const detail = localize("service.badAddress", { address });
    throw new UserError("bad_setting", detail, { forPlayers: localize("service.askTheGm") });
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
      ? notOwnerError(status)
      : new UserError("gm_only", localize("service.forbidden", { message }), { status });
  }
  if (Object.hasOwn(ADVICE, code)) {
    const detail = localize(ADVICE[code], { message, origin: location.origin });
    const known = code === "unreadable" ? "unreachable" : code;
    return new UserError(known, detail, { forPlayers: localize("service.askTheGm") });
  }
  if (faults.length) error.message = faults.slice(0, 5).map(faultText).join(" ");
  // A fault in a sheet may quote a hidden number.
  if (isInTheTable(error)) {
    error.forPlayers = localize("service.faultForPlayers");
  }
  return error;
}

/** @param {{pointer: string, detail: string}} fault */
function faultText({ pointer, detail }) {
  const field = pointer.replace(/^#?\/(text|commands\/\d+|state\/combatants\/\d+)?\/?/, "");
  return field ? `${field.replaceAll("/", ".")}: ${detail}` : detail;
}
