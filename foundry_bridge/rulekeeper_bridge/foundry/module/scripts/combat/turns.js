// On the GM's client: what the tracker's buttons do, and keeping its roster in the service's order.

import { hasStats, noStatsError } from "../actors/actors.js";
import { gmOnly } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import {
  actorOf,
  actorsIn,
  requireCombat,
  rolledInitiative,
  rosterCommands,
  storedEncounter,
  showEncounter,
} from "../encounter/encounter.js";
import { localize } from "../storage/language.js";
import { allCards } from "../ui/cards.js";
import { reportErrors } from "../widgets/notifications.js";
import { enqueue, runJob } from "./jobs.js";
import { undoAction } from "./undo.js";

/**
 * @param {Combat.Implementation} combat
 * @param {Rulekeeper.Json} command a `start_encounter`
 * @returns {Rulekeeper.Plan}
 */
export function startPlan(combat, command) {
  const actors = actorsIn(combat);
  const blank = actors.find((actor) => !hasStats(actor));
  if (blank) throw noStatsError(blank);
  const initiative = { ...rolledInitiative(combat), ...command.initiative };
  return {
    commands: [{ ...command, initiative }],
    combat,
    include: actors.map(({ uuid }) => uuid),
  };
}

/**
 * Names the current turn. A click counts only while the turn that it saw lasts, so one
 * that arrives twice, or from two users, moves the tracker once.
 * @param {Combat.Implementation} combat
 */
export function turnKey(combat) {
  const encounter = storedEncounter(combat)?.encounter;
  return encounter ? `${encounter.round} ${encounter.turn}` : "";
}

/**
 * The turn that a click sees. When the current row is removed, Foundry shows the next one at
 * once, before the service has passed the turn to it.
 * @param {Combat.Implementation} combat
 */
export function turnKeySeen(combat) {
  const stored = storedEncounter(combat)?.encounter.turn;
  const hasLeft = stored && !actorsIn(combat).some(({ uuid }) => uuid === stored);
  const shown = hasLeft && combat.combatant && actorOf(combat.combatant);
  return shown ? `${combat.round} ${shown.uuid}` : turnKey(combat);
}

/**
 * @param {Combat.Implementation} combat
 * @param {string} move
 * @returns {Rulekeeper.Plan | null}
 */
function planOf(combat, move) {
  const running = storedEncounter(combat);
  if (move === "start") return running ? null : startPlan(combat, { type: "start_encounter" });
  if (!running) return null;
  if (move === "end") return { commands: [{ type: "end_encounter" }], combat };
  return { commands: [{ type: "end_turn", actor: running.encounter.turn }], combat };
}

/**
 * @param {Combat.Implementation} combat
 * @returns {Rulekeeper.UndoTarget}
 */
function latestTurnChange(combat) {
  const last = storedEncounter(combat)?.turns.at(-1);
  if (!last) throw new UserError("stale", localize("undo.noTurn"));
  // The chat card is kept current by replays. The combat's copy serves if the chat was cleared.
  const card = allCards().find(({ action, undo }) => action === last.action && undo);
  return { action: last.action, changes: (card?.undo ?? last).changes, combat: combat.id };
}

/**
 * A round is its turns, each an action of its own.
 * @param {{combat: string, move: string, turn: string}} request
 * @param {Rulekeeper.JobOrigin} job
 */
export async function moveTracker({ combat: id, move, turn }, job) {
  const combat = requireCombat(id);
  if (!job.sender.isGM && move !== "nextTurn") throw gmOnly("gmOnly.tracker");
  // The click may be ahead of the service, which has yet to hear that someone has left.
  if (turn !== turnKey(combat)) await syncTracker(combat);
  const round = () => storedEncounter(combat)?.encounter.round;
  const first = round();
  for (let count = 0; ; count++) {
    const seen = count ? turnKey(combat) : turn;
    const origin = { ...job, id: count ? `${job.id}.${count}` : job.id, final: move === "end" };
    const isCurrent = () => move === "end" || turnKey(combat) === seen;
    const result = await (move.startsWith("previous")
      ? undoAction(origin, () => (isCurrent() ? latestTurnChange(combat) : null))
      : runJob({ ...origin, plan: () => (isCurrent() ? planOf(combat, move) : null) }));
    if (!move.endsWith("Round") || result.status !== "resolved" || round() !== first) return result;
  }
}

/** @type {Map<Combat.Implementation, Promise<unknown>>} */
const syncing = new Map();
/** @type {Set<Combat.Implementation>} the combats that have changed since their last sync began */
const changed = new Set();

/**
 * Sends `join` and `leave` for added and removed rows, and restores a tracker that was moved.
 * @param {Combat.Implementation} combat
 */
export async function syncTracker(combat) {
  if (!game.user.isActiveGM || !storedEncounter(combat)) return;
  changed.add(combat);
  const passes = syncing.get(combat) ?? reportErrors(() => syncWhileChanged(combat));
  syncing.set(combat, passes);
  await passes;
}

/**
 * @param {Combat.Implementation} combat
 * @returns {Promise<Rulekeeper.Result>}
 */
async function syncWhileChanged(combat) {
  const isLive = () => game.combats.has(combat.id ?? "") && storedEncounter(combat);
  const plan = () => {
    const commands = isLive() ? rosterCommands(combat) : [];
    return commands.length ? { commands, combat } : null;
  };
  try {
    while (changed.delete(combat)) {
      const id = foundry.utils.randomID();
      const result = await runJob({ id, sender: game.user, mode: "public", final: true, plan });
      if (result.refused) return result;
      await enqueue(async () => isLive() && showEncounter(combat));
    }
  } finally {
    syncing.delete(combat);
    changed.delete(combat);
  }
  return { status: "resolved" };
}

export function syncTrackers() {
  for (const combat of game.combats) void syncTracker(combat);
}
