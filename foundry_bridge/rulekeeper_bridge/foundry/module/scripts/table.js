// Reads the table into a state, and writes a reply back: all of it, or none.

import {
  findActor,
  fingerprint,
  hasStats,
  idsIn,
  lacksStats,
  planWrite,
  readSeat,
  tokenOf,
} from "./actors.js";
import { ENCOUNTER, encounterUpdate, runningIn, showEncounter } from "./encounter.js";
import { showIcons } from "./icons.js";
import { gameId } from "./settings.js";
import { load, storedText } from "./stored.js";
import { Trouble, asTrouble, notify } from "./trouble.js";

/** The least that the service accepts, for a deleted token that has yet to leave the order. */
const STAND_IN = { "shattered-wilds": {}, "3d6": { max_stamina: 1, max_body: 1 } };

/**
 * Those whom the named are tied to, or who are tied to them, as by a grapple.
 * @param {string[]} named
 */
function tiedTo(named) {
  /** @param {Actor.Implementation | null} actor */
  const ties = (actor) => (actor ? idsIn(storedText(actor, gameId())) : []);
  const actors = named.map(findActor);
  const scenes = new Set(actors.map((actor) => actor && tokenOf(actor)?.parent));
  const nearby = [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
  const bound = nearby.flatMap(({ actor }) =>
    actor && ties(actor).some((id) => named.includes(id)) ? [actor.uuid] : [],
  );
  return [...actors.flatMap(ties), ...bound];
}

/**
 * The state holds the combat's combatants and whoever is named; a whole scene could be too many.
 * @param {Rulekeeper.Plan} plan
 * @returns {Promise<Rulekeeper.Table>}
 */
export async function readTable({ commands, combat, cast = [] }) {
  const running = combat && runningIn(combat, load);
  const seen = combat && storedText(combat, ENCOUNTER);
  const order = running?.encounter.order ?? [];
  const named = [...cast, ...idsIn(commands)];
  /** @type {Map<string, Rulekeeper.Seat>} */
  const seats = new Map();
  const combatants = [];
  for (const id of new Set([...order, ...named, ...(combat ? [] : tiedTo(named))])) {
    const actor = findActor(id);
    if (actor && hasStats(actor)) {
      const seat = await readSeat(actor);
      seats.set(id, seat);
      combatants.push(seat.combatant);
    } else if (order.includes(id)) {
      const { name, initiative } = running?.cast.find((one) => one.id === id) ?? {};
      combatants.push({ ...STAND_IN[gameId()], id, name, initiative, hidden: true });
    } else if (actor && named.includes(id)) {
      throw lacksStats(actor);
    }
  }

  const joiners = commands.map(({ combatant }) => combatant?.id);
  const state = {
    combatants: combatants.filter(({ id }) => !joiners.includes(id)),
    encounter: running?.encounter ?? null,
  };
  const spelt = commands.map((command) => {
    if (!command.combatant) return command;
    const { id, initiative } = command.combatant;
    return { ...command, combatant: { ...seats.get(id)?.combatant, id, initiative } };
  });
  const hasMoved = () =>
    seen !== (combat && storedText(combat, ENCOUNTER)) ||
    [...seats].some(([id, seat]) => fingerprint(findActor(id)) !== seat.seen);
  return { combat, seats, state, commands: spelt, hasMoved };
}

/**
 * @param {Rulekeeper.Table} table
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Job} job
 * @param {string} [undone] the action that the reply undid
 */
export async function writeTable({ combat, seats }, reply, job, undone) {
  const changed = new Set(reply.changes.map(({ combatant }) => combatant));
  const writes = reply.state.combatants.flatMap((after) => {
    const seat = seats.get(after.id);
    return seat && changed.has(after.id) ? [planWrite(seat, after, reply.derived[after.id])] : [];
  });
  /** @type {[Rulekeeper.Writable, Rulekeeper.Json][]} */
  const updates = writes.map(({ actor, update }) => [actor, update]);
  const moved = changed.has(null) || reply.changes.some(({ field }) => field === "initiative");
  if (moved && combat) updates.push([combat, encounterUpdate(combat, reply, job, undone)]);
  await updateAll(updates);

  for (const { actor, icons } of writes) await afterwards(() => showIcons(actor, icons));
  if (moved && combat) await afterwards(() => showEncounter(combat));
}

/**
 * For what only shows a change. Its failure must not make an applied action look refused.
 * @param {() => Promise<unknown>} work
 */
export async function afterwards(work) {
  try {
    await work();
  } catch (error) {
    notify(
      "warn",
      `The action was applied, but could not be shown in full. ${asTrouble(error).message}`,
    );
  }
}

/**
 * Foundry has no transaction across documents, so a failed update takes the earlier ones back.
 * @param {[Rulekeeper.Writable, Rulekeeper.Json][]} updates
 */
export async function updateAll(updates) {
  /** @type {typeof updates} */
  const reversals = [];
  for (const [document, update] of updates) {
    const { flags, system } = document;
    const reversal = earlier({ flags, system }, update);
    try {
      await document.update(structuredClone(update));
      // Another module's veto raises nothing.
      const isWritten =
        JSON.stringify(earlier(document.flags, update.flags)) === JSON.stringify(update.flags);
      if (!isWritten) throw new Error("another module prevented it");
    } catch (error) {
      for (const [written, back] of reversals.reverse()) await written.update(back);
      const cause = error instanceof Error ? error.message : error;
      const detail = `Foundry would not update ${document.name ?? "the encounter"}: ${cause}. Nothing was changed. Try again.`;
      throw new Trouble("not_written", detail);
    }
    reversals.push([document, reversal]);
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
