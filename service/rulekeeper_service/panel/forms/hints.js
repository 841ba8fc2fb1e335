/** Tells forms which fields name a combatant or an item, and what is on offer. */

import { label, labelled } from "../common/words.js";
import { app } from "../state/store.js";
import { nameOf, sides } from "../state/words.js";

/** @import {Combatant, Fields, Hints} from "../state/types.js" */

const LISTS_OF_OTHERS = [
  ...["threatened_by", "distracters", "flankers", "taunters", "observers", "targets"],
  ...["adjacent", "coverers"],
];
const NEVER_PREPARED = ["meta", "reaction", "other"];

/** @type {(combatants: Combatant[]) => [string, string][]} */
const named = (combatants) =>
  combatants.map((one) => {
    const notes = [one.side, app.derived[one.id].down && "down"].filter(Boolean).join(", ");
    return [one.id, notes ? `${nameOf(one)} (${notes})` : nameOf(one)];
  });

/** Homebrew that is not yet saved may have a type that the catalogue lacks. */
export const damageTypeHint = () => ({
  choices: labelled(app.catalogue.damage_types),
  open: true,
  blank: "None",
});

export const countersHint = () => ({
  choices: labelled(app.catalogue.counters.map(({ name }) => name)),
});

/** On an attack, these fields are for one kind of attack only, which their names do not say. */
const ATTACK_HINTS = {
  stat: { label: "Spell: cast with", blank: "Not a spell" },
  against: { label: "Spell: against" },
  range: { label: "Spell: range" },
  traits: { label: "Spell: traits" },
  knock_prone: { label: "Knock Prone" },
  cover: { blank: "None" },
};
const MAP_HINTS = { cover: { blank: "From the map" }, distance: { blank: "From the map" } };

/**
 * @param {Combatant} [actor]
 * @param {{isAttack?: boolean, target?: Combatant}} [about]
 * @returns {Hints}
 */
export function commandHints(actor, { isAttack, target } = {}) {
  const { combatants } = app.fight.state;
  const others = { choices: named(combatants.filter((one) => one !== actor)) };
  /** @type {(owner?: Combatant) => [string, string][]} */
  const itemsOf = (owner) =>
    (owner?.equipment ?? []).map((/** @type {Fields} */ item) => [item.id, label(item.name)]);
  const weapons = itemsOf(actor).filter((_, at) => actor?.equipment[at].attacks.length);
  const commands = app.catalogue.actions.filter(
    ({ command, kind }) => command && !NEVER_PREPARED.includes(kind),
  );
  return {
    ...Object.fromEntries(LISTS_OF_OTHERS.map((key) => [key, others])),
    target: { choices: named(combatants), blank: "None" },
    affected: { choices: named(combatants), label: "Near enough for homebrew" },
    surprised: { choices: named(combatants), unfolded: true },
    side: {
      label: "Whole side",
      choices: sides(app.fight.state).map((side) => [side, side]),
      blank: "No",
    },
    weapon: { choices: [...weapons, ...labelled(["unarmed", "shield_bash"])], blank: "In hand" },
    with: {
      blank: "In hand",
      choices: labelled(["weapon", "off_hand"].filter((hand) => actor?.[hand]).concat("unarmed")),
    },
    mode: { blank: "First that suits" },
    item: {
      label: isAttack ? "Knocks away" : "Item",
      choices: itemsOf(isAttack ? target : actor),
      blank: "First that suits",
    },
    ...(isAttack && ATTACK_HINTS),
    ...(app.fight.state.map && actor?.at && MAP_HINTS),
    skill: { suggestions: Object.keys(actor?.skills ?? {}) },
    type: { label: "Action", choices: commands.map((action) => [action.name, action.label]) },
    damage_type: damageTypeHint(),
    modifier: { label: "GM modifier" },
    extra: { label: "Extra die", blank: "None" },
    luck: { label: "Luck die" },
    dodge: { label: "If the target dodges" },
  };
}
