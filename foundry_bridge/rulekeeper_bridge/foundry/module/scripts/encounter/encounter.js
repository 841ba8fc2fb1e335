// The service's encounter, kept in a flag of Foundry's Combat, and the tracker that shows it.

import { findActor, hasStats, tokenOf } from "../actors/actors.js";
import { UserError } from "../common/errors.js";
import { flagsWith, readFlagOrThrow, readFlag } from "../storage/flags.js";
import { localize } from "../storage/language.js";
import { ID, gameId } from "../storage/settings.js";

export const ENCOUNTER = "encounter";
const KEPT_TURNS = 40;

/**
 * @param {Combat.Implementation} combat
 * @param {typeof readFlag} [read]
 * @returns {Rulekeeper.StoredEncounter | null} null unless the service is running this combat
 */
export function storedEncounter(combat, read = readFlag) {
  const stored = read(combat, ENCOUNTER);
  const isOurs = stored?.encounter && stored.game === gameId();
  return isOurs && game.settings.get(ID, "tracker") ? stored : null;
}

/**
 * Whether a change is to the encounter, and neither to a combatant nor to the map.
 * @param {Rulekeeper.Change} change
 */
export const isOfTheOrder = ({ combatant, field }) => !combatant && !field?.startsWith("map.");

/** @param {unknown} id */
export function requireCombat(id) {
  const combat = game.combats.get(String(id));
  if (combat) return combat;
  throw new UserError("no_encounter", localize("tracker.noEncounter"));
}

/**
 * The running combat of the first of these combatants that is in one.
 * @param {string[]} ids
 */
export function combatOf(ids) {
  for (const id of ids) {
    const combat = game.combats.find((one) =>
      Boolean(storedEncounter(one)?.encounter.order.includes(id)),
    );
    if (combat) return combat;
  }
  return null;
}

/**
 * Once a row's token is deleted, Foundry gives the actor that the token was made from.
 * @param {Combatant.Implementation} entry
 */
export const actorOf = (entry) => (entry.tokenId && !entry.token ? null : entry.actor);

/**
 * Whether a combatant is hidden from players, on the map or in the tracker.
 * @param {string} id
 * @param {Combat.Implementation | null} combat
 * @param {TokenDocument.Implementation} [token] the one that stands for it on the map
 */
export function isUnseen(id, combat, token) {
  const actor = findActor(id);
  if (actor?.hasPlayerOwner) return false;
  const rows = combat?.combatants.filter((entry) => actorOf(entry)?.uuid === id) ?? [];
  // One who was just taken out of the tracker has no row left to say so.
  const stored = combat && !rows.length ? storedEncounter(combat) : null;
  const isLeaving = stored?.encounter.order.includes(id);
  return Boolean(
    (token ?? (actor && tokenOf(actor)))?.hidden ||
    rows.some((entry) => entry.hidden || entry.token?.hidden) ||
    (isLeaving && stored?.cast.find((one) => one.id === id)?.unseen),
  );
}

/**
 * The actors in the tracker, each once.
 * @param {Combat.Implementation} combat
 */
export function actorsIn(combat) {
  const actors = combat.combatants.contents.flatMap((entry) => actorOf(entry) ?? []);
  return [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
}

/**
 * The Initiative that rows already have, by combatant.
 * @param {Combat.Implementation} combat
 * @returns {Record<string, number>}
 */
export function rolledInitiative(combat) {
  return Object.fromEntries(
    combat.combatants.contents.flatMap((entry) => {
      const id = actorOf(entry)?.uuid;
      return id && typeof entry.initiative === "number" ? [[id, Math.round(entry.initiative)]] : [];
    }),
  );
}

/**
 * With Skip Defeated on, the command that passes a turn which the reply gave to a defeated row.
 * @param {Combat.Implementation | null} combat
 * @param {Rulekeeper.Reply} reply
 */
export function skipDefeated(combat, { state: { encounter }, results }) {
  const hasBegun = results.at(-1)?.events.some(({ type }) => type === "turn_started");
  if (!combat?.settings.skipDefeated || !encounter || !hasBegun) return null;
  const standing = combat.combatants
    .filter((entry) => !entry.isDefeated)
    .map((entry) => actorOf(entry)?.uuid);
  const isSkipped =
    !standing.includes(encounter.turn) && encounter.order.some((id) => standing.includes(id));
  return isSkipped ? { type: "end_turn", actor: encounter.turn } : null;
}

/**
 * The commands that make the service's order hold those who are in the tracker.
 * @param {Combat.Implementation} combat
 * @returns {Rulekeeper.Json[]}
 */
export function rosterCommands(combat) {
  const { order, turn } = storedEncounter(combat)?.encounter ?? {};
  if (!order) return [];
  const present = actorsIn(combat)
    .filter(hasStats)
    .map(({ uuid }) => uuid);
  const joins = present
    .filter((id) => !order.includes(id))
    .map((id) => ({
      type: "join",
      combatant: { id, initiative: rolledInitiative(combat)[id] ?? null },
    }));
  // The one whose turn it is leaves last, so that the turn passes to someone who stays.
  const leavers = order.filter((id) => !present.includes(id));
  leavers.sort((a, b) => Number(a === turn) - Number(b === turn));
  return [...joins, ...leavers.map((actor) => ({ type: "leave", actor }))];
}

/**
 * The update that stores the encounter after a reply, with the turns that can be stepped back.
 * @param {Combat.Implementation} combat
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Occasion} occasion
 */
export function encounterUpdate(combat, reply, { actionsOf, final, undone }) {
  const { state } = reply;
  let turns = (storedEncounter(combat, readFlagOrThrow)?.turns ?? []).filter(
    ({ action }) => action !== undone,
  );
  for (const { id, changes } of actionsOf?.(reply) ?? []) {
    const passed = changes.some((change) => isOfTheOrder(change) && change.field !== "order");
    if (passed) turns = final ? [] : [...turns, { action: id, changes }];
  }
  const roster = state.combatants
    .filter(({ id }) => state.encounter?.order.includes(id))
    .map(({ id, name, initiative, withheld }) => ({ id, name, initiative, unseen: withheld }));
  const stored = {
    game: gameId(),
    encounter: state.encounter,
    cast: roster,
    turns: turns.slice(-KEPT_TURNS),
  };
  return { flags: flagsWith(ENCOUNTER, stored) };
}

/**
 * An entry's place in the service's order, which breaks ties in its own way.
 * @param {Combatant.Implementation} entry
 */
export const orderIndex = (entry) => entry.flags[ID]?.place ?? Number.MAX_SAFE_INTEGER;

/**
 * Makes the tracker show the stored encounter. It writes nothing if it already does.
 * @param {Combat.Implementation} combat
 */
export async function showEncounter(combat) {
  const { encounter, cast: roster = [] } = storedEncounter(combat) ?? {};
  const updates = combat.combatants.contents.flatMap((entry) => {
    const id = actorOf(entry)?.uuid ?? "";
    const place = encounter?.order.includes(id) ? encounter.order.indexOf(id) : null;
    const shown = entry.flags[ID]?.place ?? null;
    const initiative =
      place === null ? entry.initiative : (roster.find((one) => one.id === id)?.initiative ?? null);
    const isRight = shown === place && (place === null || entry.initiative === initiative);
    return isRight ? [] : [{ _id: entry.id, initiative, flags: { [ID]: { place } } }];
  });
  // Reordering the rows moves the turn's index, which is no new turn.
  if (updates.length)
    await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });

  const index = combat.turns.findIndex((entry) => actorOf(entry)?.uuid === encounter?.turn);
  const [round, turn] = [encounter?.round ?? 0, encounter && index >= 0 ? index : null];
  if (combat.round !== round || combat.turn !== turn) await combat.update({ round, turn });
}
