/** What the players have been shown of the open fight, kept in browser storage for each map. */

import { keep, recall } from "../state/storage.js";

/** @import {Fight} from "../state/types.js" */
/** @import {Showing} from "./types.js" */

/** @type {Map<string, string>} For a browser that stores nothing. */
const unstored = new Map();

/**
 * @param {Fight} fight
 * @param {string} type
 * @returns {number} The last entry that has such a command, or 0.
 */
const lastEntryWith = ({ log }, type) =>
  log.findLast(({ steps }) => steps?.some(({ command }) => command.type === type))?.number ?? 0;

/**
 * A map is known by the entry that laid it. Earlier maps are kept, as an undo brings them back.
 * @param {Fight} fight
 * @returns {{maps: Record<number, Showing>, laidAt: number}}
 */
function stored(fight) {
  const name = `screen.${fight.system}`;
  const { seed, maps } = JSON.parse(unstored.get(name) ?? recall(name) ?? "{}");
  /** @type {[number, Showing][]} */
  const known = Object.entries(seed === fight.seed ? maps : {}).map(([at, one]) => [+at, one]);
  const tooOldForLog = known.map(([at]) => at).filter((at) => at < (fight.log[0]?.number ?? 0));
  const laidAt = Math.max(lastEntryWith(fight, "set_map"), ...tooOldForLog);
  return { maps: Object.fromEntries(known.filter(([at]) => at <= laidAt)), laidAt };
}

/**
 * Changes what is kept for the fight's map. A new fight or map starts paused: the GM is still
 * putting things on it.
 * @param {Fight} fight
 * @param {(showing: Showing) => Showing} change
 */
export function changeShowing(fight, change) {
  const { maps, laidAt } = stored(fight);
  const showing = change(maps[laidAt] ?? { from: null, pausedAt: laidAt, memory: null });
  const name = `screen.${fight.system}`;
  const text = JSON.stringify({ seed: fight.seed, maps: { ...maps, [laidAt]: showing } });
  if (keep(name, text)) unstored.delete(name);
  else unstored.set(name, text);
  return showing;
}

/**
 * A pause ends when Initiative is rolled.
 * @param {Fight} fight
 */
export const showingOf = (fight) =>
  changeShowing(fight, (showing) => {
    const start = lastEntryWith(fight, "start_encounter");
    return showing.from === null && start > showing.pausedAt ? { ...showing, from: start } : showing;
  });
