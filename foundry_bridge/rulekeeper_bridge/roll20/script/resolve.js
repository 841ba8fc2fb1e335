// One request on tokens: read them and ask the service; then write them and tell the table.

import { announce, editRows, listRows, statusRows } from "./cards.js";
import { planUpdate } from "./combatant.js";
import { UserError } from "./common/errors.js";
import { refuseSummons } from "./common/summons.js";
import { misfitRows, moveOf } from "./positions.js";
import { playerOf } from "./senders.js";
import { callService } from "./service.js";
import { READ_ONLY_VERBS, readTable } from "./state.js";
import { storeEncounter, storeLastGame, storeToken, storeZones } from "./storage.js";
import { readToken, writeToken } from "./tokens.js";
import { sameJson } from "./values.js";

/**
 * @typedef {import("./requests.js").ChatRequest} ChatRequest
 *
 * @typedef {import("./state.js").Table & {reply: Played}} Outcome
 *   What was sent, and what the service answered. Nothing is written yet.
 */

const MOST_READINGS = 3;
const UNREADABLE =
  "The script cannot read Roll20's tokens. It used the stats and points that macros have given, " +
  "and the game's defaults for the rest.";

/**
 * The fields of `play` that say what is to be played.
 * @param {ChatRequest} request
 * @param {Fields | undefined} joiner
 * @param {Fields | undefined} map
 */
function agendaOf({ verb, command, tokens, resume }, joiner, map) {
  if (resume) return { pending: resume.pending, answer: resume.answer };
  if (verb === "play_turn") return { turn: true, actor: tokens[0] };
  if (!joiner) return { commands: READ_ONLY_VERBS.includes(verb) ? [] : [command] };
  // Its token is on the page already, even if on top of another.
  const combatant = { ...joiner, ...command.combatant };
  return { commands: [{ ...command, combatant, force: Boolean(map) }] };
}

/**
 * Asks the service. If a token is edited meanwhile, asks again with the same dice.
 * @param {ChatRequest} request
 * @param {string[]} [include] Tokens that the state needs although the command does not name them.
 * @returns {Promise<Outcome>}
 */
export async function playOnTokens(request, include = []) {
  // An answer has a new seed too: the state keeps no step, so the old one would repeat its dice.
  const seed = crypto.randomUUID();
  for (let reading = 0; reading < MOST_READINGS; reading += 1) {
    const table = await readTable(request, include);
    const { context, participants, combatants, encounter, map } = table;
    const joiner = combatants.find(({ id }) => id === request.command.combatant?.id);
    const state = { combatants: combatants.filter((one) => one !== joiner), encounter, map };
    const { sender } = request.resume ?? request;
    const present = request.resume ? combatants : state.combatants;
    const player = playerOf(sender, context.settings, present);
    const audience = player ? { player } : { public: {} };
    const body = { state, seed, events: true, ...audience, ...agendaOf(request, joiner, map) };
    const reply = await callService(context, "play", body);
    refuseSummons(
      reply.state.combatants,
      combatants.map(({ id }) => id),
    );
    const { bars } = context.settings;
    if (participants.every(({ token }) => sameJson(token, readToken(token.id, bars))))
      return { ...table, reply };
  }
  throw new UserError("stale", "The tokens kept changing while the service was asked. Try again.");
}

/**
 * @param {Outcome} outcome
 * @returns {Promise<import("./template.js").Row[]>} What the GM should know of the writing.
 */
async function writeOutcome(outcome) {
  const { context, participants, bystanders, reply } = outcome;
  const { state } = reply;
  const untouched = bystanders.filter((id) => !reply.changes.some((one) => one.combatant === id));
  const updates = participants
    .filter(({ token }) => token.id in reply.derived && !untouched.includes(token.id))
    .map((participant) => planUpdate(context, participant, reply));
  updates.forEach(({ edit, stored }) => storeToken(context.game, edit.token, stored));
  if (state.encounter || outcome.encounter) storeEncounter(context.game, state);
  storeLastGame(context.game);
  if (state.map) storeZones(context.game, state.map.zones ?? []);
  const edits = updates.map(({ edit }) => ({ ...edit, move: moveOf(outcome, edit.token, reply) }));
  const unwritten = await Promise.all(edits.map(writeToken));

  // A bar that no change explains was blank, or its maximum has moved.
  const unexplained = edits.map(({ token, bars }, place) => ({
    token,
    markers: token.markers,
    bars: bars
      .filter(({ bar, max }) => max !== token.bars[bar].max || !token.bars[bar].value)
      .filter((written) => !unwritten[place].bars.includes(written)),
  }));
  return [
    ...editRows("Bars set", reply, unexplained),
    ...editRows("Apply by hand", reply, unwritten),
    ...listRows({ Why: [participants.some(({ token }) => !token.isReadable) && UNREADABLE] }),
  ];
}

/**
 * @param {ChatRequest} request
 * @param {Outcome} outcome
 * @param {number[]} [numbers] By which each command can be undone; 0 if it cannot.
 */
export async function applyOutcome(request, outcome, numbers = []) {
  const { played, results, prompt } = outcome.reply;
  if (prompt && !played.length) return;
  const notes = await writeOutcome(outcome);
  if (!played.length) {
    const forTheGm = [...statusRows(outcome.context, outcome.reply), ...notes];
    return announce(request, { events: [] }, undefined, { forTheGm });
  }
  played.forEach(({ command, why }, place) => {
    const forTheGm = [...listRows({ Why: [why] }), ...misfitRows(outcome, command)];
    if (place === played.length - 1) forTheGm.push(...notes);
    const extras = { number: numbers[place], forTheGm };
    announce({ ...request, verb: command.type }, results[place], results[place].public, extras);
  });
}
