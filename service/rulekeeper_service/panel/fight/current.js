/** The open fight: showing one, changing it, and keeping step with other tabs. */

import { keepSelection } from "../state/selection.js";
import { app, update } from "../state/store.js";
import { catalogueOf, resolve } from "../transport/api.js";
import { read } from "./file-format.js";
import { advance } from "./question.js";
import { markSeen, store, unseenText } from "./stored.js";

/** @import {Fight} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

/**
 * All that the page needs to show a fight. A waiting action that the service refuses is left out,
 * and `pendingProblem` says why.
 * @param {Fight} given
 */
export async function load(given) {
  const { state, derived, seed } = await resolve(given);
  const catalogue = await catalogueOf(given.system, given.rules);
  const fight = { ...given, state, seed };
  const shown = { fight, derived, catalogue, question: null, unreadable: null };
  if (!fight.pending) return { shown };
  try {
    const { reply, question } = await advance(fight, fight.pending);
    // If a turn went on by itself, `finishPending` logs that before the next question is asked.
    const wentOn = fight.pending.turn && reply.played.length;
    return { shown: { ...shown, question: wentOn ? null : question } };
  } catch (error) {
    const pendingProblem = /** @type {Problem} */ (error);
    if (pendingProblem.passing) throw error;
    return { shown: { ...shown, fight: { ...fight, pending: null } }, pendingProblem };
  }
}

/** Shows what other tabs have stored. Dialogs, drafts and targets stay as they are. */
async function catchUp() {
  const { system } = app.fight;
  for (let text; app.ready && (text = unseenText(system));) {
    try {
      update((await load(read(text, app.systems))).shown);
      markSeen(system, text);
    } catch (error) {
      const { passing, message: cause } = /** @type {Problem} */ (error);
      // The stored text is not marked as seen, so this tab cannot write over it.
      return passing || update({ unreadable: { system, text, cause } });
    }
  }
}

/**
 * Runs one change at a time: a second would start from a state that is about to be replaced.
 * @template T
 * @param {() => Promise<T>} change
 */
export async function exclusively(change) {
  if (app.busy) throw new Error("The last action is still being resolved.");
  update({ busy: true });
  try {
    return await change();
  } finally {
    if (!app.unreadable) await catchUp();
    update({ busy: false });
  }
}

/**
 * As `exclusively`, for a change that must not cut into an action that waits for an answer.
 * @template T
 * @param {() => Promise<T>} change
 */
export const betweenActions = (change) =>
  exclusively(() => {
    if (!app.question) return change();
    const { title } = app.fight.pending ?? {};
    throw new Error(`"${title}" is waiting for an answer. Finish it in the other tab first.`);
  });

export function followOtherTabs() {
  if (app.ready && !app.busy && unseenText(app.fight.system)) exclusively(async () => {});
}

/**
 * @param {Partial<Fight>} changes
 * @param {Partial<typeof app>} shown
 */
export function commit(changes, shown) {
  if (unseenText(app.fight.system)) {
    throw new Error("Another tab changed the fight, so this was not done. Look, and try again.");
  }
  const fight = { ...app.fight, ...changes };
  const ownEntries = app.ownEntries + Number("log" in changes);
  // An offer to try a failed action again would be out of date now.
  update({ fight, ownEntries, notice: null, unsaved: !store(fight), ...shown });
  keepSelection();
}
