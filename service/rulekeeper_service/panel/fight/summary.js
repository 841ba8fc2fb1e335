/** An entry in a few words: how it came out, whose points moved, and what else it led to. */

import { label } from "../common/words.js";
import { app } from "../state/store.js";
import { nameIn } from "../state/words.js";

/** @import {Change, Command, Entry, Event, Result, State, Step, Summary} from "../state/types.js" */

/** The events on the way to a result. Any other, a new kind included, is worth the GM's notice. */
const ROUTINE = new Set([
  ...["action", "roll", "result", "spent", "exerted", "hit", "harmed", "damaged", "absorbed"],
  ...["damage_class", "defended", "shield_tested", "guard_answered", "ignored", "forced"],
  ...["turn_ended", "condition_counted", "order_set", "inactive", "undone", "replayed"],
  ...["from_map", "cast", "unresisted"],
]);

/** @param {unknown} field */
const isPool = (field) => app.catalogue.pools.includes(String(field));

/** @param {Command} [command] Damage only happens to someone, and is nobody's success. */
const hasVerdict = (command) => command?.type !== "damage";

/** @param {Event} event */
const isNotable = ({ type, facts }) => !ROUTINE.has(type) && !isPool(facts.pool ?? facts.field);

/**
 * The total is the whole result of a check, and of any roll that the GM has to judge.
 * @param {Command} command
 * @param {Pick<Result, "outcome" | "events">} result
 */
function totalOf({ type }, { outcome, events }) {
  const { success, total } = outcome ?? {};
  if (type !== "check" && success !== null) return [];
  const verdict = events.findLast((event) => event.type === "result");
  return typeof total === "number" ? [`Total ${total}`] : verdict ? [verdict.text] : [];
}

/**
 * @param {Pick<Step, "command" | "changes">} step
 * @param {State} state
 * @param {boolean} byActor Whether to tell the actor's own points, or everyone else's.
 */
const pointsMoved = ({ command, changes }, state, byActor) =>
  changes
    .filter(({ field, combatant }) => isPool(field) && (combatant === command.actor) === byActor)
    .map(
      ({ combatant, field, before, after }) =>
        `${nameIn(state, String(combatant))} ${label(String(field))} ${before} → ${after}`,
    );

/**
 * @param {Step[]} steps
 * @param {Pick<Result, "outcome" | "events">[]} results
 * @param {State} state
 * @returns {Summary}
 */
export function summaryOf(steps, results, state) {
  const events = results.flatMap((result) => result.events);
  const unrolled = events.filter(({ type }) => type !== "roll");
  // The title has already said what the action was.
  const after = unrolled.filter(({ type }) => type !== "action");
  const oneRoll = results.length === 1 && unrolled.length < events.length;
  // The top bar cuts a long summary short, so what the actor paid comes last.
  const told = [
    ...(oneRoll && steps.length ? totalOf(steps[0].command, results[0]) : []),
    ...steps.flatMap((step) => pointsMoved(step, state, false)),
    ...events.filter(isNotable).map(({ text }) => text),
    ...steps.flatMap((step) => pointsMoved(step, state, true)),
  ];
  // A side's morale is many rolls, and no one verdict sums them up.
  const { success = null, rolls } = (oneRoll && hasVerdict(steps[0]?.command) && results[0].outcome) || {};
  return {
    success: Object.keys(rolls ?? {}).length ? null : success,
    parts: told.length ? told : (after.length ? after : unrolled).map(({ text }) => text),
  };
}

/**
 * Format 1 kept no summary, nor the kinds of its events.
 * @param {Entry} entry
 * @returns {Summary}
 */
export function summaryOfEntry({ summary, action, lines }) {
  if (summary) return summary;
  const { request, changes = [], expect } = action ?? {};
  const moved = request
    ? [false, true].flatMap((byActor) =>
        pointsMoved({ command: request.commands[0], changes }, request.state, byActor),
      )
    : [];
  const rolled = lines.some(({ faces }) => faces.length);
  return {
    success: rolled && hasVerdict(request?.commands[0]) ? (expect?.outcome?.success ?? null) : null,
    parts: [...moved, ...lines.slice(action ? -1 : 0).map(({ text }) => text)],
  };
}
