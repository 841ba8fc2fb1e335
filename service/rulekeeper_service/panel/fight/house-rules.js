/** Puts house rules in force. The service merges them, and fits the sheets to them. */

import { app } from "../state/store.js";
import { catalogueOf, revise } from "../transport/api.js";
import { betweenActions, commit } from "./current.js";
import { appended, linesOf, plainLine, publicLinesOf } from "./log-entries.js";
import { summaryOf } from "./summary.js";

/** @import {Change, Fields, Fight, RulesReply, State, Told} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

/**
 * Changes nothing in the open fight.
 * @param {Pick<Fight, "system" | "rules"> & {state?: State}} fight
 * @param {Fields} from What `to` was edited from. With `{}`, it is added to the fight's rules.
 * @param {Fields} to
 * @returns {Promise<RulesReply>}
 */
export const underOtherRules = (fight, from, to) =>
  revise("change-rules", fight, { from, to }).catch((/** @type {Problem} */ problem) => {
    // To a form, a fault in the wanted rules is one in the rules.
    for (const fault of problem.faults ?? []) fault.pointer = fault.pointer.replace(/^\/to\b/, "/rules");
    throw problem;
  });

/**
 * What the log says of a change of rules or an undo.
 * @param {Told} told
 * @param {Change[]} changes
 */
export function wordsOf({ rule_changes, events }, changes) {
  // `replayed` counts entries from the undone one, which is not how the log numbers them.
  const own = events.filter(({ type }) => type !== "replayed");
  const steps = [{ command: { type: "undo" }, changes, rules: {} }];
  const { parts } = summaryOf(steps, [{ outcome: null, events: own }], app.fight.state);
  return {
    lines: [...rule_changes.map(plainLine), ...linesOf(own)],
    summary: { success: null, parts: [...rule_changes, ...parts] },
  };
}

/**
 * @param {Fields} opened The rules as the form found them. Changes made since are kept.
 * @param {Fields} typed
 */
export const changeRules = (opened, typed) =>
  betweenActions(async () => {
    const { fight } = app;
    const reply = await underOtherRules(fight, opened, typed);
    const { rules, state, derived, changes } = reply;
    if (!reply.rule_changes.length) return;
    const log = appended(fight.log, {
      title: "House rules",
      ...wordsOf(reply, changes),
      public: publicLinesOf([reply.public]),
      steps: [],
      rules: { before: fight.rules, after: rules, changes },
    });
    commit({ rules, state, log }, { derived, catalogue: await catalogueOf(fight.system, rules) });
  });

/** @param {Fields} rules The edition and the homebrew are not counted as house rules. */
export const houseRuleCount = (rules) =>
  Object.keys(rules).filter((key) => key !== "homebrew" && key !== "edition").length;
