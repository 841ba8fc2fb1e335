/** Undo: works out the fight in which an entry never happened, for the GM to accept or not. */

import { selectionAfter } from "../state/selection.js";
import { app } from "../state/store.js";
import { resolve } from "../transport/api.js";
import { commit } from "./current.js";
import { withSteps } from "./format-1.js";
import { underNewRules } from "./house-rules.js";
import { appended, entryOf, linesOf } from "./log-entries.js";
import { notAmong, ruleChanges, withChanges } from "./rule-changes.js";
import { summaryOf } from "./summary.js";

/** @import {Command, Entry, Fight, NewEntry, Result, State} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

/**
 * @typedef {object} UndoPlan
 * @property {Fight} from The fight that it was worked out for.
 * @property {Fight} to
 * @property {Partial<typeof app>} shown
 * @property {{before: Entry, after: Entry}[]} differing Later entries that go differently.
 */

/**
 * The fight with one change of house rules taken out, also from the entries played under it.
 * A rule that a later entry set again stays as that one set it.
 * @param {Fight} fight
 * @param {Entry} undone
 * @returns {Fight}
 */
function withoutRulesOf(fight, { number, rules }) {
  if (!rules?.after) return fight;
  let reversal = ruleChanges(rules.after, rules.before);
  const log = fight.log.map((entry) => {
    if (entry.number <= number) return entry;
    const changed = { ...entry };
    if (entry.rules?.after && !entry.undone) {
      const before = withChanges(entry.rules.before, reversal);
      reversal = notAmong(reversal, ruleChanges(entry.rules.before, entry.rules.after));
      changed.rules = { before, after: withChanges(entry.rules.after, reversal) };
    }
    changed.steps = entry.steps?.map((step) => ({
      ...step,
      rules: withChanges(step.rules, reversal),
    }));
    return changed;
  });
  return { ...fight, log, rules: withChanges(fight.rules, reversal) };
}

/**
 * @param {Entry[]} later
 * @param {Result} result
 * @param {State} state
 */
function replayedEntries(later, result, state) {
  const [allSteps, allResults] = [[...(result.later ?? [])], [...(result.replayed ?? [])]];
  return later.map((before) => {
    const old = before.steps ?? [];
    const steps = allSteps.splice(0, old.length).map((step, at) => ({ ...old[at], ...step }));
    const results = allResults.splice(0, old.length);
    // These only change gear, reverse an entry or were reversed, and their own words still hold.
    if (before.rules || before.undoes || before.undone)
      return { before, after: { ...before, steps } };
    const lines = linesOf(results.flatMap((one) => one.events));
    const reworded = lines.some(({ text }, at) => text !== before.lines[at]?.text);
    // The same damage is not the same result when it no longer Stuns, which only a sentence tells.
    // An edit of format 1 was told in the panel's own words, which cannot be compared.
    const retold = !before.edit && lines.length !== before.lines.length;
    const differs = retold || (reworded && results.some((one) => one.differs));
    const after = { ...before, steps, lines, summary: summaryOf(steps, results, state) };
    // The request that was sent would no longer give what the entry says.
    if (differs) delete after.action;
    return { before, after, differs };
  });
}

/**
 * @param {Fight} fight Without the entry's house rules, if it changed any.
 * @param {Entry} undone
 * @param {Entry[]} later
 * @returns {Promise<UndoPlan>}
 */
async function plan(fight, undone, later) {
  const { number, steps = [] } = undone;
  /** @type {Command} */
  const command = {
    type: "undo",
    changes: steps.flatMap((step) => step.changes),
    later: later.flatMap((entry) => entry.steps ?? []),
  };
  const reply = await resolve(fight, [command]);
  const replayed = replayedEntries(later, reply.results[0], fight.state);
  const log = fight.log.map((entry) =>
    entry.number === number
      ? { ...entry, undone: true, steps: [] }
      : (replayed.find(({ before }) => before.number === entry.number)?.after ?? entry),
  );
  const title = `Undo of #${number}`;
  /** @type {NewEntry & {steps: NonNullable<Entry["steps"]>}} */
  let entry = { ...entryOf(title, fight, [command], reply), steps: [] };
  let { state } = reply;
  let shown = { derived: reply.derived, ...selectionAfter(reply) };
  if (undone.rules) {
    const adopted = await underNewRules(title, { ...fight, state });
    const parts = [...adopted.entry.summary.parts, ...(entry.summary?.parts ?? [])];
    entry = {
      title,
      lines: [...entry.lines, ...adopted.entry.lines],
      summary: { success: null, parts },
      steps: [...entry.steps, ...adopted.entry.steps],
    };
    state = adopted.state;
    shown = { ...shown, ...adopted.shown };
  }
  const to = { ...fight, state, log: appended(log, { ...entry, undoes: number }) };
  return { from: app.fight, to, shown, differing: replayed.filter((one) => one.differs) };
}

/**
 * Changes nothing.
 * @param {number} number
 * @returns {Promise<UndoPlan>}
 */
export async function planUndo(number) {
  const whole = await withSteps(app.fight);
  const undone = whole.log.find((entry) => entry.number === number && !entry.undone);
  if (!undone) throw new Error(`Entry #${number} is already undone.`);
  const fight = withoutRulesOf(whole, undone);
  const later = fight.log.filter((entry) => entry.number > number && entry.steps?.length);
  try {
    return await plan(fight, undone, later);
  } catch (error) {
    const problem = /** @type {Problem} */ (error);
    if (problem.code !== "stale") throw error;
    const blocker = later.flatMap((entry) => entry.steps?.map(() => entry))[problem.later ?? -1];
    const instead = undone.rules ? ", or change the rule from now on under House rules" : "";
    const cause = blocker
      ? `#${blocker.number} "${blocker.title}" depends on it. Undo that first${instead}`
      : "the fight was changed outside of this log. Put it right with Adjust or Edit";
    problem.message = `#${number} "${undone.title}" cannot be undone, as ${cause}. ${problem.message}`;
    throw problem;
  }
}

/** @param {UndoPlan} plan */
export const applyUndo = ({ to, shown }) => commit({ ...to, pending: null }, shown);
