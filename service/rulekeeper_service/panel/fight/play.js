/** Plays commands, with the questions that they stop for. Nothing changes until they resolve. */

import { selectionAfter } from "../state/selection.js";
import { app } from "../state/store.js";
import { nameIn } from "../state/words.js";
import { betweenActions, commit, exclusively, resolve } from "./current.js";
import { appended, entryOf } from "./log-entries.js";
import { questionOf } from "./question.js";

/** @import {Command, Fields, Pending, Prompt} from "../state/types.js" */

/** @param {Prompt} prompt */
const sectionOf = ({ kind }) => (kind === "roll" ? "dice" : "choices");

/**
 * @param {Command[]} commands
 * @param {Prompt} prompt
 * @param {unknown} value
 * @param {Fields} [fields]
 */
function answered(commands, prompt, value, fields) {
  const { who, key } = prompt;
  const command = commands[prompt.command];
  const given = command[sectionOf(prompt)] ?? {};
  const answers = { ...given, [who]: { ...given[who], [key]: value } };
  return commands.with(prompt.command, { ...command, ...fields, [sectionOf(prompt)]: answers });
}

/**
 * @param {Pending} pending
 * @param {Command[]} [withdrawn] The commands as they stood before a step back.
 * @returns {Promise<void>}
 */
async function play(pending, withdrawn) {
  const { fight } = app;
  const reply = await resolve(fight, pending.commands);
  const { prompt, resume, state, derived } = reply;
  const question = questionOf(reply);
  if (!prompt || !resume || !question) {
    const log = appended(fight.log, entryOf(pending.title, fight, pending.commands, reply));
    return commit({ state, log, pending: null }, { derived, question, ...selectionAfter(reply) });
  }
  if (pending.rollTheRest && prompt.kind === "roll") {
    return play({ ...pending, commands: answered(resume, prompt, prompt.default) });
  }
  const lastAnswer = withdrawn?.[prompt.command][sectionOf(prompt)]?.[prompt.who]?.[prompt.key];
  commit({ pending: { ...pending, commands: resume } }, { question: { ...question, lastAnswer } });
}

/**
 * Several commands as one entry of the log.
 * @param {string} title
 * @param {Command[]} commands
 */
export const performAll = (title, commands) =>
  betweenActions(() => play({ title, commands, earlier: [], rollTheRest: false }));

/**
 * @param {string} name What the log calls the command.
 * @param {Command} command
 */
export function perform(name, command) {
  const { actor, target } = command;
  const [first, second] = [actor, target].filter(Boolean).map((id) => nameIn(app.fight.state, id));
  const title = `${first ? `${first}: ` : ""}${name}${second ? ` → ${second}` : ""}`;
  return performAll(title, [command]);
}

/**
 * Answers the prompt.
 * @param {unknown} value
 * @param {{rollTheRest?: boolean, fields?: Fields}} [settings] `rollTheRest` leaves the action's
 *   further dice to the service, and `fields` are added to the command.
 */
export const answer = (value, { rollTheRest = false, fields } = {}) =>
  exclusively(async () => {
    const { pending } = app.fight;
    if (!pending || !app.question) return;
    await play({
      title: pending.title,
      commands: answered(pending.commands, app.question.prompt, value, fields),
      earlier: [
        ...pending.earlier,
        { commands: pending.commands, rollTheRest: pending.rollTheRest },
      ],
      rollTheRest: rollTheRest || pending.rollTheRest,
    });
  });

/** Takes the last answer back, and asks its question again. */
export const stepBack = () =>
  exclusively(async () => {
    const { pending } = app.fight;
    const before = pending?.earlier.at(-1);
    if (!pending || !before) return;
    await play({ ...pending, ...before, earlier: pending.earlier.slice(0, -1) }, pending.commands);
  });

/** Finishes a saved action that has nothing left to ask. */
export async function finishPending() {
  const { pending } = app.fight;
  if (pending && !app.question) await exclusively(() => play(pending));
}

export const abandonPending = () =>
  exclusively(async () => commit({ pending: null }, { question: null }));
