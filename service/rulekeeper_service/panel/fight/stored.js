/** The fight in browser storage, one for each game, which every tab of the panel shares. */

import { keep, recall } from "../state/storage.js";
import { documentOf } from "./file-format.js";

/** @type {Map<string, string>} By game, the stored text that this tab's fight follows from. */
const seen = new Map();

/** @param {string} system */
export const storedText = (system) => recall(`fight.${system}`);

/**
 * @param {string} system
 * @param {string} text
 */
export const markSeen = (system, text) => seen.set(system, text);

/** @param {string} system What another tab has stored since, or null. */
export function unseenText(system) {
  const text = storedText(system);
  return text === seen.get(system) ? null : text;
}

/**
 * Where storage is short, the oldest entries of the log give way to the fight itself.
 * @param {import("../state/types.js").Fight} fight
 * @returns {boolean} Whether it is stored.
 */
export function store(fight) {
  let stored = false;
  for (let { log } = fight; ; log = log.slice(Math.ceil(log.length / 4))) {
    stored = keep(`fight.${fight.system}`, JSON.stringify(documentOf({ ...fight, log })));
    if (stored || !log.length) break;
  }
  markSeen(fight.system, storedText(fight.system) ?? "");
  return stored;
}
