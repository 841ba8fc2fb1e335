/** The saved fight: one format for browser storage and for files. Every version must open. */

import { keep } from "./storage.js";

/** @import {Fight} from "./types.js" */

const FORMAT = "rulekeeper-panel";
const VERSION = 1;
const KEYS = ["format", "version", "system", "seed", "rules", "state", "log", "pending"];

/** @param {Fight} fight */
export const documentOf = (fight) => ({ format: FORMAT, version: VERSION, ...fight });

/**
 * Where storage is short, the oldest entries of the log give way to the fight itself.
 * @param {Fight} fight
 * @returns {boolean} Whether it is stored.
 */
export function store(fight) {
  for (let { log } = fight; ; log = log.slice(Math.ceil(log.length / 4))) {
    if (keep(`fight.${fight.system}`, JSON.stringify(documentOf({ ...fight, log })))) return true;
    if (!log.length) return false;
  }
}

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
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
const isPending = shaped({ title: isText, command: isCommand });
const isEntry = shaped({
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
        commands: (commands) => listOf(isCommand)(commands) && commands.length === 1,
      }),
      dice: isObject,
      changes: listOf(shaped({ combatant: optional(isText), field: optional(isText) })),
      expect: isObject,
    }),
  ),
  edit: optional(shaped({ id: isText, before: isObject })),
  rules: optional(shaped({ before: isObject })),
});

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
 * @param {string[]} systems
 * @returns {Fight}
 */
export function read(text, systems) {
  const saved = parse(text);
  if (!isObject(saved) || (saved.format ?? FORMAT) !== FORMAT) {
    throw new Error("It is not a fight saved by this panel.");
  }
  const version = saved.version ?? VERSION;
  if (version !== VERSION) {
    const advice = Number.isInteger(version) && version > VERSION ? " Upgrade Rulekeeper." : "";
    throw new Error(
      `Its version is ${JSON.stringify(version)}, and this release reads ${VERSION}.${advice}`,
    );
  }
  const stray = Object.keys(saved).find((key) => !KEYS.includes(key));
  if (stray !== undefined) {
    throw new Error(`It has the unknown field "${stray}". A fight has ${KEYS.join(", ")}.`);
  }
  const system = systems.find((id) => id === String(saved.system).trim().toLowerCase());
  if (!system) throw new Error(`Its "system" must be ${systems.join(" or ")}.`);
  const log = saved.log ?? [];
  if (!Array.isArray(log)) throw new Error('Its "log" must be a list.');
  const damaged = log.findIndex((entry) => !isEntry(entry));
  if (damaged >= 0) throw new Error(`Entry ${damaged + 1} of its "log" is damaged.`);
  if (!optional(isPending)(saved.pending)) throw new Error('Its "pending" action is damaged.');
  const { seed, state, pending = null } = saved;
  return { system, seed, rules: saved.rules ?? {}, state, log, pending };
}
