/** The shapes of the open game's requests. */

import { commandSchemas, operationSchema, plain, without } from "../common/schema.js";
import { app } from "../state/store.js";

/** @import {Schema} from "../state/types.js" */

/** @type {Record<string, Schema>} */
const schemas = {};

/** @param {string} operation */
export function requestSchema(operation) {
  const { system } = app.fight;
  return (schemas[`${system}/${operation}`] ??= operationSchema(app.contract, system, operation));
}

/** @param {string} type */
const wholeCommand = (type) =>
  /** @type {Schema} */ (commandSchemas(requestSchema("resolve")).get(type));

/**
 * The fields of a command that a person fills in. Dice and choices are asked for as they come up,
 * and an area is aimed with `target`.
 * @param {string} type
 */
export const commandSchema = (type) =>
  without(wholeCommand(type), "type", "actor", "dice", "choices", "force", "toward");

export const combatantSchema = () => plain(wholeCommand("join").properties.combatant);

export const rulesSchema = () => plain(requestSchema("resolve").properties.rules);

/** What may shape the roll that a reaction leads to. */
export function answerSchema() {
  const { choices } = wholeCommand("check").properties;
  return without(plain(choices.additionalProperties.additionalProperties), "value");
}
