/** Which side is the party, and which side new foes join. */

import { sides, spelling } from "./words.js";

/** @import {State} from "./types.js" */

/**
 * The order in which they joined decides only when nothing else does. Either side may have nobody
 * on it yet.
 * @param {State} state
 * @returns {{party: string, foes: string}}
 */
export function partyAndFoes(state) {
  const all = sides(state);
  const members = (/** @type {string} */ side) => state.combatants.filter((one) => one.side === side);
  const withPlayers = all.filter((side) => members(side).some(({ player }) => player));
  const others = all.filter((side) => !withPlayers.includes(side));
  // A foe from the bestiary names its template until it joins, and has a tactic from then on.
  const looksHostile = (/** @type {string} */ side) =>
    spelling(side) === "foes" || members(side).every(({ template, tactic }) => template || tactic);
  const party =
    withPlayers[0] ??
    others.find((side) => spelling(side) === "party") ??
    others.find((side) => !looksHostile(side)) ??
    "party";
  const opposed = others.filter((side) => side !== party);
  const unused = all.some((side) => spelling(side) === "foes") ? "enemies" : "foes";
  return { party, foes: opposed.findLast(looksHostile) ?? opposed.at(-1) ?? unused };
}
