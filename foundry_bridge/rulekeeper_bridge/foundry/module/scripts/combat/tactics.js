// On the GM's client: the service's advice, and a turn played by following it.

import { nameOf, requireActor } from "../actors/actors.js";
import { gmOnly } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import { combatOf, storedEncounter } from "../encounter/encounter.js";
import { post } from "../transport/service.js";
import { runJob } from "./jobs.js";
import { readSnapshot } from "./snapshot.js";
import { turnKey } from "./turns.js";

/** @typedef {Rulekeeper.Selection & {actor?: string, combat: string | null}} Request */

const MOST_COMMANDS = 20;

/** @type {Set<string>} those whose turn is being played */
const playing = new Set();

/**
 * Whoever has the turn in the tracker, else the selected token.
 * @param {Request} request
 */
function subjectOf({ actor, combat, selected }) {
  const viewed = game.combats.get(String(combat));
  const id = actor ?? (viewed && storedEncounter(viewed)?.encounter.turn);
  if (!id && selected.length !== 1) throw new UserError("no_token", "Select one token first.");
  return requireActor(id ?? selected[0]);
}

/**
 * @param {string} actor
 * @param {Request} request
 * @param {number} [limit]
 * @returns {Promise<Rulekeeper.Json[]>} best first
 */
async function adviceFor(actor, { targets, tokens }, limit) {
  const plan = { commands: [], combat: combatOf([actor]), include: [actor, ...targets], tokens };
  const { state } = await readSnapshot(plan);
  return (await post("advise", { state, actor, limit })).advice;
}

/**
 * Advice gives away the numbers of hidden foes.
 * @type {Rulekeeper.Handler}
 */
export async function readAdvice(request, sender) {
  if (!sender.isGM) throw gmOnly("ask for advice");
  const actor = subjectOf(request);
  return { title: `Advice: ${nameOf(actor)}`, advice: await adviceFor(actor.uuid, request) };
}

/**
 * Each command is an action of its own, with its prompts, its card and its Undo.
 * @param {Request} request
 * @param {Rulekeeper.JobOrigin} origin
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function playTurn(request, origin) {
  if (!origin.sender.isGM) throw gmOnly("have a turn played");
  const actor = subjectOf(request);
  if (actor.hasPlayerOwner && !request.actor) {
    throw new UserError("not_allowed", `${nameOf(actor)} is a player's character, not a monster.`);
  }
  const { uuid } = actor;
  if (playing.has(uuid)) return { status: "skipped" };
  playing.add(uuid);
  const combat = combatOf([uuid]);
  const turn = () => combat && turnKey(combat);
  const first = turn();
  /** @type {Rulekeeper.Result[]} */
  const results = [];
  try {
    for (let count = 0; count < MOST_COMMANDS && turn() === first; count++) {
      const [{ command }] = await adviceFor(uuid, request, 1);
      const id = count ? `${origin.id}.${count}` : origin.id;
      const seed = origin.seed && `${origin.seed}.${count}`;
      const include = request.targets;
      const plan = () => (turn() === first ? { commands: [command], combat, include } : null);
      results.push(await runJob({ ...origin, id, seed, plan }));
      if (command.type === "end_turn") break;
    }
  } finally {
    playing.delete(uuid);
  }
  const played = results.filter(({ status }) => status === "resolved");
  if (!played.length) return { status: "skipped" };
  return {
    ...played[0],
    summary: played.map(({ summary }) => summary).join(" "),
    brief: played.map(({ brief }) => brief).join(" "),
    outcomes: played.flatMap(({ outcomes }) => outcomes ?? []),
    changes: played.flatMap(({ changes }) => changes ?? []),
  };
}
