/** Entries of format 1 hold too little to be played again. The service helps to find the rest. */

import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { resolve } from "../transport/api.js";
import { sheetPatch } from "./sheet-patch.js";

/** @import {Entry, Fields, Fight, Step} from "../state/types.js" */

/** @param {import("../transport/api.js").Problem} problem Steps that are now refused stay unknown. */
function nullIfRefused(problem) {
  if (problem.passing) throw problem;
  return null;
}

/**
 * Automatic reactions were not recorded, and the same request makes them again.
 * @param {string} system
 * @param {NonNullable<Entry["action"]>} action
 * @returns {Promise<Step>}
 */
async function stepOfAction(system, { request, dice, changes }) {
  const command = { ...request.commands[0], dice };
  const reply = Object.keys(dice).length
    ? await resolve({ ...request, system }, [command]).catch(nullIfRefused)
    : null;
  const choices = reply?.results[0].choices ?? request.commands[0].choices;
  return { command: { ...command, choices }, changes, rules: request.rules ?? {} };
}

/**
 * A combatant's points as an action left them.
 * @param {Entry["action"]} action
 * @param {string} id
 */
function pointsAfter(action, id) {
  const before = action && find(action.request.state, id);
  const after = (/** @type {string} */ pool) =>
    action?.changes.findLast((one) => one.combatant === id && one.field === pool)?.after;
  return before && Object.fromEntries(app.catalogue.pools.map((p) => [p, after(p) ?? before[p]]));
}

/**
 * An edit recorded only the old values. Setting them again shows what it changed.
 * @param {Fight} fight Just after the edit.
 * @param {NonNullable<Entry["edit"]>} edit
 * @param {Fields} [points] The points before it, where they are known.
 */
async function stepOfEdit(fight, { id, before }, points) {
  const edited = find(fight.state, id);
  if (!edited) return null;
  const old = { ...edited, ...before };
  const back = { type: "edit", target: id, set: { ...points, ...sheetPatch(edited, old) } };
  const reply = await resolve(fight, [back]).catch(nullIfRefused);
  if (!reply) return null;
  const changes = reply.changes.map((one) => ({ ...one, before: one.after, after: one.before }));
  const command = { type: "edit", target: id, set: sheetPatch(old, edited) };
  return { step: { command, changes, rules: fight.rules }, state: reply.state };
}

/**
 * The fight with `steps` on every entry. It walks back from today, since an edit's new values and
 * a rule's are found only in what followed.
 * @param {Fight} fight
 * @returns {Promise<Fight>}
 */
export async function withSteps(fight) {
  if (fight.log.every((entry) => entry.steps)) return fight;
  const log = [...fight.log];
  let { state, rules } = fight;
  for (let at = log.length - 1; at >= 0; at--) {
    const { action, edit, rules: changed, undone, steps } = log[at];
    if (!steps) log[at] = { ...log[at], steps: [] };
    if (action) {
      if (!steps) log[at].steps = [await stepOfAction(fight.system, action)];
      ({ state, rules = {} } = action.request);
    }
    if (edit && !undone && !steps) {
      const previous = log.slice(0, at).findLast((one) => one.action || one.edit?.id === edit.id);
      const points = pointsAfter(previous?.action, edit.id);
      const found = await stepOfEdit({ ...fight, state, rules }, edit, points);
      if (found) [log[at].steps, state] = [[found.step], found.state];
    }
    if (changed && !undone) {
      if (!steps) log[at].rules = { before: changed.before, after: rules };
      rules = changed.before;
    }
  }
  return { ...fight, log };
}
