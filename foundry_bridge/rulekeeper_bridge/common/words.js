// The API's names and numbers, as people read them.

const CAPITALS = /\b(ap|vp|fp|sp|dc|iq|str|dex|con|int|wis|cha|div|fow|lck)\b/g;

/**
 * `max_vp` reads as `Max VP`, and `off_hand` as `Off hand`.
 * @param {string} key
 */
export function label(key) {
  const words = key
    .replaceAll("_", " ")
    .replace(CAPITALS, (word) => word.toUpperCase())
    .replace("speed bank", "Speed Bank")
    .replace("armor", "armour")
    .replace("defense", "defence");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * For the games' own terms: `focused_strike` reads as `Focused Strike`.
 * @param {string} key
 */
export const titleCase = (key) => label(key).replace(/ [a-z]/g, (start) => start.toUpperCase());

/** @type {(names: string[]) => [string, string][]} */
export const labelled = (names) => names.map((name) => [name, label(name)]);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Record<string, number>} cost */
export const costText = (cost) =>
  Object.entries(cost)
    .map(([field, amount]) =>
      field.endsWith("actions")
        ? counted(amount, field.slice(0, -1).replace("_", " "))
        : `${amount} ${label(field)}`,
    )
    .join(" + ");

/** @param {string} text A description from the API, which marks names as Markdown does. */
export const prose = (text) =>
  text
    .replace(/ Default: `.*`\.$/, "")
    .replace(/`([a-z_]+)`/g, (_, name) => label(name))
    .replaceAll("`", "")
    .replace(/\bNull\b/g, "Blank")
    .replace(/\bnull\b/g, "blank");

/** @param {unknown} name For comparing: `End Turn` and `end_turn` both become `endturn`. */
export const squeezed = (name) =>
  String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
