// Chat and attributes hold only text, and the service takes strict JSON.

const LIST_FIELDS = new Set(["add", "remove", "equipment", "traits"]);
const TEXT_FIELDS = new Set(["name", "side", "skill", "weapon", "item", "description", "trigger"]);
const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/**
 * `Off-Hand skill` becomes `off_hand_skill`.
 * @param {string} name
 */
export function folded(name) {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
}

/** @param {string} text */
export function listed(text) {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/**
 * A whole number, yes or no, or else the text, which the service then judges.
 * @param {string} text
 */
export function scalar(text) {
  return /^[+-]?\d{1,15}$/.test(text) ? Number(text) : (TRUTHS.get(text.toLowerCase()) ?? text);
}

/**
 * The value of a field, given as text.
 * @param {string} field
 * @param {string} text
 */
export function typed(field, text) {
  if (LIST_FIELDS.has(field)) return listed(text);
  return TEXT_FIELDS.has(field) ? text : scalar(text);
}

/**
 * An object for keys that users choose: `constructor` and `__proto__` mean nothing to it.
 * @returns {Fields}
 */
export function blank() {
  return Object.create(null);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function sameJson(one, other) {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}
