/** Plays commands or a turn, with the questions that they stop for. */

import { UserError } from "../common/errors.js";
import { selectionAfter } from "../state/selection.js";
import { app } from "../state/store.js";
import { nameIn } from "../state/words.js";
import { play as playCommands, resolve } from "../transport/api.js";
import { problemText } from "../transport/problems.js";
import { betweenActions, commit, exclusively } from "./current.js";
import { appended, entryOf } from "./log-entries.js";
import { advance, withFields } from "./question.js";
import { recapOf, titleOf, withTurnLogged } from "./turn-log.js";

/** @import {Command, Fields, Pending, PlayReply, Question, ResolveReply} from "../state/types.js" */

/** @param {Question} question */
const progressAt = ({ done, pending }) => ({ done, request: { pending } });

/** @param {NonNullable<PlayReply["refused"]>} problem */
const errorOf = ({ code, detail, errors }) =>
  Object.assign(new UserError(code, detail, { faults: errors ?? [] }), { passing: false });

/**
 * @param {string} title
 * @param {Command[]} commands
 * @param {ResolveReply} [whole] A reply that covers them all.
 */
async function logAction(title, commands, whole) {
  const { fight } = app;
  const reply = whole ?? (await playCommands(fight, { commands }));
  const { state, derived } = reply;
  const log = appended(fight.log, entryOf(title, fight, commands, reply));
  commit({ state, log, pending: null }, { derived, question: null, ...selectionAfter(reply) });
}

/**
 * @param {NonNullable<Pending["turn"]>} turn
 * @param {PlayReply} reply
 * @param {Question | null} question
 */
async function logTurn(turn, reply, question) {
  const { state, derived, played, results, refused } = reply;
  const log = await withTurnLogged(app.fight, played);
  const pending = question && {
    title: titleOf(state, question.command, results[played.length]),
    ...progressAt(question),
    earlier: [],
    rollTheRest: false,
    turn,
  };
  const recap = recapOf(log.filter(({ number }) => number > turn.after));
  const text = refused ? `${recap}\nThe turn stopped. ${problemText(errorOf(refused))}` : recap;
  const notice = question ? null : { text, failure: Boolean(refused) };
  commit({ state, log, pending }, { derived, question, notice, ...selectionAfter(reply) });
}

/**
 * @param {Pending} action
 * @param {{answer?: unknown, withdrawn?: Command[]}} [given] `withdrawn` has the commands as they
 *   stood before a step back.
 * @returns {Promise<void>}
 */
async function play(action, { answer, withdrawn } = {}) {
  const { reply, done, question } = await advance(app.fight, action, answer);
  if (action.turn && (reply.played.length || action.request.turn)) {
    return logTurn(action.turn, reply, question);
  }
  if (reply.refused) throw errorOf(reply.refused);
  if (!question) {
    const whole = action.done.length ? undefined : reply;
    return logAction(action.title, (whole && action.request.commands) ?? done, whole);
  }
  const { kind, who, key } = question.prompt;
  const pending = { ...action, ...progressAt(question) };
  if (action.rollTheRest && kind === "roll") return play(pending, { answer: "default" });
  const lastAnswer = withdrawn?.[done.length]?.dice?.[who]?.[key];
  commit({ pending }, { question: { ...question, lastAnswer } });
}

/** @param {Pick<Pending, "title" | "request" | "turn">} action */
const begin = (action) => play({ ...action, done: [], earlier: [], rollTheRest: false });

/**
 * Several commands as one entry of the log. Nothing changes until all are played.
 * @param {string} title
 * @param {Command[]} commands
 */
export const performAll = (title, commands) =>
  betweenActions(async () => {
    // Most batches ask nothing, and `resolve` takes longer ones than `play` does.
    const whole = commands.length > 1 ? await resolve(app.fight, commands) : null;
    if (whole && !whole.prompt) return logAction(title, commands, whole);
    return begin({ title, request: { commands } });
  });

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

/** @param {string} actor */
export function playTurn(actor) {
  const turn = { after: app.fight.log.at(-1)?.number ?? 0 };
  return betweenActions(() => begin({ title: "", request: { turn: true, actor }, turn }));
}

/**
 * Answers the prompt.
 * @param {Fields | number[]} given An answer as in `choices`, or faces.
 * @param {{rollTheRest?: boolean, fields?: Fields}} [settings] `rollTheRest` leaves the action's
 *   further dice to the service, and `fields` are added to the command.
 */
export const answer = (given, { rollTheRest = false, fields } = {}) =>
  exclusively(async () => {
    const [action, { question }] = [app.fight.pending, app];
    if (!action || !question) return;
    const { done, pending } = question;
    const next = {
      ...action,
      done,
      request: { pending: fields ? withFields(pending, fields) : pending },
      earlier: [...action.earlier, { ...progressAt(question), rollTheRest: action.rollTheRest }],
      rollTheRest: rollTheRest || action.rollTheRest,
    };
    await play(next, { answer: given });
  });

/** Takes the last answer back, and asks its question again. */
export const stepBack = () =>
  exclusively(async () => {
    const [action, { question }] = [app.fight.pending, app];
    const before = action?.earlier.at(-1);
    if (!action || !before || !question) return;
    const withdrawn = [...question.done, question.command];
    await play({ ...action, ...before, earlier: action.earlier.slice(0, -1) }, { withdrawn });
  });

/** Finishes a saved action that has nothing left to ask. */
export async function finishPending() {
  const { pending } = app.fight;
  if (pending && !app.question) await exclusively(() => play(pending));
}

export const abandonPending = () =>
  exclusively(async () => commit({ pending: null }, { question: null }));
