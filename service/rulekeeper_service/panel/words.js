/** The API's names and numbers, as people read them. */

/** @import {Combatant, Cost, State} from "./types.js" */

const CAPITALS = /\b(ap|vp|fp|sp|dc|iq|str|dex|con|int|wis|cha|div|fow|lck)\b/g;

/** @param {string} key Such as `max_vp`. */
export function label(key) {
  const words = key
    .replaceAll("_", " ")
    .replace(CAPITALS, (word) => word.toUpperCase())
    .replace("speed bank", "Speed Bank")
    .replace("armor", "armour")
    .replace("defense", "defence");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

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
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Cost} cost */
export const costText = (cost) =>
  Object.entries(cost)
    .map(([field, amount]) =>
      field.endsWith("actions")
        ? counted(amount, field.slice(0, -1).replace("_", " "))
        : `${amount} ${label(field)}`,
    )
    .join(" + ");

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

/** @param {string} text A description from the API, which marks names as Markdown does. */
export const prose = (text) =>
  text
    .replace(/ Default: `.*`\.$/, "")
    .replaceAll("`", "")
    .replace(/\bNull\b/g, "Blank");

/** @param {string} text */
export const slug = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").replace(/^(.{60}).+/u, "$1");
