// Who sent a request and what they own, by the socket's sender. The service says what they may do.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { playerMay } from "../storage/settings.js";
import { notOwnerError } from "../transport/service.js";
import { requireActor } from "./actors.js";

/** The one word of the setting that is the module's, and not the service's. */
const PAUSED = "paused";

/** @type {(...words: Parameters<typeof localize>) => UserError} */
export const gmOnly = (key, values) => new UserError("gm_only", localize(key, values));

/**
 * The `player` of this user's request; none for a GM.
 * @param {User.Implementation | undefined} user
 * @param {Pick<Rulekeeper.Snapshot, "actors">} snapshot
 */
export function playerOf(user, { actors }) {
  if (!user || user.isGM) return undefined;
  const owned = [...actors].filter(([, { actor }]) => actor.testUserPermission(user, "OWNER"));
  return { controls: owned.map(([id]) => id), may: openedNames() };
}

export const openedNames = () => playerMay().filter((name) => name !== PAUSED);

/** @param {User.Implementation} user */
export function requireUnpaused(user) {
  if (user.isGM || !game.paused || playerMay().includes(PAUSED)) return;
  throw new UserError("paused", localize("action.paused"));
}

/**
 * @param {User.Implementation} user
 * @param {unknown} id
 */
export function ownedActor(user, id) {
  const actor = requireActor(id);
  if (actor.testUserPermission(user, "OWNER")) return actor;
  throw notOwnerError();
}
