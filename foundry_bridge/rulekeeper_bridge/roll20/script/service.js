// Calls the service through the script manager, which the page's own restrictions do not bind.

import { Trouble, quoted } from "./trouble.js";

const PATIENCE_SECONDS = 15;
const SERVICE_TROUBLE = "The Rulekeeper service did not answer. Tell the GM, then try again.";

/**
 * @typedef {object} Table
 * @property {import("./games.js").Game} game
 * @property {import("./settings.js").Settings} settings
 */

/**
 * @param {import("./settings.js").Settings} settings
 * @param {string} path
 * @param {Fields} [body]
 * @returns {Promise<{status: number, responseText: string}>}
 */
function exchange({ url, key }, path, body) {
  return new Promise((resolve, reject) => {
    /** @param {string} message */
    const fail = (message) => {
      clearTimeout(timer);
      reject(new Trouble(message, SERVICE_TROUBLE));
    };
    // Managers ignore their own `timeout` in some modes, and one stuck call would hold up the rest.
    const timer = setTimeout(() => {
      fail(`The service at ${url} took over ${PATIENCE_SECONDS} seconds. Check it, and try again.`);
      request.abort();
    }, PATIENCE_SECONDS * 1000);
    const request = GM_xmlhttpRequest({
      method: body ? "POST" : "GET",
      url: url + path,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      data: body && JSON.stringify(body),
      anonymous: true,
      onload: (response) => {
        clearTimeout(timer);
        resolve(response);
      },
      onerror: () =>
        fail(
          `Cannot reach the service at ${url}. Start it with rulekeeper serve, check the Service ` +
            "address in the script's menu, and let the script manager connect. Then try again.",
        ),
    });
  });
}

/**
 * A fault of an `invalid` reply, in the macro's own words where it has some.
 * @param {{pointer: string, detail: string}} fault
 * @param {Fields | undefined} body
 */
function faultText({ pointer, detail }, body) {
  const [, first, ...rest] = pointer.split("/");
  if (first === "rules") return `House rules, ${rest.join(".")}: ${detail}`;
  if (first === "state" && rest[0] === "combatants") {
    const { name } = body?.state.combatants[Number(rest[1])] ?? {};
    const attribute = rest.slice(2).filter((step) => step !== "stats" && !/^\d+$/.test(step));
    return `${name}, ${attribute.join("_").replace(/^skills_/, "skill_")}: ${detail}`;
  }
  const key = (first === "commands" ? rest.slice(1) : [first, ...rest]).join(".");
  return key && key !== "type" ? `${key}: ${detail}` : detail;
}

/**
 * @param {import("./settings.js").Settings} settings
 * @param {string} path
 * @param {Fields} [body]
 * @returns {Promise<any>}
 */
async function replyTo(settings, path, body) {
  const { status, responseText } = await exchange(settings, path, body);
  let reply;
  try {
    reply = JSON.parse(responseText);
  } catch {
    // A proxy's error page, or another program on that port: worded below.
  }
  // Whatever else answers at that address, its reply has none of these lists.
  const isOurs = [reply?.pools, reply?.results, reply?.events, reply?.warnings].some(Array.isArray);
  if (status === 200 && isOurs) return reply;
  if (status === 422 && reply?.errors) {
    const faults = reply.errors.slice(0, 3).map((/** @type {any} */ one) => faultText(one, body));
    throw new Trouble(faults.join(" "));
  }
  if ([400, 409, 422].includes(status) && reply?.detail) {
    throw new Trouble(reply.detail, reply.detail, reply.code);
  }
  const advice =
    status === 401
      ? "wants its key. Enter it under Service key in the script's menu"
      : `answered ${status}, ${quoted(String(reply?.detail ?? responseText))}. Check that it is ` +
        "running, and the Service address in the script's menu";
  throw new Trouble(`The service at ${settings.url} ${advice}. Then try again.`, SERVICE_TROUBLE);
}

/**
 * @param {Table} table
 * @param {"check" | "resolve" | "import"} operation
 * @param {Fields} body
 */
export function callService({ game, settings }, operation, body) {
  return replyTo(settings, `/v1/${game.id}/${operation}`, { ...body, rules: settings.rules });
}

/** @type {Map<string, Catalogue>} */
const catalogues = new Map();

/**
 * @param {Table} table
 * @returns {Promise<Catalogue>}
 */
export async function catalogueOf({ game, settings }) {
  const { edition } = settings.rules;
  const path = `/v1/${game.id}/rules${edition ? `?edition=${encodeURIComponent(edition)}` : ""}`;
  const catalogue = catalogues.get(settings.url + path) ?? (await replyTo(settings, path));
  catalogues.set(settings.url + path, catalogue);
  return catalogue;
}
