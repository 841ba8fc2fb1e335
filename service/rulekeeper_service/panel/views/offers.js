/** Sorts what the service offers into buttons. An action with an option is offered once for each. */

import { titleCase } from "../common/words.js";
import { same } from "../fight/sheet-patch.js";
import { listingOf } from "../forms/magic-and-feats.js";

/** @import {Command, Fields, Option} from "../state/types.js" */

/** @param {Option} option */
const optionUsed = ({ command }) => Object.keys(command.using ?? {})[0];

/** @param {Option} option */
export function groupOf(option) {
  if (optionUsed(option)) return "Feats";
  if (option.kind === "magic") return "Magic";
  if (option.type === "use") return "Feats";
  return { attack: "Attacks", movement: "Movement" }[option.kind] ?? "Other";
}

const GROUPS = ["Attacks", "Magic", "Feats", "Movement", "Other"];

/** @param {Option[]} options */
export const groupsOf = (options) => GROUPS.filter((group) => options.map(groupOf).includes(group));

/** @param {Option} option Several doors may be beside the actor, and a label picks the button. */
const namedDoor = (option) => ({
  ...option,
  label: option.label.replace("the door", () => option.command.id),
});

/**
 * A paid option gets one button, and is a tick box on every other action that it suits. Spells
 * that the GM has to describe come last.
 * @param {Option[]} offered
 */
export function buttonsOf(offered) {
  const isFirstUse = (/** @type {Option} */ option) =>
    option === offered.find((one) => optionUsed(one) === optionUsed(option));
  const isNarrative = (/** @type {Option} */ { command }) =>
    Number(Boolean(/** @type {Fields} */ (listingOf(command))?.narrative));
  // Resting is for a whole side at once, and has a dialog of its own.
  return offered
    .filter((option) => option.type !== "rest" && (!optionUsed(option) || isFirstUse(option)))
    .map((option) => (option.type === "door" ? namedDoor(option) : option))
    .sort((one, other) => isNarrative(one) - isNarrative(other));
}

/**
 * The names of the options that the service found to suit an action.
 * @param {Option} option
 * @param {Option[]} offered
 */
export function optionsSuiting({ command }, offered) {
  const isSameAction = (/** @type {Option} */ one) =>
    same({ ...one.command, using: null }, { ...command, using: null });
  return offered.filter(isSameAction).flatMap((one) => optionUsed(one) ?? []);
}

/**
 * What an action is called as its form stands: with the options that are ticked now, whichever
 * button led to it.
 * @param {Option} option
 * @param {Option[]} offered
 * @param {Command} command
 */
export function nameAsFilledIn(option, offered, command) {
  const isPlainForm = (/** @type {Option} */ one) =>
    !optionUsed(one) && option.label.startsWith(`${one.label} with `);
  const { label } = (optionUsed(option) && offered.findLast(isPlainForm)) || option;
  const used = Object.keys(command.using ?? {}).map(titleCase);
  return used.length ? `${label} with ${used.join(" and ")}` : label;
}
