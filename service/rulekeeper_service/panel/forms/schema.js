/** Finds shapes in the service's OpenAPI document. */

import { app } from "../store.js";

/** @import {Schema} from "../types.js" */

/**
 * One plain schema: references followed, null set aside as `nullable`, and of a shorthand and
 * its full form, the full form.
 * @param {Schema} schema
 * @returns {Schema}
 */
export function plain(schema) {
  const { $ref, anyOf, ...own } = schema;
  if ("x-default" in own) own.default = own["x-default"];
  if ($ref) return { ...plain(app.contract.components.schemas[$ref.split("/").at(-1)]), ...own };
  if (anyOf) {
    const nullable = anyOf.some((/** @type {Schema} */ one) => one.type === "null");
    return { ...plain(anyOf[0]), nullable, ...own };
  }
  return Array.isArray(own.type) ? { ...own, type: own.type[0], nullable: true } : own;
}

/** @param {string} operation */
export function requestSchema(operation) {
  const { post } = app.contract.paths[`/v1/${app.fight.system}/${operation}`];
  return plain(post.requestBody.content["application/json"].schema);
}

/**
 * @param {Schema} schema
 * @param {string[]} keys
 * @returns {Schema}
 */
export function without(schema, ...keys) {
  const kept = Object.entries(schema.properties).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** @param {string} type */
const wholeCommand = (type) =>
  plain(requestSchema("resolve").properties.commands.items)
    .oneOf.map(plain)
    .find((/** @type {Schema} */ shape) => shape.properties.type.enum.includes(type));

/**
 * The fields of a command that a person fills in. Dice and choices are asked for as they come up.
 * @param {string} type
 */
export const commandSchema = (type) =>
  without(wholeCommand(type), "type", "actor", "dice", "choices", "force");

export const combatantSchema = () => plain(wholeCommand("join").properties.combatant);

export const rulesSchema = () => plain(requestSchema("resolve").properties.rules);

/** What may shape the roll that a reaction leads to. */
export function answerSchema() {
  const { choices } = wholeCommand("check").properties;
  return without(plain(choices.additionalProperties.additionalProperties), "value");
}
