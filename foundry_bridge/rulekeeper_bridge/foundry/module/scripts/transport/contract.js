// Replies that are fetched once: the catalogue, the shapes in the OpenAPI document, and imports.

import { UserError } from "../common/errors.js";
import { commandSchemas, operationSchema } from "../common/schema.js";
import { squeezed } from "../common/words.js";
import { localize } from "../storage/language.js";
import { gameId, houseRules, serviceUrl } from "../storage/settings.js";
import { request } from "./service.js";

const KEPT_REPLIES = 200;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * @param {string} path
 * @param {{body?: Rulekeeper.Json, digest?: (reply: any) => any}} [how] `digest` keeps what the
 *   current game needs of the reply
 */
function fetchOnce(path, { body, digest } = {}) {
  const key = JSON.stringify([gameId(), serviceUrl(), path, body]);
  let reply = fetched.get(key);
  if (!reply) {
    if (fetched.size >= KEPT_REPLIES) fetched.clear();
    fetched.set(key, (reply = request(path, body).then(digest)));
    reply.catch(() => fetched.delete(key));
  }
  return reply;
}

/** @returns {Promise<Rulekeeper.Catalogue>} with the table's homebrew */
export const catalogue = () =>
  fetchOnce(`/v1/${gameId()}/rules`, { body: { rules: houseRules() } });

/** @param {Record<string, string>} props those of a character of the official system */
export const importOf = (props) =>
  fetchOnce(`/v1/${gameId()}/import`, { body: { rules: houseRules(), props } });

/**
 * Those of these kinds of zone that players may see.
 * @param {string[]} kinds
 * @returns {Promise<string[]>}
 */
export function zoneKindsShown(kinds) {
  const zones = kinds.map((kind) => ({ id: kind, kind, cells: [[0, 0]] }));
  const state = { combatants: [], map: { zones } };
  return fetchOnce(`/v1/${gameId()}/view`, {
    body: { rules: houseRules(), state, player: { controls: [] } },
    digest: ({ map }) => (map.zones ?? []).map((/** @type {Rulekeeper.Json} */ { id }) => id),
  });
}

/** @returns {Promise<{commands: Map<string, Rulekeeper.Schema>, combatant: Rulekeeper.Schema}>} */
export const shapes = () => fetchOnce("/openapi.json", { digest: shapesIn });

/** @param {Rulekeeper.Json} document */
function shapesIn(document) {
  const resolve = operationSchema(document, gameId(), "resolve");
  const combatant = resolve.properties.state.properties.combatants.items;
  return { commands: commandSchemas(resolve), combatant };
}

/**
 * A command's exact name and its shape.
 * @param {unknown} written
 */
export async function commandShape(written) {
  for (const [type, shape] of (await shapes()).commands) {
    if (squeezed(type) === squeezed(written)) return { type, shape };
  }
  const { name, commands } = await catalogue();
  const detail = localize("action.unknown", { name, written, known: commands.join(", ") });
  throw new UserError("invalid", detail);
}
