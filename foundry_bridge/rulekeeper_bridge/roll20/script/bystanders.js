// Tokens that no command names, but which an area may catch or a question may be about.

import { combatantOf } from "./combatant.js";
import { UserError } from "./common/errors.js";
import { cellOf, pageGrid } from "./grid.js";
import { readParticipants } from "./participants.js";
import { newRequest } from "./requests.js";
import { callService } from "./service.js";
import { pageTokens, readToken } from "./tokens.js";

const MOST_BYSTANDERS = 20;

/**
 * Scenery has no stats, and a faulty sheet must not hold up the others.
 * @param {import("./combatant.js").Context} context
 * @param {string} id
 */
async function isCombatant(context, id) {
  try {
    const read = await readParticipants(context, newRequest(context.game, {}, [id]), []);
    if (!Object.keys({ ...read[0].sheet, ...read[0].stored.fields }).length) return false;
    const state = { combatants: read.map((one) => combatantOf(context, one)) };
    await callService(context, "play", { state, commands: [] });
    return true;
  } catch (error) {
    if (error instanceof UserError && error.code === "invalid") return false;
    throw error;
  }
}

/**
 * The combatants on the GM's page that are nearest to the first of `present`.
 * @param {import("./combatant.js").Context} context
 * @param {string[]} present
 */
export async function bystandersOf(context, present) {
  const read = (/** @type {string} */ id) => readToken(id, context.settings.bars);
  const [known, grid] = [present.map(read), pageGrid()];
  const from = known[0]?.box ?? { left: 0, top: 0 };
  /** @param {import("./tokens.js").Token} token */
  const pixels = ({ box }) => Math.hypot(box.left - from.left, box.top - from.top);
  const near = pageTokens()
    .map(({ id }) => read(id))
    .filter(({ box }) => typeof grid === "string" || cellOf(grid, box))
    .sort((one, other) => pixels(one) - pixels(other))
    // Tokens whose bars are linked to one character are one combatant.
    .filter((token, _, all) => [...known, ...all].find((t) => t.owner === token.owner) === token)
    .slice(0, MOST_BYSTANDERS);
  const counts = await Promise.all(near.map(({ id }) => isCombatant(context, id)));
  return near.filter((_, place) => counts[place]).map(({ id }) => id);
}
