/** Undo: asks for the fight in which an entry never happened, for the GM to accept or not. */

import { byAction } from "../common/history.js";
import { selectionAfter } from "../state/selection.js";
import { app } from "../state/store.js";
import { catalogueOf, revise } from "../transport/api.js";
import { commit } from "./current.js";
import { withSteps } from "./format-1.js";
import { wordsOf } from "./house-rules.js";
import { appended, linesOf, publicLinesOf } from "./log-entries.js";
import { withRedo } from "./redo.js";
import { same } from "./sheet-patch.js";
import { summaryOf } from "./summary.js";

/** @import {Entry, Fields, Fight, UndoReply} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

/**
 * @typedef {object} UndoPlan
 * @property {Fight} from The fight that it was worked out for.
 * @property {Fight} to
 * @property {Partial<typeof app>} shown
 * @property {{before: Entry, after: Entry}[]} differing Later entries that go differently.
 */

/** @param {Entry} entry */
const changesRules = ({ rules, undone }) => Boolean(rules && !undone);

/**
 * An entry of the log, with the entries that it is to the service.
 * @param {Entry} entry
 * @param {Fields} today The fight's rules, which a step need not repeat.
 * @returns {{entry: Entry, entries: Fields[]}}
 */
function forService(entry, today) {
  const { rules, steps = [] } = entry;
  // Earlier releases kept what a change of rules did to gear as steps.
  const entries = changesRules(entry)
    ? [{ changes: steps.flatMap((step) => step.changes), ...rules }]
    : steps.map((step) => (same(step.rules, today) ? { ...step, rules: undefined } : step));
  return { entry, entries };
}

/**
 * @param {Entry} before
 * @param {any[]} entries As the service now has them.
 * @param {UndoReply["replayed"]} results
 * @param {Fields} rules Those of the fight after the undo.
 * @returns {{after: Entry, differs?: boolean}}
 */
function replayed(before, entries, results, rules) {
  if (changesRules(before)) {
    const words = wordsOf(results[0], entries[0].changes);
    return { after: { ...before, ...words, steps: [], rules: entries[0] } };
  }
  const steps = entries.map((step) => ({ rules, ...step }));
  // These only change gear, reverse an entry or were reversed, and their own words still hold.
  if (before.undoes || before.undone) return { after: { ...before, steps } };
  const lines = linesOf(results.flatMap((one) => one.events));
  const reworded = lines.some(({ text }, at) => text !== before.lines[at]?.text);
  // The same damage is not the same result when it no longer Stuns, which only a sentence tells.
  // An edit of format 1 was told in the panel's own words, which cannot be compared.
  const retold = !before.edit && lines.length !== before.lines.length;
  const differs = retold || (reworded && results.some((one) => one.differs));
  const after = { ...before, steps, lines, summary: summaryOf(steps, results, app.fight.state) };
  // The request that was sent would no longer give what the entry says.
  if (differs) delete after.action;
  return { after, differs };
}

/**
 * @param {Fight} fight
 * @param {Entry} undone
 * @param {ReturnType<typeof forService>[]} later
 * @param {UndoReply} reply
 * @returns {Promise<UndoPlan>}
 */
async function planOf(fight, undone, later, reply) {
  const { number } = undone;
  const { rules, state, derived } = reply;
  const entries = byAction(reply.later, later);
  const results = byAction(reply.replayed, later);
  const forPlayers = byAction(reply.public.replayed, later);
  const again = later.map(({ entry: before }, at) => {
    const { after, differs } = entries[at].length
      ? replayed(before, entries[at], results[at], rules)
      : { after: before, differs: false };
    // What an earlier undo told the players may name someone who is now withheld.
    const told = before.undoes || before.undone ? [] : publicLinesOf(forPlayers[at]);
    return { before, after: { ...after, public: told }, differs };
  });
  const log = [
    ...fight.log.filter((entry) => entry.number < number),
    { ...undone, undone: true, steps: [], public: [] },
    ...again.map(({ after }) => after),
  ];
  const entry = {
    title: `Undo of #${number}`,
    ...wordsOf(reply, reply.changes),
    public: publicLinesOf([reply.public]),
    steps: [],
    undoes: number,
  };
  const catalogue = undone.rules ? await catalogueOf(fight.system, rules) : app.catalogue;
  return {
    from: app.fight,
    to: withRedo(fight, { ...fight, rules, state, log: appended(log, entry) }),
    shown: { derived, catalogue, ...selectionAfter(reply) },
    differing: again.filter((one) => one.differs),
  };
}

/**
 * @param {Problem} problem
 * @param {Entry} undone
 * @param {Entry} [blocker]
 */
function whyNot(problem, undone, blocker) {
  const instead = undone.rules ? ", or change it from now on under House rules or Homebrew" : "";
  const cause = blocker
    ? `#${blocker.number} "${blocker.title}" depends on it. Undo that first${instead}`
    : "the fight was changed outside of this log. Put it right with Adjust or Edit";
  // The service numbers entries its own way, and advises programs on their own conditions.
  const detail = problem.message.replace(
    /^Cannot undo: | \(later entry \d+\)|; did you mean.*| (For one of your own|Your own go in).*/g,
    "",
  );
  return `#${undone.number} "${undone.title}" cannot be undone, as ${cause}. ${detail}`;
}

/**
 * Changes nothing.
 * @param {number} number
 * @returns {Promise<UndoPlan>}
 */
export async function planUndo(number) {
  const fight = await withSteps(app.fight);
  const { rules, log } = fight;
  const undone = log.find((entry) => entry.number === number && !entry.undone);
  if (!undone) throw new Error(`Entry #${number} is already undone.`);
  const { entries } = forService(undone, rules);
  if (!entries.length) throw new Error(`Too little was kept of entry #${number} to undo it.`);
  const later = log.filter((one) => one.number > number).map((one) => forService(one, rules));
  try {
    const body = { entries, later: later.flatMap((one) => one.entries) };
    return await planOf(fight, undone, later, await revise("undo", fight, body));
  } catch (error) {
    const problem = /** @type {Problem} */ (error);
    if (problem.code !== "stale") throw error;
    const blocker = later.flatMap((one) => one.entries.map(() => one.entry))[problem.later ?? -1];
    problem.message = whyNot(problem, undone, blocker);
    throw problem;
  }
}

/** @param {UndoPlan} plan */
export const applyUndo = ({ to, shown }) => commit({ ...to, pending: null }, shown);
