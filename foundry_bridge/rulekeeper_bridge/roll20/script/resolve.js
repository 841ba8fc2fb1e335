// One command on tokens: read them and ask the service; then write them and tell the table.

import { announce, changeRows, editRows, statusRows } from "./cards.js";
import { planUpdate } from "./combatant.js";
import { UserError } from "./common/errors.js";
import { changedResults } from "./common/history.js";
import { hideFromPlayers } from "./errors.js";
import { misfitRows, moveOf } from "./positions.js";
import { callService } from "./service.js";
import { READ_ONLY_VERBS, readTable } from "./state.js";
import { storeEncounter, storeToken, storeZones } from "./storage.js";
import { readToken, writeToken } from "./tokens.js";
import { sameJson } from "./values.js";

/**
 * @typedef {import("./requests.js").ChatRequest} ChatRequest
 *
 * @typedef {import("./state.js").Table & {commands: Fields[], reply: Resolved}} Outcome
 *   What was sent, and what the service answered. Nothing is written yet.
 */

const MOST_READINGS = 3;
const UNREADABLE =
  "The script cannot read Roll20's tokens. It used the stats and points that macros have given, " +
  "and the game's defaults for the rest.";

/**
 * Asks the service. If a token is edited meanwhile, asks again with the same dice.
 * @param {ChatRequest} request
 * @param {string[]} [include] Tokens that the state needs although the command does not name them.
 * @returns {Promise<Outcome>}
 */
export async function resolveOnTokens(request, include = []) {
  const { command } = request;
  const seed = crypto.randomUUID();
  for (let reading = 0; reading < MOST_READINGS; reading += 1) {
    const table = await readTable(request, include);
    const { context, participants, combatants, encounter, map, unseen } = table;
    const joiner =
      request.verb === "join" && combatants.find(({ id }) => id === command.combatant.id);
    // Its token is on the page already, even if on top of another.
    const completed = joiner
      ? { ...command, combatant: { ...joiner, ...command.combatant }, force: Boolean(map) }
      : command;
    const commands = READ_ONLY_VERBS.includes(request.verb) ? [] : [completed];
    const state = { combatants: combatants.filter((one) => one !== joiner), encounter, map };
    const body = { state, commands, seed, public: { withhold: unseen } };
    /** @type {Resolved} */
    const reply = await callService(context, "resolve", body).catch((error) => {
      // The service words nothing for players if it cannot read the state.
      throw unseen.length || combatants.some(({ hidden }) => hidden)
        ? hideFromPlayers(error)
        : error;
    });
    if (reply.status === "pending") {
      throw new UserError(
        "invalid",
        "Roll20 cannot pause for an answer. Set reactions to auto or never, " +
          "or answer in the macro, as in defense=dodge.",
      );
    }
    if (
      participants.every(({ token }) => sameJson(token, readToken(token.id, context.settings.bars)))
    ) {
      return { ...table, commands, reply };
    }
  }
  throw new UserError("stale", "The tokens kept changing while the service was asked. Try again.");
}

/**
 * The service's public form; undefined if it keeps nothing back, so that one card does for all.
 * @param {Outcome} outcome
 */
function publicForm({ reply, combatants, unseen }) {
  const [shown] = reply.public.results;
  const secret = [...combatants, ...reply.state.combatants]
    .filter(({ id, hidden }) => hidden || unseen.includes(id))
    .map(({ id }) => id);
  // The script's own rows, of changes and of replayed commands, have no public form.
  const hasOwnRows = changedResults(reply).length
    ? secret.length
    : reply.changes.some(({ combatant }) => secret.includes(combatant));
  return shown?.outcome && shown.events.length === reply.results[0].events.length && !hasOwnRows
    ? undefined
    : shown;
}

/**
 * @param {ChatRequest} request
 * @param {string} sender
 * @param {Outcome} outcome
 * @param {number} number By which the action can be undone; 0 if it cannot.
 */
export async function applyOutcome(request, sender, outcome, number) {
  const { context, participants, reply, unseen } = outcome;
  const { state } = reply;
  const events = [...reply.results, ...changedResults(reply)].flatMap((result) => result.events);
  const tokens = participants.map(({ token }) => token);

  const updates = participants
    .filter(({ token }) => token.id in reply.derived)
    .map((participant) => planUpdate(context, participant, reply));
  updates.forEach(({ edit, stored }) => storeToken(context.game, edit.token, stored));
  if (state.encounter || outcome.encounter) storeEncounter(context.game, state, tokens);
  if (state.map) storeZones(context.game, state.map.zones ?? []);
  const edits = updates.map(({ edit }) => ({ ...edit, move: moveOf(outcome, edit.token, reply) }));
  const unwritten = await Promise.all(edits.map(writeToken));

  const isReadable = tokens.every((token) => token.isReadable);
  const isReadOnly = READ_ONLY_VERBS.includes(request.verb);
  const byHand = editRows("Apply by hand", reply, unwritten);
  if (!isReadable) byHand.push(["Why", UNREADABLE]);
  // A bar that no change explains was blank, or its maximum has moved.
  const unexplained = edits.map(({ token, bars }, place) => ({
    token,
    markers: token.markers,
    bars: bars
      .filter(({ bar, max }) => max !== token.bars[bar].max || !token.bars[bar].value)
      .filter((written) => !unwritten[place].bars.includes(written)),
  }));
  announce(
    request,
    sender,
    { events, unused_dice: reply.results[0]?.unused_dice },
    {
      changes: isReadOnly ? statusRows(context, reply) : changeRows(reply),
      number,
      forTheGm: [
        ...(isReadable ? misfitRows(outcome, request.command) : []),
        ...editRows("Bars set", reply, unexplained),
        ...byHand,
      ],
      forPlayers: publicForm(outcome),
      isSecret: isReadOnly || request.tokens.some((id) => unseen.includes(id)),
    },
  );
}
