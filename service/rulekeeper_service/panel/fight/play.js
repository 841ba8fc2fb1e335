/** Plays commands or a turn, with the questions that they stop for. */

import { UserError } from "../common/errors.js";
import { draftOf, dropPlayed, keepDraft } from "../state/drafts.js";
import { selectionAfter } from "../state/selection.js";
import { app, update } from "../state/store.js";
import { nameIn } from "../state/words.js";
import { play as playCommands, resolve } from "../transport/api.js";
import { problemText } from "../transport/problems.js";
import { betweenActions, commit, exclusively } from "./current.js";
import { appended, entryOf, lastNumber } from "./log-entries.js";
import { advance } from "./question.js";
import { recapOf, titleOf, titleOfLine, withTurnLogged } from "./turn-log.js";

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
  dropPlayed(commands);
}

/** @param {string} line The GM may have started on the next one. */
const dropLine = (line) => draftOf("line") === line && keepDraft("line", undefined);

/**
 * A line is played whole or not at all, unless the table has already answered for a part of it.
 * @param {Pending & {line: string}} action
 * @param {PlayReply} reply
 * @param {Command[]} done
 */
async function logLine({ line, earlier, done: before }, reply, done) {
  const { refused } = reply;
  if (refused && !earlier.length) {
    throw new Error(`Nothing of the line was played, as a later part is refused. ${refused.detail}`);
  }
  if (done.length) {
    const whole = before.length ? await playCommands(app.fight, { commands: done }) : reply;
    await logAction(titleOfLine(line, app.fight.state, done, whole.results), done, whole);
  }
  dropLine(line);
  if (!refused) return;
  const text = `The rest of "${line}" was not played. ${problemText(errorOf(refused))}`;
  update({ notice: { text, failure: true } });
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
 * @returns {Promise<PlayReply>}
 */
async function play(action, { answer, withdrawn } = {}) {
  const { reply, done, question } = await advance(app.fight, action, answer);
  const { turn, line, request } = action;
  if (turn && (reply.played.length || request.turn)) await logTurn(turn, reply, question);
  else if (question) {
    const { kind, who, key } = question.prompt;
    const pending = { ...action, ...progressAt(question) };
    if (action.rollTheRest && kind === "roll") return play(pending, { answer: "default" });
    const lastAnswer = withdrawn?.[done.length]?.dice?.[who]?.[key];
    commit({ pending }, { question: { ...question, lastAnswer } });
  } else if (line !== undefined) await logLine({ ...action, line }, reply, done);
  else if (reply.refused) throw errorOf(reply.refused);
  else if (action.done.length) await logAction(action.title, done);
  else await logAction(action.title, request.commands ?? done, reply);
  return reply;
}

/** @param {Pick<Pending, "title" | "request" | "turn" | "line">} action */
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
    await begin({ title, request: { commands } });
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

/**
 * @param {string} text
 * @param {string} [actor]
 * @param {string | null} [target]
 * @returns {Promise<string[]>} What the service says besides what the log has.
 */
export const playLine = (text, actor, target) =>
  betweenActions(async () => {
    const request = { text, actor, target: target ?? undefined };
    const { say, played, prompt } = await begin({ title: text, line: text, request });
    return prompt ? [] : say.filter((said) => !played.some(({ brief }) => brief === said));
  });

/** @param {string} actor */
export const playTurn = (actor) =>
  betweenActions(async () => {
    const turn = { after: lastNumber(app.fight) };
    // If the page is reloaded before the reply comes, `finishPending` asks again.
    keepDraft("turn", actor);
    try {
      await begin({ title: "", request: { turn: true, actor }, turn });
    } finally {
      keepDraft("turn", undefined);
    }
  });

/**
 * Answers the prompt.
 * @param {Fields | number[]} given An answer as in `choices`, or faces.
 * @param {{rollTheRest?: boolean, amend?: Fields}} [settings] `rollTheRest` leaves the action's
 *   further dice to the service, and `amend` has fields to set on the command.
 */
export const answer = (given, { rollTheRest = false, amend } = {}) =>
  exclusively(async () => {
    const [action, { question }] = [app.fight.pending, app];
    if (!action || !question) return;
    const { done, pending } = question;
    const next = {
      ...action,
      done,
      request: { pending, amend },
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

/** Finishes a saved action that has nothing left to ask, or a turn that a reload cut short. */
export async function finishPending() {
  const [{ pending }, actor] = [app.fight, draftOf("turn")];
  if (pending && !app.question) await exclusively(() => play(pending));
  else if (!pending && actor) await playTurn(actor);
}

export const abandonPending = () =>
  exclusively(async () => {
    commit({ pending: null }, { question: null });
    keepDraft("answers", undefined);
  });
