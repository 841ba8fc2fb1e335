/** What the catalogue says of a combatant's feats, and of the paid options that it has. */

import { label, titleCase } from "../common/words.js";
import { app } from "../state/store.js";
import { spelling } from "../state/words.js";

/** @import {Combatant, Fields, PaidOption} from "../state/types.js" */

/** An option with any other trigger comes after the roll, and is asked about then. */
const BEFORE_THE_ROLL = ["declare", "action", "roll"];

/** @param {string | Fields} feat A name, or a name with its parameter. */
export const spelledOut = (feat) => (typeof feat === "string" ? { name: feat } : feat);

/** @param {string} name */
export const listedFeat = (name) => app.catalogue.feats?.find((one) => one.name === name);

/** @param {Fields} who */
export const featsOf = (who) =>
  /** @type {(string | Fields)[]} */ (who.feats ?? [])
    .map(spelledOut)
    .flatMap(({ name, parameter }) => {
      const listed = listedFeat(name);
      if (!listed) return [];
      return { ...listed, text: listed.label + (parameter ? ` (${titleCase(parameter)})` : "") };
    });

/** @param {Combatant} who The feats that only the table can apply, shortest first to fit most. */
export const remindersOf = (who) =>
  featsOf(who)
    .filter(({ kind }) => kind === "narrative")
    .sort((one, other) => one.text.length - other.text.length);

/**
 * @param {string} kind Such as `actions`.
 * @param {string} name
 * @returns {Fields | undefined}
 */
export const homebrewNamed = (kind, name) =>
  Object.entries(app.fight.rules.homebrew?.[kind] ?? {}).find(
    ([written]) => spelling(written) === spelling(name),
  )?.[1];

/** @param {Fields} item A 3d6 homebrew item is held under its key, and may have a name. */
export function itemName({ name }) {
  const { weapon, shield } = homebrewNamed("items", name) ?? {};
  return weapon?.name ?? shield?.name ?? label(name);
}

/**
 * Whatever may give someone an option, each with its `name`, `summary` and `effects`.
 * @param {Combatant} who
 * @returns {Fields[]}
 */
function sourcesOf(who) {
  const carried = (who.equipment ?? [who.weapon, who.off_hand, who.shield]).filter(Boolean);
  const held = {
    everyone: Object.keys(app.fight.rules.homebrew?.everyone ?? {}),
    conditions: who.conditions.map(({ name }) => name),
    items: carried.flatMap((/** @type {Fields} */ { name }) => name ?? []),
  };
  const homebrew = Object.entries(held).flatMap(([kind, names]) =>
    names.map((/** @type {string} */ name) => ({ name, ...homebrewNamed(kind, name) })),
  );
  return [...featsOf(who), ...homebrew];
}

/**
 * The options that someone can name in `using`. The service says whether one applies.
 * @param {Combatant} who
 * @returns {PaidOption[]}
 */
export function paidOptionsOf(who) {
  const options = sourcesOf(who).flatMap((source) =>
    /** @type {Fields[]} */ (source.effects ?? [])
      .filter(({ pay, ask, trigger }) => pay && !ask && BEFORE_THE_ROLL.includes(trigger))
      .map(({ name, pay, levels = 1, when = [] }) => ({
        name: name ?? source.name,
        label: name ? titleCase(name) : (source.label ?? titleCase(source.name)),
        summary: source.summary,
        pay,
        levels: levels === "level" ? who.level : levels,
        tags: when.flatMap((/** @type {any} */ tag) => tag.any ?? tag),
      })),
  );
  return [...new Map(options.map((option) => [spelling(option.name), option])).values()];
}
