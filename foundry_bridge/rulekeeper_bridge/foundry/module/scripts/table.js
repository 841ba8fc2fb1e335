// Reads the table into a state, and writes a reply back: all of it, or none.

import {
  findActor,
  fingerprint,
  hasStats,
  idsIn,
  lacksStats,
  nameOf,
  planWrite,
  readSeat,
  tokenOf,
} from "./actors.js";
import { ENCOUNTER, encounterUpdate, runningIn, showEncounter } from "./encounter.js";
import { showIcons } from "./icons.js";
import { unseen } from "./secrecy.js";
import { gameId } from "./settings.js";
import { load, storedText } from "./stored.js";
import { Trouble, asTrouble, notify } from "./trouble.js";
import { requireWriter } from "./wire.js";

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
  return { combat, seats, roster: running?.cast ?? [], state, commands: spelt, hasMoved };
}

/**
 * @param {Rulekeeper.Table} table
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Job} job
 * @param {string} [undone] the action that the reply undid
 */
export async function writeTable(table, reply, job, undone) {
  const { combat, seats } = table;
  const changed = new Set(reply.changes.map(({ combatant }) => combatant));
  const writes = reply.state.combatants.flatMap((after) => {
    const seat = seats.get(after.id);
    return seat && changed.has(after.id) ? [planWrite(seat, after, reply.derived[after.id])] : [];
  });
  /** @type {[Rulekeeper.Writable, Rulekeeper.Json][]} */
  const updates = writes.map(({ actor, update }) => [actor, update]);
  const moved = changed.has(null) || reply.changes.some(({ field }) => field === "initiative");
  if (moved && combat) {
    updates.push([combat, encounterUpdate(combat, reply, job, unseen(table), undone)]);
  }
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
  // A GM who outranks this one may have joined while a prompt was open or the service worked.
  requireWriter();
  /** @type {typeof updates} */
  const reversals = [];
  for (const [document, update] of updates) {
    const { flags, system } = document;
    const reversal = earlier({ flags, system }, update);
    try {
      await write(document, update);
    } catch (error) {
      /** @type {string[]} */
      const stuck = [];
      for (const [written, back] of reversals.reverse()) {
        await write(written, back).catch(() => stuck.push(labelOf(written)));
      }
      const cause = error instanceof Error ? error.message : error;
      const upshot = stuck.length
        ? `This could not be put back, and still shows the action: ${stuck.join(", ")}. Correct it with Adjust.`
        : "Nothing was changed. Try again.";
      const detail = `Foundry would not update ${labelOf(document)}: ${cause}. ${upshot}`;
      const forPlayers = "Foundry would not store that action. The GM has the details.";
      throw new Trouble("not_written", detail, { forPlayers });
    }
    reversals.push([document, reversal]);
  }
}

/** @param {Rulekeeper.Writable} document */
const labelOf = (document) => (document instanceof Actor ? nameOf(document) : "the encounter");

/**
 * Another module's veto raises nothing. It gives no document, as does an update with no change.
 * @param {Rulekeeper.Writable} document
 * @param {Rulekeeper.Json} update
 */
async function write(document, update) {
  if (await document.update(structuredClone(update))) return;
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
