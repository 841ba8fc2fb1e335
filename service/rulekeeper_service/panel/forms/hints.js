/** Tells forms which fields name a combatant, an item or a move, and what is on offer. */

import { app } from "../store.js";
import { label, nameOf } from "../words.js";

/** @import {Combatant, Fields, Hints} from "../types.js" */

const LISTS_OF_OTHERS = "threatened_by distracters flankers taunters observers targets".split(" ");

/** @type {(names: string[]) => [string, string][]} */
export const labelled = (names) => names.map((name) => [name, label(name)]);

/** @returns {string[]} */
export const sides = () => [
  ...new Set(app.fight.state.combatants.flatMap(({ side }) => (side === null ? [] : [side]))),
];

export const moveNames = () =>
  Object.keys({ ...app.catalogue.tables.moves, ...app.fight.rules.moves });

/** @type {(combatants: Combatant[]) => [string, string][]} */
const named = (combatants) =>
  combatants.map((one) => {
    const notes = [one.side, app.derived[one.id].down && "down"].filter(Boolean).join(", ");
    return [one.id, notes ? `${nameOf(one)} (${notes})` : nameOf(one)];
  });

/** On an attack, these fields are for one kind of attack only, which their names do not say. */
const ATTACK_HINTS = {
  stat: { label: "Spell: cast with", blank: "Not a spell" },
  against: { label: "Spell: against" },
  range: { label: "Spell: range" },
  traits: { label: "Spell: traits" },
  knock_prone: { label: "Shove: knock Prone" },
  cover: { blank: "None" },
};

/**
 * @param {Combatant} [actor]
 * @param {Combatant} [target] Given for an attack.
 * @returns {Hints}
 */
export function commandHints(actor, target) {
  const { combatants } = app.fight.state;
  const others = { choices: named(combatants.filter((one) => one !== actor)) };
  /** @type {(owner?: Combatant) => [string, string][]} */
  const itemsOf = (owner) =>
    (owner?.equipment ?? []).map((/** @type {Fields} */ item) => [item.id, label(item.name)]);
  const weapons = itemsOf(actor).filter((_, at) => actor?.equipment[at].attacks.length);
  const commands = app.catalogue.actions.filter((action) => action.command);
  return {
    ...Object.fromEntries(LISTS_OF_OTHERS.map((key) => [key, others])),
    target: { choices: named(combatants), blank: "None" },
    surprised: { choices: named(combatants), unfolded: true },
    side: { label: "Whole side", choices: sides().map((side) => [side, side]), blank: "No" },
    weapon: { choices: [...weapons, ...labelled(["unarmed", "shield_bash"])], blank: "In hand" },
    with: { blank: "In hand" },
    item: {
      label: target ? "Disarm: item" : "Item",
      choices: itemsOf(target ?? actor),
      blank: "First that suits",
    },
    ...(target && ATTACK_HINTS),
    skill: { suggestions: Object.keys(actor?.skills ?? {}) },
    moves: { shown: moveNames(), label: "Moves, by level" },
    type: { label: "Action", choices: commands.map((action) => [action.name, action.label]) },
    modifier: { label: "GM modifier" },
    extra: { label: "Extra die", blank: "None" },
    luck: { label: "Luck die" },
    dodge: { label: "If the target dodges" },
  };
}
