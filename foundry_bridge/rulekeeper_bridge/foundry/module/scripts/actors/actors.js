// Actors as combatants. A combatant's id is its actor's UUID, which each unlinked token has its own of.

import { UserError } from "../common/errors.js";
import { flagsWith, readFlagOrThrow, flagText } from "../storage/flags.js";
import { localize } from "../storage/language.js";
import { ID, OFFICIAL, gameId } from "../storage/settings.js";
import { officialSheet, officialWrite, propsOf } from "./official.js";

const UUID = /(?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+/g;
const LONGEST_NAME = 200;
/** Fields that always follow from the actor and its token. */
export const TOKEN_FIELDS = ["id", "name", "player", "at", "elevation", "footprint", "withheld"];
/** Fields that follow from Foundry and the settings, unless an actor has its own choice. */
export const FOUNDRY_FIELDS = ["side", "hidden", "reactions", "rolls"];

/**
 * Every actor UUID anywhere in a value.
 * @param {unknown} value
 */
export const idsIn = (value) => [...new Set(JSON.stringify(value ?? null).match(UUID))];

/**
 * @param {unknown} id
 * @returns {Actor.Implementation | null}
 */
export function findActor(id) {
  if (typeof id !== "string" || idsIn(id)[0] !== id) return null;
  // Asked for the actor of a token that has since been linked, Foundry would throw.
  const holder = fromUuidSync(id.replace(/\.Actor\.\w+$/, ""));
  const found = holder instanceof TokenDocument ? holder.actor : holder;
  return found instanceof Actor && found.uuid === id ? found : null;
}

/** @param {unknown} id */
export function requireActor(id) {
  const actor = findActor(id);
  if (actor) return actor;
  throw new UserError("no_token", localize("token.noActor", { id: JSON.stringify(id) }));
}

/**
 * The GM may be looking at another scene than the players.
 * @param {Actor.Implementation} actor
 * @returns {TokenDocument.Implementation | undefined}
 */
export function tokenOf(actor) {
  if (actor.token) return actor.token;
  for (const scene of [game.scenes.active, canvas?.scene, ...game.scenes]) {
    const token = scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
    if (token) return token;
  }
  return undefined;
}

/** @param {Actor.Implementation} actor */
export const nameOf = (actor) =>
  [...(tokenOf(actor)?.name || actor.name)].slice(0, LONGEST_NAME).join("");

/** @param {Actor.Implementation} actor */
export const hasStats = (actor) => Boolean(propsOf(actor) ?? flagText(actor, gameId()));

/**
 * A fingerprint of everything that the combatant is read from.
 * @param {Actor.Implementation | null} actor
 */
export const fingerprint = (actor) =>
  JSON.stringify(actor && [propsOf(actor), flagText(actor, gameId())]);

/** @param {Actor.Implementation} actor */
export function noStatsError(actor) {
  const detail = localize("token.noStats", { name: nameOf(actor) });
  const forPlayers = tokenOf(actor)?.hidden ? localize("token.noStatsUnnamed") : undefined;
  return new UserError("no_stats", detail, { forPlayers });
}

/**
 * @param {Actor.Implementation} actor
 * @param {Rulekeeper.Json} chosen its own values of FOUNDRY_FIELDS
 */
export function foundryFields(actor, chosen) {
  const player = actor.hasPlayerOwner;
  const { disposition } = tokenOf(actor) ?? actor.prototypeToken;
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const npcSide = disposition === NEUTRAL ? "neutral" : "foes";
  // The official system makes every character's token friendly, each time that its sheet is drawn.
  const isFriend = disposition === FRIENDLY && !propsOf(actor);
  return {
    side: player || isFriend ? "party" : npcSide,
    hidden: !player && game.settings.get(ID, "hideNpcs"),
    reactions: game.settings.get(ID, player ? "playerReactions" : "npcReactions"),
    rolls: "auto",
    ...chosen,
    id: actor.uuid,
    name: nameOf(actor),
    player,
  };
}

/**
 * @param {Actor.Implementation} actor
 * @returns {Promise<Rulekeeper.LoadedActor>}
 */
export async function loadActor(actor) {
  const [seen, props, stored] = [
    fingerprint(actor),
    propsOf(actor),
    readFlagOrThrow(actor, gameId()),
  ];
  const chosen = stored?.table ?? {};
  const { fields, ...sheet } = props
    ? await officialSheet(props, stored?.extras ?? {}, nameOf(actor))
    : { fields: stored?.fields ?? {}, warnings: [], mismatches: [], maxima: {} };
  const combatant = { ...fields, ...foundryFields(actor, chosen) };
  return { actor, seen, props, chosen, combatant, ...sheet };
}

/**
 * The one update that makes the actor read as `after`, and the icons that it should then show.
 * @param {Rulekeeper.LoadedActor} loaded
 * @param {Rulekeeper.Json} after
 * @param {Rulekeeper.Json} derived
 * @returns {Rulekeeper.ActorWrite}
 */
export function planWrite(loaded, after, derived) {
  const { actor, props, chosen, combatant: before } = loaded;
  const table = { ...chosen };
  for (const key of FOUNDRY_FIELDS) if (after[key] !== before[key]) table[key] = after[key];
  const dead = after.dead === before.dead ? null : after.dead;
  if (!props) {
    const unstored = [...TOKEN_FIELDS, ...FOUNDRY_FIELDS];
    const fields = Object.fromEntries(
      Object.entries(after).filter(([key]) => !unstored.includes(key)),
    );
    const stored = { table, fields, derived: { ...derived, cells: undefined } };
    const update = { flags: flagsWith(gameId(), stored) };
    return { actor, update, icons: { own: derived.conditions, official: null, dead } };
  }
  const write = officialWrite(props, loaded, after, derived);
  const flags = {
    ...flagsWith(OFFICIAL, { table, extras: write.extras }),
    [OFFICIAL]: { props: write.props },
  };
  return {
    actor,
    update: { flags, system: { resources: write.resources } },
    icons: { own: write.unlisted, official: write.statuses, dead },
  };
}
