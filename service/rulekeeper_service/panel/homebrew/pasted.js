/** Homebrew that is pasted as YAML or JSON. */

import { isObject } from "../fight/sheet-patch.js";
import { app } from "../state/store.js";
import { request } from "../transport/api.js";

/** @import {Fields} from "../state/types.js" */

/** Aliases can make a short text stand for more than any request may hold. */
const MOST_VALUES = 100_000;

/** @param {string} text */
async function parse(text) {
  const { load, CORE_SCHEMA } = await import("../vendor/js-yaml.js");
  try {
    return load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    const { reason, mark } = /** @type {Fields} */ (error);
    throw new Error(`It cannot be read${mark ? ` at line ${mark.line + 1}` : ""}: ${reason}.`);
  }
}

/** @param {unknown} value */
function refuseIfHuge(value) {
  let count = 0;
  JSON.stringify(value, (_, member) => {
    if (++count > MOST_VALUES) throw new Error("It is too large.");
    return member;
  });
}

/**
 * Lists of names, such as `damage_types`, add up.
 * @param {any} held
 * @param {any} pasted
 * @param {number} levels How far down the pieces are.
 * @returns {any}
 */
function joined(held, pasted, levels) {
  if (Array.isArray(held) && Array.isArray(pasted)) return [...new Set([...held, ...pasted])];
  if (!levels || !isObject(held) || !isObject(pasted)) return pasted;
  const members = Object.entries(pasted).map(([key, one]) => [
    key,
    joined(held[key], one, levels - 1),
  ]);
  return { ...held, ...Object.fromEntries(members) };
}

/**
 * The service checks it first, so that the form only ever meets shapes that it can draw.
 * @param {Fields} homebrew
 * @param {string} text The homebrew itself, or house rules or a scenario file that hold it.
 * @returns {Promise<Fields>} `homebrew` with the text's pieces, which replace those of their names.
 */
export async function withPasted(homebrew, text) {
  const read = await parse(text);
  const pasted = read?.rules?.homebrew ?? read?.homebrew ?? read;
  if (!isObject(pasted)) throw new Error('It should begin with a kind, such as "feats:".');
  refuseIfHuge(pasted);
  const merged = joined(homebrew, pasted, 2);
  const { system, rules } = app.fight;
  await request(`v1/${system}/rules`, { rules: { ...rules, homebrew: merged } });
  return merged;
}
