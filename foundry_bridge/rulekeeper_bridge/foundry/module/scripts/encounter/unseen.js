// Which tokens are hidden in Foundry. The service decides what players are then told.

import { tokenOf } from "../actors/actors.js";
import { actorOf } from "./encounter.js";

/**
 * Those whom players cannot see at all, on the map or in the tracker.
 * @param {Rulekeeper.Snapshot} snapshot
 */
export function hiddenTokens({ actors, combat, roster }) {
  /** @param {string} id */
  const rowsOf = (id) => combat?.combatants.filter((entry) => actorOf(entry)?.uuid === id) ?? [];
  const present = [...actors].flatMap(([id, { actor }]) => {
    const isHidden =
      tokenOf(actor)?.hidden || rowsOf(id).some((entry) => entry.hidden || entry.token?.hidden);
    return isHidden && !actor.hasPlayerOwner ? [id] : [];
  });
  // One who was just taken out of the tracker has no row left to say so.
  const leaving = roster.flatMap((one) => (one.unseen && !rowsOf(one.id).length ? [one.id] : []));
  return [...present, ...leaving];
}

/**
 * The part of a request that asks for the players' form of its reply.
 * @param {Rulekeeper.Snapshot} snapshot
 */
export const publicRequest = (snapshot) => ({ public: { withhold: hiddenTokens(snapshot) } });
