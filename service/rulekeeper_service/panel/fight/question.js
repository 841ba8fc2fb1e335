/** What a paused action asks, and what has happened in it so far. */

import { linesOf } from "./log-entries.js";

/** @import {Event, Fields, Question, ResolveReply} from "../state/types.js" */

/**
 * A paused reply's state is the one from before the action, so only its events tell what the
 * action has already cost someone.
 * @param {Event[]} events
 * @param {string} who
 * @returns {Fields}
 */
const pointsAfter = (events, who) =>
  Object.fromEntries(
    events
      .filter((event) => event.who === who)
      .flatMap(({ type, facts }) =>
        type === "exerted" ? { ...facts, pool: "stamina" } : (facts.paid ?? facts),
      )
      .filter((facts) => "after" in facts)
      .map(({ pool, field, after }) => [pool ?? field, after]),
  );

/**
 * @param {ResolveReply} reply
 * @returns {Question | null}
 */
export function questionOf({ prompt, results }) {
  const events = results.flatMap((result) => result.events);
  return prompt && { prompt, lines: linesOf(events), points: pointsAfter(events, prompt.who) };
}
