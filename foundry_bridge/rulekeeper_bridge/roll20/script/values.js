// Attributes and settings hold only text, and the service takes strict JSON.

const LIST_FIELDS = new Set(["equipment", "trained"]);
const TEXT_FIELDS = new Set(["name", "side", "skill"]);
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
export function normalizeName(name) {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
}

/** @param {string} text */
export function splitList(text) {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/**
 * A whole number, yes or no, or else the text, which the service then judges.
 * @param {string} text
 */
export function parseScalar(text) {
  return /^[+-]?\d{1,15}$/.test(text) ? Number(text) : (TRUTHS.get(text.toLowerCase()) ?? text);
}

/**
 * A name, or a name and what was chosen with it, as in `signature spell: rock smash`.
 * @param {string} text
 */
function featOf(text) {
  const [name, ...rest] = text.split(":");
  return { name: name.trim(), parameter: rest.join(":").trim() || null };
}

/**
 * The value of a field, given as text.
 * @param {string} field
 * @param {string} text
 */
export function parseField(field, text) {
  if (field === "feats") return splitList(text).map(featOf);
  if (LIST_FIELDS.has(field)) return splitList(text);
  return TEXT_FIELDS.has(field) ? text : parseScalar(text);
}

/**
 * An object for keys that users choose: `constructor` and `__proto__` mean nothing to it.
 * @returns {Fields}
 */
export function emptyObject() {
  return Object.create(null);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function sameJson(one, other) {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}
