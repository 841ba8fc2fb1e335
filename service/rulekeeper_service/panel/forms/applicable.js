/** Which of a command's fields can apply as it stands. A form neither shows nor sends the rest. */

import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { fieldsOfCast, fieldsOfUse, hasArea, likeOf } from "./magic-and-feats.js";
import { commandSchema } from "./schema.js";

/** @import {Combatant, Command, Fields, Schema} from "../state/types.js" */

/** A Spell Attack stands in for a Basic Attack only, which these are not. */
const NEVER_SPELLS = ["feint", "trip", "shove", "disarm", "grapple", "demoralize"];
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
 * The Shattered Wilds attacks share one schema.
 * @param {Command} command
 * @param {Schema} schema
 * @param {Combatant} [actor]
 */
function attackFields(command, { properties }, actor) {
  const choosesAttack = "attack" in properties;
  const attack = choosesAttack ? (command.attack ?? "strike") : command.type;
  const { traits = [] } = app.catalogue.actions.find(({ name }) => name === attack) ?? {};
  const canBeSpell = !NEVER_SPELLS.includes(attack);
  const spell = canBeSpell && Boolean(command.stat);
  const armed = !spell && attack !== "demoralize";
  const atRange = !choosesAttack && !traits.includes("melee");
  return {
    stat: canBeSpell,
    against: spell,
    traits: spell,
    range: spell,
    weapon: armed,
    mode: armed && (!actor || hasModes(actor, command.weapon)),
    thrown: armed && atRange,
    ranged: (armed || spell) && atRange,
    cover: atRange,
    needs_sight: false,
    item: attack === "disarm",
    knock_prone: attack === "shove" && app.catalogue.edition !== "2025-07",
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
  if (command.type === "inspire") return { targets: app.catalogue.edition !== "2025-07" };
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
  return only(
    schema,
    (key) =>
      conditional[key] ?? (schema.required.includes(key) || key in command || isInPlay(key, actor)),
  );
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
