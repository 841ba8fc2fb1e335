// Reads the actors and the combat into a state for the service.

import {
  findActor,
  fingerprint,
  hasStats,
  idsIn,
  loadActor,
  noStatsError,
  requireActor,
  tokenOf,
} from "../actors/actors.js";
import { ENCOUNTER, isUnseen, storedEncounter } from "../encounter/encounter.js";
import { bystanders, leadToken, measuredScene, readBoard } from "../map/scene.js";
import { flagText, readFlagOrThrow } from "../storage/flags.js";
import { gameId } from "../storage/settings.js";
import { notify } from "../widgets/notifications.js";

/** The least that the service accepts, for a deleted token that has yet to leave the order. */
const PLACEHOLDER = { "shattered-wilds": {}, "3d6": { max_stamina: 1, max_body: 1 } };

/** @type {Map<string, string[]>} by actor, what the GM has been told */
const warned = new Map();

/** @param {Rulekeeper.LoadedActor} loaded */
function warnOfMismatches({ actor, mismatches }) {
  for (const text of mismatches) if (!warned.get(actor.uuid)?.includes(text)) notify("warn", text);
  warned.set(actor.uuid, mismatches);
}

/**
 * The combatants that are linked to the named ones in either direction, as by a grapple.
 * @param {string[]} named
 */
function relatedTo(named) {
  /** @param {Actor.Implementation | null} actor */
  const ties = (actor) => (actor ? idsIn(flagText(actor, gameId())) : []);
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
 * @returns {Promise<Rulekeeper.Snapshot>}
 */
export async function readSnapshot(plan) {
  const { commands, combat, include = [], optional = [], exclude = [] } = plan;
  const running = combat && storedEncounter(combat, readFlagOrThrow);
  const seen = combat && flagText(combat, ENCOUNTER);
  const order = running?.encounter.order ?? [];
  const named = [...include, ...idsIn(commands)];
  const lead = leadToken([...idsIn(commands[0]?.actor), ...named, ...order], plan);
  /** @type {Map<string, Rulekeeper.LoadedActor>} */
  const actors = new Map();
  const combatants = [];
  for (const id of new Set([...order, ...named, ...(combat ? [] : relatedTo(named))])) {
    if (exclude.includes(id)) continue;
    const actor = findActor(id);
    if (actor && hasStats(actor)) {
      const loaded = await loadActor(actor);
      actors.set(id, loaded);
      warnOfMismatches(loaded);
      combatants.push(loaded.combatant);
    } else if (order.includes(id)) {
      const { name, initiative } = running?.cast.find((one) => one.id === id) ?? {};
      combatants.push({ ...PLACEHOLDER[gameId()], id, name, initiative, hidden: true });
    } else if (actor && named.includes(id)) {
      throw noStatsError(actor);
    }
  }

  const near = lead && !combat && !plan.history ? bystanders(lead, { hidden: false }) : [];
  // Starting an encounter and a side's morale would draw in whoever is in the state.
  const sent = [...commands, ...(plan.history?.later ?? []).map(({ command }) => command)];
  const takesEveryone = sent.some(({ type, side }) => type === "start_encounter" || side);
  const lurkers = lead && !takesEveryone ? bystanders(lead, { hidden: true }) : [];
  for (const id of [...near, ...lurkers, ...optional].filter((one) => !exclude.includes(one))) {
    // A bystander with a faulty sheet must not hold up the others.
    const loaded = !actors.has(id) && (await loadActor(requireActor(id)).catch(() => null));
    if (!loaded) continue;
    actors.set(id, loaded);
    combatants.push(loaded.combatant);
  }
  const scene = measuredScene(lead, plan);
  const board = scene && readBoard(scene, [...actors.keys()], named, plan);
  /** @param {Rulekeeper.Json} combatant */
  const placed = (combatant) => {
    const { place, token } = board?.pieces.get(combatant.id) ?? {};
    return { ...combatant, ...place, withheld: isUnseen(combatant.id, combat, token) };
  };

  const joiners = commands.map(({ combatant }) => combatant?.id);
  const state = {
    combatants: combatants.filter(({ id }) => !joiners.includes(id)).map(placed),
    encounter: running?.encounter ?? null,
    ...(board && { map: board.map }),
  };
  const completed = commands.map((command) => {
    if (!command.combatant) return command;
    const { id, initiative } = command.combatant;
    const combatant = placed({ ...actors.get(id)?.combatant, id, initiative });
    // Foundry lets two tokens share a cell.
    return { ...command, combatant, ...(board && { force: true }) };
  });
  const hasSheetChanged = () =>
    seen !== (combat && flagText(combat, ENCOUNTER)) ||
    [...actors].some(([id, loaded]) => fingerprint(findActor(id)) !== loaded.seen);
  const isOutdated = () => Boolean(board?.isOutdated()) || hasSheetChanged();
  return { combat, board, actors, state, commands: completed, hasSheetChanged, isOutdated };
}
