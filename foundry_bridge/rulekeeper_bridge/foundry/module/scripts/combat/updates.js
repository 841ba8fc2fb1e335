// Writes a reply to the scene, the actors and the combat: all of it, or none.

import { planWrite } from "../actors/actors.js";
import { showIcons } from "../actors/icons.js";
import { UserError } from "../common/errors.js";
import { refuseSummons } from "../common/summons.js";
import { encounterUpdate, isOfTheOrder, showEncounter } from "../encounter/encounter.js";
import { ZONES, showZones } from "../map/zones.js";
import { flagsWith } from "../storage/flags.js";
import { localize } from "../storage/language.js";
import { tryToShow } from "../widgets/notifications.js";
import { moveOnBoard } from "./moves.js";
import { Writer } from "./writing.js";

/** @typedef {Rulekeeper.Reply} Reply */

/** @param {Reply} reply */
const movesTracker = ({ changes }) =>
  changes.some((change) => isOfTheOrder(change) || change.field === "initiative");

/**
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Reply} reply
 */
function actorWrites({ actors }, { state, changes, derived }) {
  const changed = changes.filter(({ field }) => field !== "at" && field !== "elevation");
  return state.combatants.flatMap((after) => {
    const loaded = changed.some(({ combatant }) => combatant === after.id) && actors.get(after.id);
    return loaded ? [planWrite(loaded, after, derived[after.id])] : [];
  });
}

/**
 * The tokens move first, since Foundry may stop one and so cut the reply short.
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Reply} planned
 * @param {Rulekeeper.Occasion} occasion
 * @returns {Promise<Reply>} what was applied
 */
export async function applyReply(snapshot, planned, occasion) {
  const { combat, board, actors, state } = snapshot;
  const known = [...actors.keys(), ...state.combatants.map(({ id }) => id)];
  refuseSummons(planned.state.combatants, known);
  if (!occasion.undone && planned.changes.some(({ field }) => field === "withheld")) {
    throw new UserError("invalid", localize("action.withheld"));
  }
  const { reply, writes } = await Writer.allOrNothing(async (writer) => {
    const reply = board ? await moveOnBoard(writer, board, planned) : planned;
    if (snapshot.hasSheetChanged()) throw new UserError("stale", localize("action.changedInMove"));
    const writes = actorWrites(snapshot, reply);
    for (const { actor, update } of writes) await writer.update(actor, update);
    if (combat && movesTracker(reply)) {
      await writer.update(combat, encounterUpdate(combat, reply, occasion));
    }
    if (board && reply.changes.some(({ field }) => field?.startsWith("map.zones."))) {
      const zones = reply.state.map?.zones ?? [];
      await writer.update(board.scene, { flags: flagsWith(ZONES, { zones }) });
    }
    return { reply, writes };
  });

  for (const { actor, icons } of writes) await tryToShow(() => showIcons(actor, icons));
  // An aura comes and goes with no change to those in it.
  for (const [id, { actor, props }] of actors) {
    const isWritten = writes.some((write) => write.actor === actor);
    const own = !props && !isWritten && reply.derived[id]?.conditions;
    if (own) await tryToShow(() => showIcons(actor, { own, official: null, dead: null }));
  }
  if (combat && movesTracker(reply)) await tryToShow(() => showEncounter(combat));
  if (board) await tryToShow(() => showZones(board.scene));
  return reply;
}
