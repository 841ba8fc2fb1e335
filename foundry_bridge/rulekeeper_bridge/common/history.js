// Undo for a bridge, whose tokens can also be changed by hand between commands.

import { UserError } from "./errors.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{combatant: string | null, field: string | null, before?: unknown, after?: unknown}} Change
 * @typedef {{command: Json, changes: Change[], rules?: Json}} Entry One member of an undo's `later`.
 * @typedef {{results: Json[]}} Reply
 */

const NO_RECORD = "Cannot undo: there is no full record of what was played since";

/**
 * The actions that involve these combatants, or anyone who has since shared an action with them.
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
 * Undoes by playing `later` again. Where the service cannot, it takes back only the action's own
 * changes, and `inexact` says why. That is refused if anything has since changed the same fields.
 * @template {{reply: Reply}} Outcome
 * @param {Change[]} changes
 * @param {Entry[] | null} later Null if some of it is not known.
 * @param {Change[]} changedSince By the later actions that have not been undone.
 * @param {(command: Json) => Promise<Outcome>} resolve
 * @returns {Promise<Outcome & {inexact: string | null}>}
 */
export async function resolveUndo(changes, later, changedSince, resolve) {
  const gone = departed(later ?? []);
  let refusal = new UserError("stale", NO_RECORD);
  if (later && !changes.some(({ combatant }) => gone.includes(String(combatant)))) {
    try {
      return { ...(await resolve({ type: "undo", changes, later })), inexact: null };
    } catch (error) {
      refusal = staleOnly(error);
    }
  }
  // The service cannot tell an unchanged value from one that changed and changed back, as AP do.
  const fields = new Set(changes.map(fieldOf));
  if (changedSince.some((change) => fields.has(fieldOf(change)))) throw refusal;
  const inexact = refusal.message.replace(/^Cannot undo/, "Cannot replay").replace(/\.?$/, ".");
  try {
    return { ...(await resolve({ type: "undo", changes })), inexact };
  } catch (error) {
    staleOnly(error);
    throw refusal;
  }
}

/** @param {Change} change */
const fieldOf = ({ combatant, field }) => JSON.stringify([combatant, field]);

/**
 * The error if it is a `stale` refusal. Any other is thrown again.
 * @param {unknown} error
 */
function staleOnly(error) {
  if (error instanceof UserError && error.code === "stale") return error;
  throw error;
}

/**
 * The new results of the later commands that go differently after the undo.
 * @param {Reply} reply
 * @returns {any[]}
 */
export const changedResults = ({ results }) =>
  (results[0]?.replayed ?? []).filter((/** @type {Json} */ { differs }) => differs);

/**
 * What the GM should read before an undo is applied. Empty if nothing else changes.
 * @param {{reply: Reply, inexact: string | null}} outcome
 * @param {Entry[] | null} later Null if some of it is not known.
 * @returns {string[]}
 */
export function undoPreview({ reply, inexact }, later) {
  const { summary } = reply.results[0];
  if (inexact) {
    if (later?.every(({ changes }) => !changes.length)) return [];
    return [
      `${inexact} Only this action's own changes can be taken back; later ones stand.`,
      summary,
    ];
  }
  const changed = changedResults(reply).map((result) => `Played again: ${result.summary}`);
  return changed.length ? [summary, ...changed] : [];
}

/**
 * A list with a member for each entry, grouped by the action that each came from.
 * @template T
 * @param {T[]} list
 * @param {{entries: unknown[]}[]} actions
 */
export function byAction(list, actions) {
  const rest = [...list];
  return actions.map(({ entries }) => rest.splice(0, entries.length));
}

/**
 * The reply's replayed entries, grouped by the action that each came from.
 * @param {Reply} reply
 * @param {{entries: Entry[]}[]} actions
 * @returns {{entries: Entry[], differs: boolean}[]}
 */
export function replayedActions({ results: [{ later, replayed }] }, actions) {
  const results = byAction(replayed, actions);
  return byAction(later, actions).map((entries, at) => ({
    entries,
    differs: results[at].some(({ differs }) => differs),
  }));
}
