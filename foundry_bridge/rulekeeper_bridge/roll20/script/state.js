// The state that a request is played on, read from the tokens.

import { bystandersOf } from "./bystanders.js";
import { combatantOf } from "./combatant.js";
import { UserError } from "./common/errors.js";
import { pageGrid } from "./grid.js";
import { readParticipants } from "./participants.js";
import { placeTokens } from "./positions.js";
import { contextOf } from "./service.js";
import { loadEncounter } from "./storage.js";
import { isOnPage } from "./tokens.js";

/**
 * @typedef {import("./positions.js").Placement & {
 *   context: import("./combatant.js").Context,
 *   participants: import("./combatant.js").Participant[],
 *   bystanders: string[],
 *   encounter: Encounter | undefined,
 * }} Table
 */

export const READ_ONLY_VERBS = ["show", "reset"];
/** Commands whose effect lasts until a turn starts, which needs an encounter. */
const GUARD_VERBS = ["parry", "dodge"];
/** Commands that can have an area. In an encounter, everyone is in the state anyway. */
const AREA_VERBS = ["cast", "use"];

/**
 * The running encounter, unless the request is about tokens outside it.
 * @param {import("./requests.js").ChatRequest} request
 * @param {string[]} tokens
 */
function encounterFor({ game, verb }, tokens) {
  const stored = loadEncounter();
  if (stored && verb === "start_encounter") {
    throw new UserError(
      "not_allowed",
      "An encounter is under way. End it first, or clear the turn tracker.",
    );
  }
  const isInvolved =
    !tokens.length || verb === "join" || tokens.some((id) => stored?.encounter.order.includes(id));
  const running =
    stored?.game === game.id && isInvolved && !READ_ONLY_VERBS.includes(verb) ? stored : null;
  if (!running && GUARD_VERBS.includes(verb)) {
    throw new UserError(
      "invalid",
      `Outside an encounter, give the defence with the attack, as in defense=${verb}.`,
    );
  }
  if (!running && !tokens.length && verb !== "zones") {
    throw new UserError(
      "invalid",
      `No ${game.id} encounter is running. Start one, or name a token with actor=.`,
    );
  }
  return running;
}

/**
 * @param {import("./requests.js").ChatRequest} request
 * @param {string[]} include Tokens that the state needs although the command does not name them.
 * @returns {Promise<Table>}
 */
export async function readTable(request, include) {
  const context = await contextOf(request.game);
  const running = encounterFor(request, [...request.tokens, ...include]);
  const order = running?.encounter.order ?? [];
  // A deleted token has to be in the state to leave it.
  const deleted = ["leave", "end_encounter"].includes(request.verb)
    ? order.filter((id) => !isOnPage(id))
    : [];
  const placeholders = deleted.map((id) => ({
    ...request.game.placeholder,
    id,
    name: running?.roster[id].name,
    initiative: running?.roster[id].initiative,
    hidden: true,
    withheld: running?.roster[id].unseen,
  }));
  const others = [...order, ...include].filter((id) => !deleted.includes(id));
  const isMeasured = request.measure && typeof pageGrid() !== "string";
  const looksAround = !running && isMeasured && AREA_VERBS.includes(request.verb);
  const near = looksAround ? await bystandersOf(context, [...request.tokens, ...others]) : [];
  const bystanders = near.filter((id) => !loadEncounter()?.encounter.order.includes(id));
  const participants = await readParticipants(context, request, [...others, ...bystanders]);
  const tokens = participants.map(({ token }) => token);
  const combatants = [...participants.map((one) => combatantOf(context, one)), ...placeholders];
  const placement = request.measure
    ? placeTokens(request.game, tokens, combatants)
    : { grid: null, combatants, misfit: "" };
  return { ...placement, context, participants, bystanders, encounter: running?.encounter };
}
