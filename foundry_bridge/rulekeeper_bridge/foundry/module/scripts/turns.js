// On the GM's client: what the tracker's buttons do, and keeping its roster in the service's order.

import { hasStats, lacksStats } from "./actors.js";
import { actorsIn, rosterCommands, runningIn, showEncounter } from "./encounter.js";
import { gmOnly, ownedActor } from "./permissions.js";
import { Trouble, reported } from "./trouble.js";
import { inTurn, perform } from "./writer.js";

/** @param {unknown} id */
export function requireCombat(id) {
  const combat = game.combats.get(String(id));
  if (combat) return combat;
  throw new Trouble(
    "no_encounter",
    "There is no such encounter. Add tokens to the combat tracker first.",
  );
}

/**
 * @param {Combat.Implementation} combat
 * @param {Rulekeeper.Json} command a `start_encounter`
 * @returns {Rulekeeper.Plan}
 */
export function startPlan(combat, command) {
  const actors = actorsIn(combat);
  const blank = actors.find((actor) => !hasStats(actor));
  if (blank) throw lacksStats(blank);
  return { commands: [command], combat, cast: actors.map(({ uuid }) => uuid) };
}

/**
 * Names a moment of an encounter. A click counts only while the moment that it saw lasts, so one
 * that arrives twice, or from two users, moves the tracker once.
 * @param {Combat.Implementation} combat
 */
export function momentOf(combat) {
  const encounter = runningIn(combat)?.encounter;
  return encounter ? `${encounter.round} ${encounter.turn}` : "";
}

/**
 * @param {Combat.Implementation} combat
 * @param {string} move
 * @param {User.Implementation} sender
 * @returns {Rulekeeper.Plan | null}
 */
function planOf(combat, move, sender) {
  const running = runningIn(combat);
  if (!sender.isGM && move !== "nextTurn") throw gmOnly("move the tracker that way");
  if (move === "start") return running ? null : startPlan(combat, { type: "start_encounter" });
  if (!running) return null;
  if (move === "end") return { commands: [{ type: "end_encounter" }], combat };
  if (move.startsWith("next")) {
    const actor = running.encounter.turn;
    if (!sender.isGM) ownedActor(sender, actor);
    return { commands: [{ type: "end_turn", actor }], combat };
  }
  const last = running.turns.at(-1);
  if (!last) throw new Trouble("stale", "There is no earlier turn to step back to.");
  return { commands: [{ type: "undo", changes: last.changes }], combat, undoes: last.action };
}

/**
 * A round is its turns, each an action of its own.
 * @param {{combat: string, move: string, moment: string}} request
 * @param {Omit<Rulekeeper.Job, "plan">} job
 */
export async function moveTracker({ combat: id, move, moment }, job) {
  const combat = requireCombat(id);
  const round = () => runningIn(combat)?.encounter.round;
  const first = round();
  for (let count = 0; ; count++) {
    const seen = count ? momentOf(combat) : moment;
    const result = await perform({
      ...job,
      id: count ? `${job.id}.${count}` : job.id,
      final: move === "end",
      plan: () => (momentOf(combat) === seen ? planOf(combat, move, job.sender) : null),
    });
    if (!move.endsWith("Round") || result.status !== "resolved" || round() !== first) return result;
  }
}

/** @type {Map<Combat.Implementation, boolean>} whether each has changed since its pass began */
const aligning = new Map();

/**
 * Has newcomers join and the removed leave, and puts back a tracker that something else moved.
 * @param {Combat.Implementation} combat
 */
export function align(combat) {
  if (!game.user.isActiveGM || !runningIn(combat)) return;
  const isUnderWay = aligning.has(combat);
  aligning.set(combat, true);
  if (isUnderWay) return;
  const isLive = () => game.combats.has(combat.id ?? "") && runningIn(combat);
  const plan = () => {
    const commands = isLive() ? rosterCommands(combat) : [];
    return commands.length ? { commands, combat } : null;
  };
  void reported(async () => {
    try {
      while (aligning.get(combat)) {
        aligning.set(combat, false);
        const id = foundry.utils.randomID();
        await perform({ id, sender: game.user, mode: "public", final: true, plan });
        await inTurn(async () => isLive() && showEncounter(combat));
      }
    } finally {
      aligning.delete(combat);
    }
    return { status: "resolved" };
  });
}

export function alignAll() {
  for (const combat of game.combats) align(combat);
}
