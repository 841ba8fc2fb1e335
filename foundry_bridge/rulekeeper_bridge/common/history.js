// Undo for a bridge, whose tokens can also be changed by hand between commands.

import { UserError } from "./errors.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{combatant: string | null, field: string | null, before?: unknown, after?: unknown}} Change
 * @typedef {{command: Json, changes: Change[], rules?: Json}} Entry One member of an undo's `later`.
 * @typedef {{changes: Change[], results: Json[]}} Reply
 */

const NO_RECORD = "What was played since cannot be played again.";

/**
 * What to keep of a request, so that its commands can be played again.
 * @param {Json[]} commands
 * @param {Reply} reply
 * @param {Json} rules
 * @returns {Entry[]}
 */
export function historyEntries(commands, { results }, rules) {
  return commands.map((command, index) => {
    const { dice, choices, changes } = results[index];
    return { command: { ...command, dice, choices }, changes, rules };
  });
}

/**
 * The actions that involve these combatants, or those whom they have met since.
 * @template Action
 * @param {string[]} ids
 * @param {Action[]} actions Oldest first.
 * @param {(action: Action) => string[]} idsOf
 */
export function actionsAffecting(ids, actions, idsOf) {
  const involved = new Set(ids);
  const isAffected = (/** @type {Action} */ action) => idsOf(action).some((id) => involved.has(id));
  for (let size = 0; size < involved.size;) {
    size = involved.size;
    for (const id of actions.filter(isAffected).flatMap(idsOf)) involved.add(id);
  }
  return actions.filter(isAffected);
}

/**
 * Those who have left the fight. Their tokens are still there, but the state must not hold them.
 * @param {Entry[]} entries
 */
export function departed(entries) {
  const arrivals = entries.flatMap(({ changes }) => changes).filter(({ field }) => field === null);
  const latest = new Map(arrivals.map(({ combatant, after }) => [combatant, after]));
  return [...latest].flatMap(([id, after]) => (id && !after ? [id] : []));
}

/**
 * Undoes by playing `later` again. Where the service cannot, it reverses the changes on today's
 * state, and `inexact` says why.
 * @template {{reply: Reply}} Outcome
 * @param {Change[]} changes
 * @param {Entry[] | null} later Null if some of it is not known.
 * @param {(command: Json) => Promise<Outcome>} resolve
 * @returns {Promise<Outcome & {inexact: string | null}>}
 */
export async function resolveUndo(changes, later, resolve) {
  const gone = departed(later ?? []);
  let inexact = NO_RECORD;
  if (later && !changes.some(({ combatant }) => gone.includes(String(combatant)))) {
    try {
      return { ...(await resolve({ type: "undo", changes, later })), inexact: null };
    } catch (error) {
      if (!(error instanceof UserError) || error.code !== "stale") throw error;
      inexact = error.message.replace(/^Cannot undo/, "Cannot replay").replace(/\.?$/, ".");
    }
  }
  return { ...(await resolve({ type: "undo", changes })), inexact };
}

/**
 * The later commands that now go differently, as they now go.
 * @param {Reply} reply
 * @returns {any[]}
 */
export const changedResults = ({ results }) =>
  (results[0]?.replayed ?? []).filter((/** @type {Json} */ { differs }) => differs);

/**
 * What the GM should read before an undo is applied. Empty if nothing else changes.
 * @param {{reply: Reply, inexact: string | null}} outcome
 * @returns {string[]}
 */
export function undoPreview({ reply, inexact }) {
  const { summary } = reply.results[0];
  if (inexact) {
    return [
      `${inexact} Only this action's own changes can be taken back; later ones stand.`,
      summary,
    ];
  }
  const changed = changedResults(reply).map((result) => `Played again: ${result.summary}`);
  return changed.length ? [summary, ...changed] : [];
}

/**
 * The reply's later entries, dealt back to the actions that they came from.
 * @param {Reply} reply
 * @param {{entries: Entry[]}[]} actions
 * @returns {{entries: Entry[], differs: boolean}[]}
 */
export function replayedActions({ results: [{ later, replayed }] }, actions) {
  let end = 0;
  return actions.map(({ entries }) => {
    const start = end;
    end += entries.length;
    const differs = replayed.slice(start, end).some((/** @type {Json} */ one) => one.differs);
    return { entries: later.slice(start, end), differs };
  });
}
