// The module's flags. Each is one JSON string with a format version: Foundry would merge an
// object into its old value, and split its keys at the dots of a UUID.

import { ID } from "./settings.js";
import { Trouble } from "./trouble.js";

const FORMAT = 1;

/**
 * @param {{flags: object}} document
 * @param {string} key
 * @returns {string | null}
 */
export function storedText(document, key) {
  return /** @type {Rulekeeper.Json} */ (document.flags)[ID]?.[key] || null;
}

/**
 * The flag's value; null if it is absent or unreadable. For display, which must not fail.
 * @param {{flags: object}} document
 * @param {string} key
 */
export function peek(document, key) {
  try {
    const value = JSON.parse(storedText(document, key) ?? "null");
    return value?.version === FORMAT ? value : null;
  } catch {
    return null;
  }
}

/**
 * The flag's value, or null. One that cannot be read is refused, so that it is never overwritten.
 * @param {{flags: object, name?: string | null}} document
 * @param {string} key
 */
export function load(document, key) {
  const value = peek(document, key);
  if (value === null && storedText(document, key) !== null) {
    const detail = `The data of ${document.name ?? "the encounter"} is damaged, or was saved by a newer release. Update the module.`;
    throw new Trouble("unknown_format", detail);
  }
  return value;
}

/**
 * The `flags` of an update that stores the value.
 * @param {string} key
 * @param {object} value
 */
export function flagsWith(key, value) {
  return { [ID]: { [key]: JSON.stringify({ ...value, version: FORMAT }) } };
}
