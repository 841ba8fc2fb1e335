/** Combatants and figures, as the panel words them. */

/** @import {Combatant, State} from "./types.js" */

/** @param {Combatant} combatant */
export const nameOf = (combatant) => combatant.name ?? combatant.id;

/**
 * @param {State} state
 * @param {string | null | undefined} id
 */
export const find = (state, id) => state.combatants.find((combatant) => combatant.id === id);

/**
 * @param {State} state
 * @param {string} id
 */
export const nameIn = (state, id) => find(state, id)?.name ?? id;

/**
 * @param {State} state
 * @returns {string[]}
 */
export const sides = ({ combatants }) => [...new Set(combatants.flatMap(({ side }) => side ?? []))];

/** @param {string} name What is left to compare when letter case and spacing do not count. */
export const spelling = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();

/** @param {number} share */
export const percent = (share) => `${Number((share * 100).toFixed(1))}%`;

/**
 * A probability that is rounded, but never to "impossible" or "certain".
 * @param {import("./types.js").Probability} probability
 */
export function chance({ exact, value }) {
  if (exact.endsWith("/1")) return percent(value);
  if (value < 0.001) return "<0.1%";
  return value > 0.999 ? ">99.9%" : percent(value);
}

/** @param {string} text */
export const slug = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").replace(/^(.{60}).+/u, "$1");
