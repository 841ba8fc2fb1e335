/** Puts house rules in force. */

import { app } from "../state/store.js";
import { catalogueOf, resolve } from "../transport/api.js";
import { betweenActions, commit } from "./current.js";
import { appended, entryOf, plainLine } from "./log-entries.js";
import { ruleChanges, ruleChangeText, withChanges } from "./rule-changes.js";
import { editsOf, same } from "./sheet-patch.js";

/** @import {Catalogue, Fields, Fight} from "../state/types.js" */

/**
 * Converts an item to another edition's figures, if it still has the current edition's.
 * @param {Fields} item
 * @param {Catalogue} catalogue
 */
function inEdition(item, catalogue) {
  const [old, next] = [app.catalogue, catalogue].map(({ equipment }) => {
    const listed = equipment.find(({ name }) => name === item.name);
    return listed && { ...listed, id: item.id, equipped: item.equipped, loaded: item.loaded };
  });
  return next && same(old, item) ? next : item;
}

/**
 * A fight whose rules differ from the open one's, with its gear changed to suit them.
 * @param {string} title
 * @param {Fight} fight
 */
export async function underNewRules(title, fight) {
  const catalogue = await catalogueOf(fight.system, fight.rules);
  const edits = editsOf(fight.state.combatants, ({ equipment }) => ({
    equipment: equipment?.map((/** @type {Fields} */ item) => inEdition(item, catalogue)),
  }));
  const reply = await resolve(fight, edits);
  const entry = entryOf(title, fight, edits, reply);
  const told = ruleChanges(app.fight.rules, fight.rules).map(ruleChangeText);
  entry.lines.unshift(...told.map(plainLine));
  entry.summary = { success: null, parts: told };
  return { entry, state: reply.state, shown: { derived: reply.derived, catalogue } };
}

/**
 * @param {Fields} opened The rules as the form found them. Changes made since are kept.
 * @param {Fields} typed
 */
export const changeRules = (opened, typed) =>
  betweenActions(async () => {
    const before = app.fight.rules;
    const rules = withChanges(before, ruleChanges(opened, typed));
    if (same(before, rules)) return;
    const { entry, state, shown } = await underNewRules("House rules", { ...app.fight, rules });
    const log = appended(app.fight.log, { ...entry, rules: { before, after: rules } });
    commit({ rules, state, log }, shown);
  });
