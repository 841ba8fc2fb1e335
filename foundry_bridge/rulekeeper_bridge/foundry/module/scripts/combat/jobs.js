// On the active GM's client, reads, resolves and writes one action at a time.

import { UserError } from "../common/errors.js";
import { historyEntries } from "../common/history.js";
import { skipDefeated } from "../encounter/encounter.js";
import { publicRequest } from "../encounter/unseen.js";
import { houseRules } from "../storage/settings.js";
import { isInCommand, post } from "../transport/service.js";
import { requireActiveGm } from "../transport/socket.js";
import { postCards } from "../ui/cards.js";
import { ask } from "../ui/prompts.js";
import { tryToShow } from "../widgets/notifications.js";
import { handMoves } from "./hand-moves.js";
import { readSnapshot } from "./snapshot.js";
import { applyReply } from "./updates.js";

const REFUSED = 409;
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
  /** @type {Rulekeeper.Progress} */
  let progress = { seed: job.seed };
  /** @type {{progress: Rulekeeper.Progress, key: string} | null} */
  let unanswered = null;
  const askedAgain = new Set();
  for (;;) {
    let step;
    try {
      step = await enqueue(() => attempt(job, progress));
    } catch (error) {
      // If the chosen option is no longer affordable, the answer is dropped and the action goes on.
      const isRefusal = error instanceof UserError && error.status === REFUSED;
      if (!isRefusal || !unanswered || askedAgain.has(unanswered.key)) throw error;
      askedAgain.add(unanswered.key);
      progress = unanswered.progress;
      continue;
    }
    if ("result" in step) return step.result;

    const { reply, snapshot } = step;
    const { kind, command, who, key } = reply.prompt;
    const answer = await ask(reply, snapshot, job.mode);
    unanswered = {
      progress: { seed: reply.seed, commands: reply.resume },
      key: `${command} ${who} ${key}`,
    };
    const commands = structuredClone(reply.resume);
    const given = (commands[command][kind === "roll" ? "dice" : "choices"] ??= {});
    given[who] = { ...given[who], [key]: answer };
    progress = { seed: reply.seed, commands };
  }
}

/**
 * @param {Rulekeeper.Job} job
 * @param {Rulekeeper.Progress} progress
 * @returns {Promise<{result: Rulekeeper.Result} | {reply: Rulekeeper.Reply, snapshot: Rulekeeper.Snapshot}>}
 */
async function attempt(job, { seed, commands }) {
  for (let reads = 0; reads < READS; reads++) {
    const plan = job.plan();
    if (!plan) return { result: { status: "skipped" } };
    // Nobody should be asked a further question for an action that can no longer be applied.
    requireActiveGm();
    const snapshot = await readSnapshot({
      tokens: job.tokens,
      ...plan,
      commands: commands ?? plan.commands,
    });
    const reply = await resolve(snapshot, job, seed);
    if (reply.status === "pending") return { reply, snapshot };
    seed = reply.seed;
    // Someone edited a sheet or moved a token while the service worked: the same dice, on the new state.
    if (snapshot.isOutdated()) continue;

    await applyReply(snapshot, reply, job);
    const entries = historyEntries(snapshot.commands, reply, houseRules());
    const record = { moves: handMoves(snapshot), entries, isUndoable: !job.final };
    await tryToShow(() => postCards(job, snapshot, reply, record));
    return { result: resultFor(job, reply) };
  }
  throw new UserError(
    "stale",
    "A sheet or a token kept changing while the service worked. Nothing was changed. Try again.",
  );
}

/**
 * Turns of defeated rows are passed in the same request, so that one step back takes them all back.
 * It adds those commands to the snapshot's.
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Rulekeeper.Job} job
 * @param {string} [seed]
 */
async function resolve(snapshot, job, seed) {
  const { state, commands, combat } = snapshot;
  for (let skips = 0; ; skips++) {
    const body = { state, commands, seed, ...publicRequest(snapshot) };
    /** @type {Rulekeeper.Reply} */
    const reply = await post("resolve", body).catch((error) => {
      // A refused or invalid request is reported to its sender, and not to the GM.
      const { code, status, faults, forPlayers } = error;
      const isSlip = status === REFUSED || (faults?.length && faults.every(isInCommand));
      if (!isSlip || !forPlayers || job.sender.isGM) throw error;
      throw new UserError(code, forPlayers, { status });
    });
    const isResolved = reply.status === "resolved";
    const skip = isResolved && skips < state.combatants.length && skipDefeated(combat, reply);
    if (!skip) return reply;
    commands.push(skip);
    seed = reply.seed;
  }
}

/**
 * What the macro gets: no more than its user may read in chat.
 * @param {Rulekeeper.JobOrigin} job
 * @param {Rulekeeper.Reply} reply
 * @returns {Rulekeeper.Result}
 */
export function resultFor({ id, sender, mode }, reply) {
  const forPlayer = mode === "blind" ? [] : reply.public.results;
  const results = sender.isGM ? reply.results : forPlayer;
  const isOpen = results.length && results.every(({ outcome }) => outcome);
  const outcomes = isOpen ? results.map(({ outcome }) => outcome) : null;
  /** @param {"summary" | "brief"} key */
  const joined = (key) => results.flatMap((result) => result[key] || []).join(" ");
  return {
    status: "resolved",
    id,
    summary: joined("summary"),
    brief: joined("brief"),
    outcome: outcomes?.[0] ?? null,
    outcomes,
    changes: sender.isGM ? reply.changes : null,
    seed: sender.isGM ? reply.seed : null,
  };
}
