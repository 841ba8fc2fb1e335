// The module's flags. Each is one JSON string with a format version: Foundry would merge an
// object into its old value, and split its keys at the dots of a UUID.

import { UserError } from "../common/errors.js";
import { localize } from "./language.js";
import { ID } from "./settings.js";

const FORMAT = 1;

/**
 * @param {{flags: object}} document
 * @param {string} key
 * @returns {string | null}
 */
export function flagText(document, key) {
  return /** @type {Rulekeeper.Json} */ (document.flags)[ID]?.[key] || null;
}

/**
 * The flag's value; null if it is absent or unreadable. For display, which must not fail.
 * @param {{flags: object}} document
 * @param {string} key
 */
export function readFlag(document, key) {
  try {
    const value = JSON.parse(flagText(document, key) ?? "null");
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
export function readFlagOrThrow(document, key) {
  const value = readFlag(document, key);
  if (value === null && flagText(document, key) !== null) {
    const detail = localize("storage.damaged", {
      name: document.name ?? localize("name.encounter"),
    });
    const forPlayers = localize("storage.damagedForPlayers");
    throw new UserError("unknown_format", detail, { forPlayers });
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
