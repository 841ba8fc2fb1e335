// The one writer: on the active GM's client, reads, resolves and writes one action at a time.

import { markUndone, postCards } from "./cards.js";
import { ask } from "./prompts.js";
import { discreet, publicEvents } from "./secrecy.js";
import { post } from "./service.js";
import { afterwards, readTable, writeTable } from "./table.js";
import { Trouble } from "./trouble.js";

const REFUSED = 409;
const READS = 3;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs `work` once all earlier work has ended.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/**
 * Carries a job to its end. It leaves the queue while a prompt is open, and reads afresh after.
 * @param {Rulekeeper.Job} job
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function perform(job) {
  /** @type {Rulekeeper.Progress} */
  let progress = { seed: job.seed };
  /** @type {{progress: Rulekeeper.Progress, key: string} | null} */
  let unanswered = null;
  const askedAgain = new Set();
  for (;;) {
    let step;
    try {
      step = await inTurn(() => attempt(job, progress));
    } catch (error) {
      // What was on offer may have been spent meanwhile. That costs the answer, not the action.
      const isRefusal = error instanceof Trouble && error.status === REFUSED;
      if (!isRefusal || !unanswered || askedAgain.has(unanswered.key)) throw error;
      askedAgain.add(unanswered.key);
      progress = unanswered.progress;
      continue;
    }
    if ("result" in step) return step.result;

    const { reply, table } = step;
    const { kind, command, who, key } = reply.prompt;
    const answer = await ask(reply, table, job.mode);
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
 * @returns {Promise<{result: Rulekeeper.Result} | {reply: Rulekeeper.Reply, table: Rulekeeper.Table}>}
 */
async function attempt(job, { seed, commands }) {
  for (let reads = 0; reads < READS; reads++) {
    const plan = job.plan();
    if (!plan) return { result: { status: "skipped" } };
    const table = await readTable({ ...plan, commands: commands ?? plan.commands });
    const body = { state: table.state, commands: table.commands, seed };
    /** @type {Rulekeeper.Reply} */
    const reply = await post("resolve", body).catch((error) => {
      if (error.status === REFUSED) error.message = discreet(error.message, table, job.sender);
      throw error;
    });
    if (reply.status === "pending") return { reply, table };
    seed = reply.seed;
    // Someone edited a sheet while the service worked: the same dice, on the new state.
    if (table.hasMoved()) continue;

    const { undoes } = plan;
    await writeTable(table, reply, job, undoes);
    if (undoes) await afterwards(() => markUndone(undoes));
    await afterwards(() => postCards(job, table, reply, !job.final && !undoes));
    return { result: resultFor(job, table, reply) };
  }
  throw new Trouble(
    "stale",
    "A sheet kept changing while the service worked. Nothing was changed. Try again.",
  );
}

/**
 * What the macro gets: no more than its user may read in chat.
 * @param {Rulekeeper.Job} job
 * @param {Rulekeeper.Table} table
 * @param {Rulekeeper.Reply} reply
 * @returns {Rulekeeper.Result}
 */
function resultFor({ id, sender, mode }, table, reply) {
  const events = reply.results.flatMap((result) => result.events);
  const shown = mode === "blind" && !sender.isGM ? [] : publicEvents(reply, table);
  const isOpen =
    sender.isGM || (shown.length === events.length && !events.some(({ secret }) => secret));
  const outcomes = isOpen ? reply.results.map(({ outcome }) => outcome) : null;
  return {
    status: "resolved",
    id,
    summary: (sender.isGM ? events : shown).map(({ text }) => text).join(" "),
    outcome: outcomes?.[0] ?? null,
    outcomes,
    changes: sender.isGM ? reply.changes : null,
    seed: sender.isGM ? reply.seed : null,
  };
}
