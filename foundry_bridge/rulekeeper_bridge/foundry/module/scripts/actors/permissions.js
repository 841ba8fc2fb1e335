// Who sent a request and what they own, by the socket's sender. The service says what they may do.

import { UserError } from "../common/errors.js";
import { playerMay } from "../storage/settings.js";
import { NOT_OWNER } from "../transport/service.js";
import { requireActor } from "./actors.js";

/** The one word of the setting that is the module's, and not the service's. */
const PAUSED = "paused";

/** @param {string} what */
export const gmOnly = (what) => new UserError("gm_only", `Only the GM may ${what}. Ask the GM.`);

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
  throw new UserError("paused", "The game is paused. Try again once the GM has resumed it.");
}

/**
 * @param {User.Implementation} user
 * @param {unknown} id
 */
export function ownedActor(user, id) {
  const actor = requireActor(id);
  if (actor.testUserPermission(user, "OWNER")) return actor;
  throw new UserError("not_owner", NOT_OWNER);
}
