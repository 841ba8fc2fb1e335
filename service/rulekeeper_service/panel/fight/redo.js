/** Redo: an undo's entry keeps what it replaced, and gives that back while it is the newest. */

import { checksum } from "../common/checksum.js";
import { selectionAfter } from "../state/selection.js";
import { app } from "../state/store.js";
import { betweenActions, commit, load } from "./current.js";
import { same } from "./sheet-patch.js";

/** @import {Entry, Fields, Fight} from "../state/types.js" */

/** @param {Fight} fight Tells whether it was changed with no entry, as in a file edited by hand. */
const checksumOf = ({ rules, state }) => checksum(JSON.stringify([rules, state]));

/** @type {(before: Fields, after: Fields) => Fields} Null stands for a field that it lacked. */
const fieldsReplaced = (before, after) =>
  Object.fromEntries(
    Object.keys({ ...before, ...after })
      .filter((key) => !same(before[key], after[key]))
      .map((key) => [key, before[key] ?? null]),
  );

/**
 * @param {Fight} before
 * @param {Fight} after Its last entry is the undo that led to it.
 * @returns {Fight}
 */
export function withRedo(before, after) {
  const earlier = new Map(before.log.map((entry) => [entry.number, entry]));
  const [kept, undo] = [after.log.slice(0, -1), after.log[after.log.length - 1]];
  const entries = kept.flatMap((entry) => {
    const fields = fieldsReplaced(earlier.get(entry.number) ?? entry, entry);
    return Object.keys(fields).length ? { ...fields, number: entry.number } : [];
  });
  const redo = { rules: before.rules, state: before.state, entries, checksum: checksumOf(after) };
  // An undo that something was played after can never be redone, and would only take up storage.
  const lastPlayed = kept.findLastIndex(({ undoes }) => !undoes);
  const log = kept.map((entry, at) => (at < lastPlayed ? { ...entry, redo: undefined } : entry));
  return { ...after, log: [...log, { ...undo, redo }] };
}

/** @param {Fight} fight The entry that a redo would give back. */
export function redoable({ log }) {
  const last = log.at(-1);
  return last?.redo && log.find(({ number }) => number === last.undoes);
}

/** @type {(entry: Entry, fields?: Fields) => Entry} */
function restored(entry, fields = {}) {
  /** @type {Entry & Fields} */
  const whole = { ...entry, ...fields };
  for (const key in fields) if (fields[key] === null) delete whole[key];
  return whole;
}

export const redo = () =>
  betweenActions(async () => {
    const { fight } = app;
    const [entry, kept] = [redoable(fight), fight.log.at(-1)?.redo];
    if (!entry || !kept) throw new Error("There is nothing to redo.");
    if (kept.checksum !== checksumOf(fight))
      throw new Error("The fight was changed outside of this log since the undo, so it stands.");
    const fields = new Map(kept.entries.map((one) => [one.number, one]));
    const log = fight.log.slice(0, -1).map((one) => restored(one, fields.get(one.number)));
    const { shown } = await load({ ...fight, rules: kept.rules, state: kept.state, log });
    const { derived, catalogue } = shown;
    const notice = { text: `#${entry.number} "${entry.title}" is back.` };
    const selection = selectionAfter({ state: shown.fight.state, derived });
    commit(shown.fight, { derived, catalogue, notice, ...selection });
  });
