/** Which of a command's fields can apply as it stands. A form neither shows nor sends the rest. */

import { plain } from "../common/schema.js";
import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { fieldsOfCast, fieldsOfUse, hasArea, likeOf, listingOf } from "./magic-and-feats.js";
import { commandSchema } from "./schema.js";

/** @import {Combatant, Command, Fields, Schema} from "../state/types.js" */

/** Decrease Initiative has a `to` of its own, which it requires. */
const MAP_FIELDS = ["to", "path", "toward", "away_from"];
const SENT_UNSEEN = ["type", "actor", "force", "toward"];

/**
 * Whether there is a choice of attacks, other than to throw, which has a field of its own.
 * @param {Combatant} actor
 * @param {string} [weapon]
 */
const hasModes = (actor, weapon) =>
  actor.equipment.some(
    (/** @type {Fields} */ { id, equipped, attacks }) =>
      (weapon ? id === weapon : equipped) &&
      attacks.filter((/** @type {Fields} */ { kind }) => kind !== "thrown").length > 1,
  );

/**
 * Actions share schemas, and the catalogue says what each of them never takes. A Charge also goes
 * without what its chosen attack does.
 * @param {Command} command
 * @param {Schema} schema
 */
function unusedFields(command, { properties: { attack } }) {
  const chosen = attack ? [{ type: command.attack ?? plain(attack).default }] : [];
  return [command, ...chosen].flatMap((one) => listingOf(one)?.unused_fields ?? []);
}

/**
 * An attack is made either with a weapon or with a spell.
 * @param {Command} command
 * @param {Schema} schema
 * @param {Combatant} [actor]
 */
function attackFields(command, schema, actor) {
  const spell = Boolean(command.stat) && !unusedFields(command, schema).includes("stat");
  return {
    against: spell,
    traits: spell,
    range: spell,
    weapon: !spell,
    mode: !spell && (!actor || hasModes(actor, command.weapon)),
    thrown: !spell,
    needs_sight: false,
  };
}

/**
 * The fields that depend on others, each with whether it applies. Any other always does.
 * @param {Command} command
 * @param {Schema} schema
 * @param {Combatant} [actor]
 * @returns {Fields}
 */
function conditionalFields(command, schema, actor) {
  if (command.type === "cast") return fieldsOfCast(command, actor);
  if (command.type === "use") {
    const type = likeOf(command);
    const alike = type && applicableSchema({ ...command, type }, actor).properties;
    const isAreaMeasured = hasArea(command) && app.fight.state.map && actor?.at;
    return {
      ...fieldsOfUse(command, alike),
      affected: isInPlay("affected") && !hasArea(command),
      ...(isAreaMeasured && { targets: false }),
    };
  }
  if ("thrown" in schema.properties) return attackFields(command, schema, actor);
  const opposed = Boolean(command.target);
  if (command.type === "check")
    return { against: opposed, defense_modifier: opposed, dc: !opposed };
  if (command.type === "escape") return { dc: !opposed };
  if (command.type !== "damage" || !("damage_class" in schema.properties)) return {};
  const isScored = (command.parry_score ?? command.dodge_score) !== undefined;
  const guard = !isScored && find(app.fight.state, command.target)?.guard;
  return {
    damage_class: !command.amount,
    defense_modifier: Boolean(guard),
    dodge: guard === "dodge",
  };
}

/**
 * A fight with no map, feats or homebrew is not shown their fields. A map says who is `affected`.
 * @param {string} key
 * @param {Combatant} [actor]
 */
export function isInPlay(key, actor) {
  const { state, rules } = app.fight;
  if (key === "using") return Boolean(actor?.feats?.length || rules.homebrew);
  if (key === "affected") return Boolean(rules.homebrew) && !state.map;
  return "map" in state || !MAP_FIELDS.includes(key);
}

/**
 * @param {Schema} schema
 * @param {(key: string) => unknown} applies
 * @returns {Schema}
 */
export const only = (schema, applies) => ({
  ...schema,
  properties: Object.fromEntries(Object.entries(schema.properties).filter(([key]) => applies(key))),
});

/**
 * @param {Command} command
 * @param {Combatant} [actor]
 * @returns {Schema}
 */
export function applicableSchema(command, actor) {
  const schema = commandSchema(command.type);
  if (command.type === "trigger_prepared") {
    const prepared = !command.cancel && actor?.tracking.prepared?.command;
    const action =
      prepared && applicableSchema({ ...prepared, ...command, type: prepared.type }, actor);
    return only(schema, (key) => key === "cancel" || action?.properties?.[key]);
  }
  const conditional = conditionalFields(command, schema, actor);
  const applies = (/** @type {string} */ key) =>
    conditional[key] ?? (schema.required.includes(key) || key in command || isInPlay(key, actor));
  const unused = unusedFields(command, schema);
  return only(schema, (key) => !unused.includes(key) && applies(key));
}

/**
 * @param {Command} command
 * @param {Combatant} [actor]
 * @returns {Command}
 */
export function withoutInapplicable(command, actor) {
  const { properties } = applicableSchema(command, actor);
  const doer = command.type === "use" ? find(app.fight.state, command.target) : actor;
  const kept = Object.entries(command).filter(
    ([key]) => key in properties || SENT_UNSEEN.includes(key),
  );
  return {
    ...Object.fromEntries(kept),
    type: command.type,
    ...(command.command && { command: withoutInapplicable(command.command, doer) }),
  };
}
