// The table goes on during a prompt, but no player may slip out of the action that waits.

import { findActor } from "../actors/actors.js";
import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";

/** @type {Set<Rulekeeper.Reply>} those whose question is open */
const open = new Set();

/**
 * @template T
 * @param {Rulekeeper.Reply} reply
 * @param {Promise<T>} answered
 */
export function whileWaiting(reply, answered) {
  open.add(reply);
  return answered.finally(() => open.delete(reply));
}

/** @param {User.Implementation} user */
export function requireNotWaitedOn(user) {
  const involved = [...open].flatMap(({ prompt, waiting }) => [
    prompt.who,
    ...(waiting?.events ?? []).flatMap(({ who, other }) => [who, other]),
  ]);
  if (user.isGM || !involved.some((id) => findActor(id)?.testUserPermission(user, "OWNER"))) return;
  throw new UserError("question_open", localize("action.questionOpen"));
}

/**
 * The waiting action finds players' tokens where they stood, and so puts a dragged one back.
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Rulekeeper.State} asked the state when the question was put
 */
export function holdPlaces({ state, actors }, asked) {
  for (const { id, at, elevation = 0 } of asked.combatants) {
    const now = state.combatants.find((one) => one.id === id);
    if (!at || !now?.at) continue;
    if (actors.get(id)?.actor.hasPlayerOwner) now.at = at;
    // Lowering one token can lower the ground, and so raise all the others.
    now.elevation = elevation;
  }
}
