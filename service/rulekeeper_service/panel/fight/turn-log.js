/** A turn that the service played, as entries of the log and in a few lines. */

import { label } from "../common/words.js";
import { nameIn } from "../state/words.js";
import { play } from "../transport/api.js";
import { appended, entryOf } from "./log-entries.js";

/** @import {Command, Entry, Fight, PlayReply, Result, State} from "../state/types.js" */

/**
 * @param {State} state
 * @param {Command} command
 * @param {Result} result
 */
export function titleOf(state, { type, actor, target, targets = [] }, { events }) {
  const own = events.filter(({ who }) => who === actor);
  const naming = own.find((one) => one.type === "cast") ?? own.find((one) => one.type === "action");
  const aimedAt = [target, ...targets].filter(Boolean).map((id) => nameIn(state, id));
  const on = aimedAt.length ? ` on ${aimedAt.join(" and ")}` : "";
  return `${nameIn(state, actor)}: ${naming?.facts.label ?? label(type)}${on}`;
}

const MOST_TITLES = 3;

/**
 * A few actions are called what a turn's would be, and anything else as it was typed.
 * @param {string} line
 * @param {State} state
 * @param {Command[]} commands
 * @param {Result[]} results
 */
export const titleOfLine = (line, state, commands, results) =>
  commands.length <= MOST_TITLES && commands.every(({ actor }) => actor)
    ? commands.map((command, at) => titleOf(state, command, results[at])).join("; ")
    : line.trim();

/**
 * The log with an entry for each command, so that any one can be undone.
 * @param {Fight} fight
 * @param {PlayReply["played"]} played
 */
export async function withTurnLogged(fight, played) {
  let { state, log } = fight;
  for (const { command, why } of played) {
    // An entry's curl and scenario hold the states around it, which the turn's reply lacks.
    const before = { ...fight, state };
    const reply = await play(before, { commands: [command] });
    const title = titleOf(state, command, reply.results[0]);
    log = appended(log, { ...entryOf(title, before, [command], reply), why });
    state = reply.state;
  }
  return log;
}

/** @param {Entry} entry A command with no verdict, such as fleeing, is shown with its reason. */
const recap = ({ title, summary, why = "" }) =>
  [
    title,
    ...(summary?.success === false ? ["Failure"] : []),
    ...(summary?.parts ?? []),
    ...(summary?.success === null ? [why] : []),
  ]
    .map((part) => part.replace(/\.$/, ""))
    .join(" · ");

/**
 * The top bar has the end of the turn, which needs a reason only if nothing came before it.
 * @param {Entry[]} entries
 */
export const recapOf = (entries) =>
  entries
    .filter(({ steps }, at) => !at || steps?.[0]?.command.type !== "end_turn")
    .map(recap)
    .join("\n");
