/** The saved fight: one format for browser storage and for files. Every version must open. */

import { isObject } from "./sheet-patch.js";

/** @import {Entry, Fight} from "../state/types.js" */

const FORMAT = "rulekeeper-panel";
const VERSION = 3;
const KEYS = ["format", "version", "system", "seed", "rules", "state", "log", "pending", "pictures"];

/** @param {Fight} fight */
export const documentOf = (fight) => ({ format: FORMAT, version: VERSION, ...fight });

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(tests: Record<string, Test>) => Test} */
const shaped = (tests) => (value) =>
  isObject(value) && Object.entries(tests).every(([key, test]) => test(value[key]));

const isCommand = shaped({ type: isText });
const isCommands = (/** @type {any} */ value) => listOf(isCommand)(value) && value.length > 0;
const isChanges = listOf(shaped({ combatant: optional(isText), field: optional(isText) }));
const isRequest = (/** @type {any} */ value) =>
  isObject(value) && (isCommands(value.commands) || isObject(value.pending));
const progress = { done: listOf(isCommand), request: isRequest };
const isPending = shaped({
  title: isText,
  ...progress,
  earlier: listOf(shaped(progress)),
  turn: optional(shaped({ after: Number.isInteger })),
});
/** @type {Test} The fields that a redo puts back into an entry. */
const isReplaced = (value) =>
  isObject(value) &&
  Object.keys(value).every((key) => !Object.hasOwn(ENTRY, key) || ENTRY[key](value[key]));
/** @type {Record<string, Test>} */
const ENTRY = {
  number: Number.isInteger,
  title: isText,
  undone: (value) => typeof value === "boolean",
  lines: listOf(
    shaped({
      text: isText,
      cites: listOf(shaped({ rule: isText, origin: isText })),
      faces: listOf(Number.isInteger),
    }),
  ),
  action: optional(
    shaped({
      request: shaped({
        state: shaped({ combatants: listOf(shaped({ id: isText, name: optional(isText) })) }),
        commands: isCommands,
      }),
      dice: isObject,
      changes: isChanges,
      expect: isObject,
    }),
  ),
  steps: optional(listOf(shaped({ command: isCommand, changes: isChanges, rules: isObject }))),
  summary: optional(shaped({ parts: listOf(isText) })),
  public: optional(listOf(isText)),
  why: optional(isText),
  undoes: optional(Number.isInteger),
  edit: optional(shaped({ id: isText, before: isObject })),
  rules: optional(
    shaped({ before: isObject, after: optional(isObject), changes: optional(isChanges) }),
  ),
  redo: optional(shaped({ rules: isObject, state: isObject, entries: listOf(isReplaced) })),
};
const isEntry = shaped(ENTRY);

/** @param {any} pending Format 1 waited with one command, and had no way back. */
const pendingOfFormat1 = (pending) =>
  pending && { title: pending.title, commands: [pending.command], earlier: [], rollTheRest: false };

/**
 * Format 2 waited with commands that held the dice and choices so far, which `play` takes too.
 * @param {any} pending
 */
function pendingOfFormat2(pending) {
  if (!isObject(pending) || !listOf(isObject)(pending.earlier)) return pending;
  const progressOf = (/** @type {any} */ { commands, rollTheRest }) => ({
    done: [],
    request: { commands },
    rollTheRest,
  });
  return { title: pending.title, ...progressOf(pending), earlier: pending.earlier.map(progressOf) };
}

/**
 * Format 1 told what an undo undid only in its title. `withSteps` finds the rest when it is needed.
 * @param {Entry} entry
 */
const entryOfFormat1 = (entry) =>
  entry.action?.request.commands[0].type === "undo"
    ? { ...entry, undoes: Number(entry.title.match(/\d+$/)?.[0] ?? entry.number) }
    : entry;

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not JSON: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * Reads a saved fight, or a bare `{system, state}`. The service judges the state and the rules.
 * @param {string} text
 * @param {{id: string}[]} games
 * @returns {Fight}
 */
export function read(text, games) {
  const systems = games.map(({ id }) => id);
  const saved = parse(text);
  if (!isObject(saved) || (saved.format ?? FORMAT) !== FORMAT) {
    throw new Error("It is not a fight saved by this panel.");
  }
  const version = saved.version ?? 1;
  if (![1, 2, VERSION].includes(version)) {
    const advice = Number.isInteger(version) && version > VERSION ? " Upgrade Rulekeeper." : "";
    throw new Error(
      `Its version is ${JSON.stringify(version)}, and this release reads 1 to ${VERSION}.${advice}`,
    );
  }
  const stray = Object.keys(saved).find((key) => !KEYS.includes(key));
  if (stray !== undefined) {
    throw new Error(`It has the unknown field "${stray}". A fight has ${KEYS.join(", ")}.`);
  }
  const system = systems.find((id) => id === String(saved.system).trim().toLowerCase());
  if (!system) throw new Error(`Its "system" must be ${systems.join(" or ")}.`);
  if (!optional(isObject)(saved.pictures)) throw new Error('Its "pictures" are damaged.');
  const log = saved.log ?? [];
  if (!Array.isArray(log)) throw new Error('Its "log" must be a list.');
  const damaged = log.findIndex((entry) => !isEntry(entry));
  if (damaged >= 0) throw new Error(`Entry ${damaged + 1} of its "log" is damaged.`);
  const pending = [pendingOfFormat1, pendingOfFormat2]
    .slice(version - 1)
    .reduce((older, upgrade) => upgrade(older), saved.pending ?? null);
  if (!optional(isPending)(pending)) throw new Error('Its "pending" action is damaged.');
  const { seed, state } = saved;
  const entries = version === 1 ? log.map(entryOfFormat1) : log;
  return { system, seed, rules: saved.rules ?? {}, state, log: entries, pending };
}
