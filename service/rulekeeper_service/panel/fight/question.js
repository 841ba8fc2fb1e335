/** Sends an action to `play`, and reads what it asks and what has happened in it so far. */

import { play, resolve } from "../transport/api.js";
import { linesOf } from "./log-entries.js";

/** @import {Command, Event, Fields, Fight, Pending, PlayReply} from "../state/types.js" */
/** @import {Question} from "../state/types.js" */

/**
 * A paused reply's state is the one from before the command, so only its events tell what the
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
      .map(({ pool, field, counter, after }) => [pool ?? field ?? counter, after]),
  );

/**
 * Changes nothing.
 * @param {Fight} fight
 * @param {Pending} action
 * @param {unknown} [answer]
 * @returns {Promise<{reply: PlayReply, done: Command[], question: Question | null}>}
 */
export async function advance(fight, action, answer) {
  const before = action.done.length ? await resolve(fight, action.done) : { ...fight, results: [] };
  const reply = await play({ ...fight, state: before.state }, { ...action.request, answer });
  const { played, prompt, pending, waiting } = reply;
  // The commands of a turn go to the log as they are played. Any others wait for the last of them.
  const done = action.turn ? [] : [...action.done, ...played.map(({ command }) => command)];
  if (!prompt || !pending || !waiting) return { reply, done, question: null };
  const results = [...before.results, ...reply.results].slice(-done.length - 1);
  const events = results.flatMap((result) => result.events);
  const question = {
    prompt,
    done,
    command: waiting,
    pending,
    state: reply.state,
    lines: linesOf(events),
    points: pointsAfter(events, prompt.who),
  };
  return { reply, done, question };
}

/**
 * The question's answers as they would be, with their costs and odds. Changes nothing.
 * @param {Fight} fight
 * @param {Question} question
 * @param {{preview: Fields, amend?: Fields}} fields As `play` takes them.
 */
export async function previewAnswers(fight, { prompt, pending, state }, fields) {
  const reply = await play({ ...fight, state }, { pending, ...fields, events: false });
  const isStillAsked = reply.prompt?.who === prompt.who && reply.prompt.key === prompt.key;
  return (isStillAsked && reply.preview) || [{ ...prompt.options[0], forecast: null }];
}
