// On the active GM's client, one action at a time: read, send, apply what was played, and ask.

import { playerOf } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import { skipDefeated, storedEncounter } from "../encounter/encounter.js";
import { requireFoeOnFloor, withFloorsNamed } from "../map/floors.js";
import { localize } from "../storage/language.js";
import { post, refusalOf } from "../transport/service.js";
import { requireActiveGm } from "../transport/socket.js";
import { postActions } from "../ui/cards.js";
import { DEFAULT, ask } from "../ui/prompts.js";
import { failureFor, tryToShow } from "../widgets/notifications.js";
import { handMoves } from "./hand-moves.js";
import { actionsIn, joined, resultFor, withoutWaiting } from "./replies.js";
import { readSnapshot } from "./snapshot.js";
import { applyReply } from "./updates.js";
import { holdPlaces, requireNotWaitedOn, whileWaiting } from "./waiting.js";

const REFUSALS = [403, 409, 422];
const READS = 3;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs `work` once all earlier work has ended.
 * @template T
 * @param {() => Promise<T>} work
 */
export function enqueue(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/**
 * Carries a job to its end. It leaves the queue while a prompt is open, and reads afresh after.
 * @param {Rulekeeper.Job} job
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function runJob(job) {
  /** @type {Rulekeeper.Reply | null} all that has been applied */
  let done = null;
  try {
    let next = await enqueue(() => attempt(job, null, {}));
    while (next) {
      done = joined(done, next);
      if (done.refused) throw refusalOf(done.refused);
      next = done.pending ? await whileWaiting(done, askAndGoOn(job, done)) : null;
    }
  } catch (error) {
    if (!done?.played.length) throw error;
    return { ...resultFor(job, done), refused: failureFor(job.sender, error) };
  }
  return done?.played.length ? resultFor(job, done) : { status: "skipped" };
}

/**
 * An answer that is refused, as when it can no longer be paid for, must not lose the action. The
 * question is put again, and after a second such answer it takes its default.
 * @param {Rulekeeper.Job} job
 * @param {Rulekeeper.Reply} done
 * @returns {Promise<Rulekeeper.Reply | null>}
 */
async function askAndGoOn(job, done) {
  const given = await ask(done, job.mode);
  try {
    return await enqueue(() => attempt(job, done, given));
  } catch (error) {
    const isRefusal = error instanceof UserError && REFUSALS.includes(error.status);
    if (!isRefusal || given.answer === DEFAULT) throw error;
    const next = await enqueue(() => attempt(job, done, done.isRepeat ? { answer: DEFAULT } : {}));
    return next && { ...next, isRepeat: !done.isRepeat };
  }
}

/**
 * @param {Rulekeeper.Job} job
 * @param {Rulekeeper.Reply | null} done
 * @param {Rulekeeper.Answer} given
 * @returns {Promise<Rulekeeper.Reply | null>} null if there is nothing left to do
 */
async function attempt(job, done, { answer, by }) {
  let seed = done?.seed ?? job.seed;
  for (let reads = 0; reads < READS; reads++) {
    // A job that has itself passed the turn may still be passing those of defeated rows.
    const combat = done?.played.length && game.combats.get(String(done.combat));
    /** @type {Rulekeeper.Plan | null} */
    const plan =
      job.plan() ?? (combat && storedEncounter(combat) ? { commands: [], combat } : null);
    if (!plan) return null;
    // Nobody should be asked a further question for an action that can no longer be applied.
    requireActiveGm();
    const snapshot = await readSnapshot({ tokens: job.tokens, ...plan });
    if (done) holdPlaces(snapshot, done.state);
    else requireNotWaitedOn(job.sender);
    if (plan.turn && !done) requireFoeOnFloor(snapshot, plan.turn);
    const { state, commands } = snapshot;
    const first = plan.turn ? { turn: true, actor: plan.turn } : { commands };
    // Foundry stores no step, and without it the same seed would roll the same dice again.
    const request = done
      ? { state: { ...state, step: done.state.step }, pending: done.pending, answer, public: {} }
      : { state, ...first };
    const player = playerOf(done ? by : job.sender, snapshot);
    const reply = await play({ ...request, seed, player }, snapshot.combat).catch((error) => {
      throw withFloorsNamed(error, snapshot);
    });
    if (!reply.played.length) return reply;
    seed = reply.seed;
    // Someone edited a sheet or moved a token while the service worked: the same dice, on the new state.
    if (snapshot.isOutdated()) continue;

    /** @param {Rulekeeper.Reply} whole */
    const actionsOf = (whole) => actionsIn(whole, job.id, done?.played.length ?? 0);
    const moves = handMoves(snapshot);
    const applied = await applyReply(snapshot, reply, { actionsOf, final: job.final });
    await tryToShow(() => postActions(job, snapshot, applied, actionsOf(applied), moves));
    return applied;
  }
  throw new UserError("stale", localize("action.keptChanging"));
}

/**
 * Turns of defeated rows are passed in the same action, so that one step back takes them all back.
 * @param {Rulekeeper.Json} request
 * @param {Combat.Implementation | null} combat
 * @returns {Promise<Rulekeeper.Reply>}
 */
async function play(request, combat) {
  /** @param {Rulekeeper.Json} body */
  const send = async (body) => withoutWaiting(await post("play", { ...body, events: true }));
  let reply = await send(request);
  for (let skips = 0; skips < reply.state.combatants.length; skips++) {
    const skip = !reply.pending && !reply.refused && skipDefeated(combat, reply);
    if (!skip) break;
    const { state, seed } = reply;
    reply = joined(reply, await send({ state, seed, commands: [skip], public: {} }));
  }
  return { ...reply, combat: combat?.id };
}
