/** Homebrew and house rules that are pasted as YAML or JSON. */

import { operationSchema, plain } from "../common/schema.js";
import { label, squeezed } from "../common/words.js";
import { underOtherRules } from "../fight/house-rules.js";
import { isObject } from "../fight/sheet-patch.js";
import { rulesSchema } from "../forms/schema.js";
import { app } from "../state/store.js";

/** @import {Fields} from "../state/types.js" */

/** Aliases can make a short text stand for more than any request may hold. */
const MOST_VALUES = 100_000;

/** @param {string} text */
async function parse(text) {
  const { load, CORE_SCHEMA, types } = await import("../vendor/js-yaml.js");
  try {
    return load(text, { schema: CORE_SCHEMA.extend({ implicit: [types.merge] }) });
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
 * @param {unknown} system As the text names it, if it does.
 * @param {Fields} rules
 */
function refuseIfForAnotherGame(system, rules) {
  const foreign = Object.keys(rules).filter((key) => !Object.hasOwn(rulesSchema().properties, key));
  const hasForeign = (/** @type {string} */ id) => {
    const { properties } = plain(operationSchema(app.contract, id, "rules").properties.rules);
    return foreign.some((key) => Object.hasOwn(properties, key));
  };
  const isOurs = squeezed(system ?? app.fight.system) === squeezed(app.fight.system);
  const other = app.systems.find(({ id }) =>
    isOurs ? foreign.length && hasForeign(id) : squeezed(id) === squeezed(system),
  );
  if (other || !isOurs)
    throw new Error(`It is for ${other?.name ?? system}, and this is a ${app.catalogue.name} fight.`);
}

/**
 * Sorts a text's keys. It may be homebrew, house rules, or a file that holds those under `rules`.
 * @param {Fields} read
 */
function sorted({ system, ...read }) {
  const { properties } = rulesSchema();
  const kinds = plain(properties.homebrew).properties;
  const isKind = (/** @type {string} */ key) => Object.hasOwn(kinds, key);
  const isRule = (/** @type {string} */ key) => Object.hasOwn(properties, key);
  const keys = Object.keys(read);
  if ("rules" in read) {
    const stray = keys.find((key) => isKind(key) || isRule(key));
    if (stray) throw new Error(`It has "${stray}" beside "rules". Put it inside.`);
    if (!isObject(read.rules)) throw new Error('Its "rules" should hold house rules or homebrew.');
    return { system, rules: read.rules, left: keys.filter((key) => key !== "rules") };
  }
  // `actions` is both a kind of homebrew and a house rule, and goes by the keys around it.
  const hasRules = keys.some((key) => isRule(key) && !isKind(key));
  const hasKinds = keys.some((key) => isKind(key) && !isRule(key));
  const isBare = hasKinds || (!hasRules && Object.values(read).every(isObject));
  if (!isBare) return { system, rules: read, left: [] };
  if ("homebrew" in read)
    throw new Error(`It has "${keys.find(isKind)}" beside "homebrew". Put it inside.`);
  const isPiece = (/** @type {string} */ key) => isKind(key) || !isRule(key);
  const part = (/** @type {boolean} */ is) =>
    Object.fromEntries(Object.entries(read).filter(([key]) => isPiece(key) === is));
  return { system, rules: { ...part(false), homebrew: part(true) }, left: [] };
}

/**
 * The service checks and merges it, so that the form only ever meets shapes that it can draw.
 * @param {Fields} rules
 * @param {string} text
 * @returns {Promise<{rules: Fields, notes: string[]}>} `notes` say what was taken, and what was not.
 */
export async function withPasted(rules, text) {
  const read = await parse(text);
  if (!isObject(read)) throw new Error('It should begin with a kind, such as "feats:".');
  const pasted = sorted(read);
  refuseIfForAnotherGame(pasted.system, pasted.rules);
  refuseIfHuge(pasted.rules);
  const reply = await underOtherRules({ system: app.fight.system, rules }, {}, pasted.rules);
  const taken = reply.rule_changes.length ? reply.rule_changes : ["It has no rule that is new here."];
  const left = pasted.left.map((key) => label(key).toLowerCase()).join(", ");
  const notes = left ? [...taken, `Only its rules are taken, and not its ${left}.`] : taken;
  return { rules: reply.rules, notes };
}
