// Calls the service through the script manager, which the page's own restrictions do not bind.

import { UserError } from "./common/errors.js";
import { requestJson, unreadableReply } from "./common/http.js";
import { hideFromPlayers } from "./errors.js";
import { settingsFor } from "./settings.js";

const TIMEOUT_SECONDS = 15;
const SERVICE_DOWN = "The Rulekeeper service did not answer. Tell the GM, then try again.";
/** @type {Record<string, string>} */
const ADVICE = {
  timeout: "Check it, and try again.",
  unreachable:
    "Start it with rulekeeper serve, check the Service address in the script's menu, " +
    "and let the script manager connect. Then try again.",
  unauthorized: "Enter its key under Service key in the script's menu. Then try again.",
};
/** A reply with none of these lists did not come from Rulekeeper. */
const REPLY_LISTS = ["pools", "played", "results", "events", "warnings", "commands", "advice"];
const HOSTS_FAULT = /^\/(state|rules)/;
const USUAL_ADVICE = "Check that it is running, and the Service address in the script's menu.";

/**
 * @typedef {object} GameSettings
 * @property {import("./games.js").Game} game
 * @property {import("./settings.js").Settings} settings
 */

/** @type {NonNullable<import("./common/http.js").Connection["send"]>} */
function sendByManager(url, { method, headers, body, signal }) {
  return new Promise((resolve, reject) => {
    const sent = GM_xmlhttpRequest({
      method,
      url,
      headers,
      data: body,
      anonymous: true,
      onload: ({ status, responseText }) => resolve({ status, text: responseText }),
      onerror: reject,
    });
    // Managers ignore their own `timeout` in some modes, and one stuck call would hold up the rest.
    signal.addEventListener("abort", () => {
      reject(signal.reason);
      sent.abort();
    });
  });
}

/**
 * A fault of an `invalid` reply, in the macro's own words where it has some.
 * @param {{pointer: string, detail: string}} fault
 * @param {Fields} body
 */
function faultText({ pointer, detail }, body) {
  const [, first, ...rest] = pointer.split("/");
  if (first === "rules") return `House rules, ${rest.join(".")}: ${detail}`;
  if (first === "state" && rest[0] === "combatants") {
    const { name } = body.state.combatants[Number(rest[1])] ?? {};
    const attribute = rest.slice(2).filter((step) => step !== "stats" && !/^\d+$/.test(step));
    return `${name}, ${attribute.join("_").replace(/^skills_/, "skill_")}: ${detail}`;
  }
  const key = (first === "commands" ? rest.slice(1) : [first, ...rest]).join(".");
  return key && !["type", "text", "answer"].includes(key) ? `${key}: ${detail}` : detail;
}

/**
 * @param {GameSettings} context
 * @param {string} operation
 * @param {Fields} body
 * @returns {Promise<any>}
 */
async function replyTo({ game, settings: { url, key, rules } }, operation, body) {
  const connection = { url, key, timeoutSeconds: TIMEOUT_SECONDS, send: sendByManager };
  try {
    const reply = await requestJson(connection, `/v1/${game.id}/${operation}`, { ...body, rules });
    if (REPLY_LISTS.some((key) => Array.isArray(reply[key]))) return reply;
    throw unreadableReply(200);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (error.faults.length) {
      error.message = error.faults
        .slice(0, 3)
        .map((fault) => faultText(fault, body))
        .join(" ");
    } else if (![400, 409, 422].includes(error.status) || error.code === "unreadable") {
      error.message += ` ${ADVICE[error.code] ?? USUAL_ADVICE}`;
      error.forPlayers = SERVICE_DOWN;
    }
    throw error;
  }
}

/**
 * @param {GameSettings} context
 * @param {"advise" | "check" | "import" | "parse" | "play"} operation
 * @param {Fields} body
 */
export async function callService(context, operation, body) {
  const send = (/** @type {Fields} */ fields) => replyTo(context, operation, fields);
  try {
    return await send(body);
  } catch (error) {
    // The service tells a fault of the sheets or the house rules only in a request of the GM's.
    if (body.player && error instanceof UserError && HOSTS_FAULT.test(error.faults[0]?.pointer))
      await send({ ...body, player: null }).catch((told) => Promise.reject(hideFromPlayers(told)));
    // A player's problem is safe to show whole, and the GM's only where it has a public form.
    const hasSecrets = body.state?.combatants.some((/** @type {Fields} */ one) => one.hidden);
    throw hasSecrets && !body.player ? hideFromPlayers(error) : error;
  }
}

/** @type {Map<string, Catalogue>} */
const catalogues = new Map();

/**
 * @param {import("./games.js").Game} game
 * @returns {Promise<import("./combatant.js").Context>}
 */
export async function contextOf(game) {
  const settings = settingsFor(game);
  const key = JSON.stringify([settings.url, game.id, settings.rules]);
  try {
    const catalogue = catalogues.get(key) ?? (await replyTo({ game, settings }, "rules", {}));
    catalogues.set(key, catalogue);
    return { game, settings, catalogue };
  } catch (error) {
    throw hideFromPlayers(error);
  }
}
