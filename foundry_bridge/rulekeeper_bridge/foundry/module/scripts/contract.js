// What the service says of itself: its catalogue, and the shapes in its OpenAPI document.

import { request } from "./service.js";
import { gameId, houseRules, serviceUrl } from "./settings.js";
import { Trouble } from "./trouble.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * @param {string} path
 * @param {(reply: any) => any} [digest] keeps what the current game needs of the reply
 */
function fetchOnce(path, digest) {
  const key = `${gameId()} ${serviceUrl()}${path}`;
  let reply = fetched.get(key);
  if (!reply) {
    fetched.set(key, (reply = request(path).then(digest)));
    reply.catch(() => fetched.delete(key));
  }
  return reply;
}

/** @returns {Promise<Rulekeeper.Catalogue>} */
export function catalogue() {
  const { edition } = houseRules();
  const query = edition ? `?edition=${encodeURIComponent(edition)}` : "";
  return fetchOnce(`/v1/${gameId()}/rules${query}`);
}

/** @returns {Promise<{commands: Rulekeeper.Schema[], combatant: Rulekeeper.Schema}>} */
export const shapes = () => fetchOnce("/openapi.json", shapesIn);

/** @param {Rulekeeper.Json} document */
function shapesIn({ paths, components }) {
  /** @type {(node: any) => any} */
  const inlined = (node) => {
    if (Array.isArray(node)) return node.map(inlined);
    if (node?.constructor !== Object) return node;
    const { $ref, ...own } = node;
    const whole = $ref ? { ...components.schemas[$ref.split("/").pop()], ...own } : own;
    return Object.fromEntries(Object.entries(whole).map(([key, part]) => [key, inlined(part)]));
  };
  const { schema } = paths[`/v1/${gameId()}/resolve`].post.requestBody.content["application/json"];
  const { commands, state } = inlined(schema).properties;
  return { commands: commands.items.oneOf, combatant: state.properties.combatants.items };
}

/** @param {unknown} name */
const squashed = (name) =>
  String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, "");

/**
 * A command's exact name and its shape. Permissions go by that name, so no other is sent.
 * @param {unknown} written
 */
export async function commandShape(written) {
  for (const shape of (await shapes()).commands) {
    const type = shape.properties.type.enum.find(
      (/** @type {string} */ name) => squashed(name) === squashed(written),
    );
    if (type) return { type: String(type), shape };
  }
  const { name, commands } = await catalogue();
  const detail = `${name} has no command "${written}". It has: ${commands.join(", ")}.`;
  throw new Trouble("invalid", detail);
}
