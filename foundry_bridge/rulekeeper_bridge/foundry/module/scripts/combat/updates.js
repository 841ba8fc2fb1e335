// Writes a reply to the actors and the combat: all of it, or none.

import { nameOf, planWrite } from "../actors/actors.js";
import { showIcons } from "../actors/icons.js";
import { UserError } from "../common/errors.js";
import { refuseSummons } from "../common/summons.js";
import { encounterUpdate, isOfTheOrder, showEncounter } from "../encounter/encounter.js";
import { boardUpdates } from "../map/scene.js";
import { ID } from "../storage/settings.js";
import { requireActiveGm } from "../transport/socket.js";
import { tryToShow } from "../widgets/notifications.js";

/**
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Occasion} occasion
 */
export async function applyReply({ combat, board, actors, state }, reply, occasion) {
  const known = [...actors.keys(), ...state.combatants.map(({ id }) => id)];
  refuseSummons(reply.state.combatants, known);
  if (!occasion.undone && reply.changes.some(({ field }) => field === "withheld")) {
    throw new UserError("invalid", "Hide or reveal the token itself instead. Nothing was changed.");
  }
  const changed = new Set(
    reply.changes.flatMap(({ combatant, field }) => (field === "at" ? [] : [combatant])),
  );
  const writes = reply.state.combatants.flatMap((after) => {
    const loaded = actors.get(after.id);
    return loaded && changed.has(after.id)
      ? [planWrite(loaded, after, reply.derived[after.id])]
      : [];
  });
  /** @type {[Rulekeeper.Writable, Rulekeeper.Json][]} */
  const updates = writes.map(({ actor, update }) => [actor, update]);
  const moved = reply.changes.some(
    (change) => isOfTheOrder(change) || change.field === "initiative",
  );
  if (moved && combat) updates.push([combat, encounterUpdate(combat, reply, occasion)]);
  await updateAll([...updates, ...(board ? boardUpdates(board, reply) : [])]);

  for (const { actor, icons } of writes) await tryToShow(() => showIcons(actor, icons));
  // An aura comes and goes with no change to those in it.
  for (const [id, { actor, props }] of actors) {
    const own = !props && !changed.has(id) && reply.derived[id]?.conditions;
    if (own) await tryToShow(() => showIcons(actor, { own, official: null, dead: null }));
  }
  if (moved && combat) await tryToShow(() => showEncounter(combat));
}

/**
 * Foundry has no transaction across documents, so a failed update takes the earlier ones back.
 * @param {[Rulekeeper.Writable, Rulekeeper.Json][]} updates
 */
export async function updateAll(updates) {
  // A GM who outranks this one may have joined while a prompt was open or the service worked.
  requireActiveGm();
  /** @type {typeof updates} */
  const reversals = [];
  for (const [document, update] of updates) {
    const { flags, system } = document;
    const now = document instanceof TokenDocument ? document._source : { flags, system };
    const reversal = earlier(now, update);
    try {
      await write(document, update);
    } catch (error) {
      /** @type {string[]} */
      const stuck = [];
      for (const [written, back] of reversals.reverse()) {
        await write(written, back).catch(() => stuck.push(labelOf(written)));
      }
      const cause = error instanceof Error ? error.message : error;
      const result = stuck.length
        ? `This could not be put back, and still shows the action: ${stuck.join(", ")}. Correct it with Adjust.`
        : "Nothing was changed. Try again.";
      const detail = `Foundry would not update ${labelOf(document)}: ${cause}. ${result}`;
      const forPlayers = "Foundry would not store that action. The GM has the details.";
      throw new UserError("not_written", detail, { forPlayers });
    }
    reversals.push([document, reversal]);
  }
}

/** @param {Rulekeeper.Writable} document */
function labelOf(document) {
  if (document instanceof Actor) return nameOf(document);
  return document instanceof Combat ? "the encounter" : String(document.name);
}

/**
 * The option marks the update as the module's own, for hooks.
 * Another module's veto raises nothing. It gives no document, as does an update with no change.
 * @param {Rulekeeper.Writable} document
 * @param {Rulekeeper.Json} update
 */
async function write(document, update) {
  if (document instanceof TokenDocument) {
    // The service has found the way. Foundry would try a straight line, and stop at a wall.
    const constrainOptions = { ignoreWalls: true, ignoreCost: true };
    if (await document.move({ ...update }, { constrainOptions })) return;
    throw new Error("its token was stopped");
  }
  if (await document.update(structuredClone(update), { [ID]: true })) return;
  if (JSON.stringify(earlier(document.flags, update.flags)) !== JSON.stringify(update.flags)) {
    throw new Error("another module prevented it");
  }
}

/**
 * Today's values at the places that an update writes. An absent one is blank, as a prop must be text.
 * @param {any} source
 * @param {Rulekeeper.Json} update
 * @returns {Rulekeeper.Json}
 */
function earlier(source, update) {
  return Object.fromEntries(
    Object.entries(update).map(([key, value]) => [
      key,
      value?.constructor === Object ? earlier(source?.[key], value) : (source?.[key] ?? ""),
    ]),
  );
}
