/** Log entries, made from the service's replies. */

import { find } from "./words.js";

/** @import {Entry, Fields, Fight, Line, ResolveReply, ResolveRequest} from "./types.js" */

const LONGEST_LOG = 300;

/**
 * @param {ResolveReply} reply
 * @returns {Line[]}
 */
export const linesOf = (reply) =>
  reply.results
    .flatMap((result) => result.events)
    .map(({ text, rule, origin, also, facts }) => ({
      text,
      cites: [{ rule, origin }, ...also],
      faces: facts.faces ?? [],
    }));

/**
 * What a scenario of this action should hold the rules to. It leaves out the engine's
 * bookkeeping, which a later release may keep differently.
 * @param {ResolveReply} reply
 */
function expectationOf({ results: [{ outcome, events }], changes, state, derived }) {
  /** @type {Map<string, Fields>} */
  const touched = new Map();
  for (const { combatant: id, field } of changes) {
    const combatant = find(state, id);
    const key = field?.split(".")[0] ?? "id";
    if (!combatant || key === "tracking" || !(key in combatant)) continue;
    touched.set(combatant.id, { ...touched.get(combatant.id), [key]: combatant[key] });
  }
  const conditions = [...touched.keys()].map((id) => [id, { conditions: derived[id].conditions }]);
  return {
    outcome,
    ...(touched.size && {
      combatants: Object.fromEntries(touched),
      derived: Object.fromEntries(conditions),
    }),
    encounter: state.encounter,
    ...(events.length && { cites: [...new Set(events.map((event) => event.rule))] }),
  };
}

/**
 * @param {string} title
 * @param {ResolveRequest} request
 * @param {ResolveReply} reply
 */
export const actionEntry = (title, request, reply) => ({
  title,
  lines: linesOf(reply),
  action: {
    request,
    dice: reply.results[0].dice,
    changes: reply.changes,
    expect: expectationOf(reply),
  },
});

/** @param {string} text */
export const plainLine = (text) => ({ text, cites: [], faces: [] });

/**
 * @param {Entry[]} log
 * @param {Omit<Entry, "number" | "undone">} entry
 * @returns {Entry[]}
 */
export const appended = (log, entry) =>
  [...log, { number: (log.at(-1)?.number ?? 0) + 1, undone: false, ...entry }].slice(-LONGEST_LOG);

/** @param {Entry} entry */
export const canUndo = ({ undone, action, edit, rules }) =>
  !undone && (action ? action.request.commands[0].type !== "undo" : Boolean(edit ?? rules));

/** @param {Fight} fight */
export const lastUndoable = (fight) => fight.log.findLast(canUndo);
