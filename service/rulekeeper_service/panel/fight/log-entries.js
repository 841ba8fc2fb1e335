/** Log entries, made from the service's replies. */

import { expectationOf } from "./exports.js";
import { summaryOf } from "./summary.js";

/** @import {Command, Entry, Event, Fight, Line, NewEntry, ResolveReply} from "../state/types.js" */

const LONGEST_LOG = 300;

/**
 * @param {Event[]} events
 * @returns {Line[]}
 */
export const linesOf = (events) =>
  events.map(({ text, rule, origin, also, facts }) => ({
    text,
    cites: [{ rule, origin }, ...also],
    faces: facts.faces ?? [],
  }));

/** @param {{brief: string}[]} results As players may be shown them. */
export const publicLinesOf = (results) => results.flatMap(({ brief }) => brief || []);

/** @param {string} text */
export const plainLine = (text) => ({ text, cites: [], faces: [] });

/**
 * @param {string} title
 * @param {Pick<Fight, "rules" | "seed" | "state">} fight As the commands found it.
 * @param {Command[]} commands
 * @param {ResolveReply} reply
 * @returns {NewEntry & Required<Pick<Entry, "steps" | "summary" | "public">>}
 */
export function entryOf(title, { rules, seed, state }, commands, reply) {
  const { results, changes } = reply;
  const steps = results.map(({ dice, choices, changes }, at) => ({
    command: { ...commands[at], dice, choices },
    changes,
    rules,
  }));
  const request = { rules, seed, state, commands };
  return {
    title,
    // `replayed` counts entries from the undone one, which is not how the log numbers them.
    lines: linesOf(
      results.flatMap(({ events }) => events.filter(({ type }) => type !== "replayed")),
    ),
    summary: summaryOf(steps, results, state),
    public: publicLinesOf(reply.public.results),
    steps,
    ...(results.length && {
      action: { request, dice: results[0].dice, changes, expect: expectationOf(reply) },
    }),
  };
}

/**
 * @param {Entry[]} log
 * @param {NewEntry} entry
 * @returns {Entry[]}
 */
export function appended(log, entry) {
  const number = lastNumber({ log }) + 1;
  return [...log, { number, undone: false, public: [], ...entry }].slice(-LONGEST_LOG);
}

/** @param {Entry} entry */
export const canUndo = ({ undone, undoes, action, edit, rules, steps }) =>
  !undone && !undoes && Boolean(action ?? edit ?? rules ?? steps?.length);

/** @param {Fight} fight */
export const lastUndoable = (fight) => fight.log.findLast(canUndo);

/** @param {Pick<Fight, "log">} fight */
export const lastNumber = ({ log }) => log.at(-1)?.number ?? 0;
