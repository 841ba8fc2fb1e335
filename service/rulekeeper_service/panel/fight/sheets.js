/** Combatants' sheets: joining, editing and copying. */

import { withKey } from "../common/forms/fields.js";
import { label } from "../common/words.js";
import { app } from "../state/store.js";
import { find, nameOf, sides, slug, spelling } from "../state/words.js";
import { perform, performAll } from "./play.js";
import { editsOf, sheetPatch, unused } from "./sheet-patch.js";

/** @import {Combatant, Fields} from "../state/types.js" */

/** The fields that play changes, as opposed to those of the sheet. */
const HISTORY = [
  ...["initiative", "conditions", "tracking", "ap", "heroism", "exhaustion", "poisoned"],
  ...["dead", "speed_bank", "actions", "extra_actions", "guard", "at"],
];
const ITEM_FIGURES = ["armor", "dex_penalty", "shield", "attacks", "component"];

/** @param {Fields} combatant */
export function unhurt(combatant) {
  const left = [...HISTORY, ...app.catalogue.pools];
  const kept = Object.entries(combatant).filter(([key]) => !left.includes(key));
  // A counter that nothing refills, such as potions, is a belonging.
  const belongings = Object.entries(combatant.counters ?? {}).filter(([key]) =>
    app.catalogue.counters.some(({ name, refills }) => name === key && !refills),
  );
  const counters = belongings.length ? Object.fromEntries(belongings) : undefined;
  return withKey(Object.fromEntries(kept), "counters", counters);
}

/** @type {(name: string, except?: string) => boolean} */
const isTaken = (name, except) =>
  app.fight.state.combatants.some(
    (one) => one.id !== except && spelling(nameOf(one)) === spelling(name),
  );

/** @param {Combatant} original */
export function copyOf(original) {
  const stem = nameOf(original).replace(/ \d+$/, "");
  const { dropped = [], ...sheet } = unhurt(original);
  // The copy has thrown nothing.
  for (const { hand, weapon } of dropped) {
    if (hand === "weapon" || !sheet.shield) sheet[hand] ??= weapon;
  }
  return { ...sheet, name: unused(stem, " ", (name) => name === stem || isTaken(name)) };
}

/**
 * @param {string | null | undefined} typed
 * @param {string} [id] Whose name it is, if they are in the fight already.
 */
function checkedName(typed, id) {
  const name = typed?.trim();
  if (!name) throw new Error("Name: Type a name.");
  if (!isTaken(name, id)) return name;
  const free = unused(name, " ", isTaken);
  throw new Error(`Name: Someone here is already called ${name}. Try ${free}.`);
}

/** @param {string | null | undefined} typed "Party " joins the side "party". */
const sideNamed = (typed) =>
  typed?.trim()
    ? (sides(app.fight.state).find((side) => spelling(side) === spelling(typed)) ?? typed.trim())
    : undefined;

/**
 * The service gives a catalogue item with no figures its usual ones back. A name of its own
 * lets armour or a shield stay at the 0 that the GM typed.
 * @param {Fields} item
 */
function keptAtZero(item) {
  const listed = app.catalogue.equipment.some(({ name }) => spelling(name) === spelling(item.name));
  const bare = ITEM_FIGURES.every((key) => !item[key] || item[key].length === 0);
  return listed && bare && "id" in item
    ? { ...item, name: `${label(item.name)} (no bonus)` }
    : item;
}

/**
 * @param {Fields} sheet
 * @param {Fields} [old] The earlier sheet. Unchanged items are left alone.
 * @returns {Fields}
 */
const tidied = (sheet, old = {}) => ({
  ...sheet,
  ...((!old.id || sheet.name !== old.name) && { name: checkedName(sheet.name, old.id) }),
  ...(sheet.side !== old.side && { side: sideNamed(sheet.side) }),
  ...(sheet.equipment && { equipment: sheet.equipment.map(keptAtZero) }),
});

/**
 * @param {Fields} typed
 * @returns {Promise<string>} The newcomer's id.
 */
export async function addCombatant(typed) {
  const sheet = tidied(typed);
  const id = unused(slug(sheet.name) || "combatant", "-", (one) => find(app.fight.state, one));
  await perform(`${sheet.name} joins`, { type: "join", combatant: { ...sheet, id } });
  return id;
}

/**
 * Sheets for several who join together. Those of one name are numbered, after any already here.
 * @param {Fields[]} sheets
 */
export function newcomers(sheets) {
  const ids = new Set(app.fight.state.combatants.map(({ id }) => id));
  const names = new Set();
  return sheets.map((sheet) => {
    const isOneOfSeveral = sheets.filter(({ name }) => name === sheet.name).length > 1;
    const inUse = (/** @type {string} */ name) => names.has(name) || isTaken(name);
    const first = isOneOfSeveral || isTaken(`${sheet.name} 1`) ? `${sheet.name} 1` : sheet.name;
    const name =
      inUse(first) || inUse(sheet.name)
        ? unused(sheet.name, " ", (one) => one === sheet.name || inUse(one))
        : first;
    const id = unused(slug(name), "-", (one) => ids.has(one));
    names.add(name);
    ids.add(id);
    return { ...sheet, id, name, side: sideNamed(sheet.side) };
  });
}

/**
 * @param {Combatant} old As the form found it. What has happened to it since is kept.
 * @param {Fields} typed
 */
export async function editCombatant(old, typed) {
  const set = sheetPatch(old, tidied(typed, old));
  if (Object.keys(set).length) await perform("Edit", { type: "edit", target: old.id, set });
}

/**
 * @param {string} title
 * @param {(combatant: Combatant) => Fields} fieldsOf
 */
export async function editEveryone(title, fieldsOf) {
  const edits = editsOf(app.fight.state.combatants, fieldsOf);
  if (edits.length) await performAll(title, edits);
}

/** Sides that differ only in letter case or spaces, and so fight each other. */
export function lookalikeSides() {
  const all = sides(app.fight.state);
  return all.filter((side) => all.some((one) => one !== side && spelling(one) === spelling(side)));
}

export const mergeLookalikeSides = () =>
  editEveryone("Sides merged", ({ side }) => ({ side: sideNamed(side) }));
