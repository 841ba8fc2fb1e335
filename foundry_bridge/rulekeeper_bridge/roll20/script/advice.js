// What the service would have a combatant do, told to the GM or played.

import { announce } from "./cards.js";
import { UserError } from "./common/errors.js";
import { hideFromPlayers } from "./errors.js";
import { playAndRecord } from "./history.js";
import { callService } from "./service.js";
import { readTable } from "./state.js";
import { loadEncounter } from "./storage.js";
import { checkSide } from "./tactic.js";

/** @typedef {import("./requests.js").ChatRequest} ChatRequest */

/**
 * The table and whose tactic is wanted, if it is set up to have one.
 * @param {ChatRequest} request
 */
async function tableForTactic(request) {
  const { game, command } = request;
  const running = loadEncounter();
  const actor = command.actor ?? command.target ?? running?.encounter.turn;
  if (running?.game !== game.id || !running.encounter.order.includes(actor))
    throw new UserError("invalid", "That takes a token in a running encounter. Start one first.");
  try {
    const table = await readTable(request, [actor]);
    checkSide(actor, table.combatants);
    return { ...table, actor };
  } catch (error) {
    throw hideFromPlayers(error);
  }
}

/** @param {ChatRequest} request */
export async function advise(request) {
  const { context, combatants, encounter, map, actor } = await tableForTactic(request);
  const body = { state: { combatants, encounter, map }, actor, limit: 3 };
  /** @type {{advice: {label: string, why: string}[]}} */
  const { advice } = await callService(context, "advise", body);
  const events = advice.map(({ label, why }) => ({ text: `${label}. ${why}` }));
  announce({ ...request, verb: "advice" }, { events });
}

/** @param {ChatRequest} request */
export async function playTurn(request) {
  const { actor } = await tableForTactic(request);
  await playAndRecord({ ...request, tokens: [actor], terms: "" });
}
