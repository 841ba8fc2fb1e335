// What the service would have a combatant do, told to the GM or played.

import { announceAdvice } from "./cards.js";
import { UserError } from "./common/errors.js";
import { hideFromPlayers } from "./errors.js";
import { playAndRecord } from "./history.js";
import { callService } from "./service.js";
import { readTable } from "./state.js";
import { loadEncounter } from "./storage.js";
import { checkWard } from "./tactic.js";

/** @typedef {import("./requests.js").ChatRequest} ChatRequest */

const MOST_COMMANDS_A_TURN = 20;

/** @param {ChatRequest} request */
function actorOf({ game, command }) {
  const running = loadEncounter();
  const actor = command.actor ?? command.target ?? running?.encounter.turn;
  if (running?.game === game.id && running.encounter.order.includes(actor)) return actor;
  throw new UserError("invalid", "That takes a token in a running encounter. Start one first.");
}

/**
 * @param {ChatRequest} request
 * @param {string} actor
 * @param {number} limit
 * @returns {Promise<Advice[]>}
 */
async function adviceFor(request, actor, limit) {
  try {
    const { context, combatants, encounter, map } = await readTable(request, [actor]);
    const { name, side, tactic } = combatants.find(({ id }) => id === actor) ?? {};
    if (!side) {
      throw new UserError(
        "invalid",
        `${name} has no side, and would attack its friends too. Give them all one side attribute.`,
      );
    }
    checkWard({ name, side, tactic }, combatants);
    const state = { combatants, encounter, map };
    return (await callService(context, "advise", { state, actor, limit })).advice;
  } catch (error) {
    throw hideFromPlayers(error);
  }
}

/**
 * @param {ChatRequest} request
 * @param {string} sender
 */
export async function advise(request, sender) {
  announceAdvice(sender, await adviceFor(request, actorOf(request), 3));
}

/**
 * Each command is an action with its own card, so each can be undone.
 * @param {ChatRequest} request
 * @param {string} sender
 */
export async function playTurn(request, sender) {
  const actor = actorOf(request);
  for (let played = 0; played < MOST_COMMANDS_A_TURN; played += 1) {
    const [{ command, why }] = await adviceFor(request, actor, 1);
    const tokens = [actor, command.target ?? []].flat();
    await playAndRecord({ ...request, verb: command.type, command, tokens, why }, sender);
    if (command.type === "end_turn" || loadEncounter()?.encounter.turn !== actor) return;
  }
  throw new UserError(
    "invalid",
    `The turn has not ended after ${MOST_COMMANDS_A_TURN} commands, which stand.`,
  );
}
