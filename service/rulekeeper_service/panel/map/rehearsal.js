/** What a command would meet on the map, from `measure` and a `resolve` that is thrown away. */

import { app } from "../state/store.js";
import { consult, request } from "../transport/api.js";
import { useReply } from "../widgets/ui.js";
import { isSameAction } from "./form-link.js";

/** @import {MeasureReply, Route} from "../state/map-types.js" */
/** @import {Command, ResolveReply} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */
/** @import {Trace} from "./types.js" */

const POINTING_MS = 80;

/**
 * A command with a fault has no cells. Playing it says what the fault is.
 * @param {Command} command
 * @param {AbortSignal} [signal]
 * @returns {Promise<Partial<MeasureReply>>}
 */
const measure = (command, signal) =>
  consult("measure", { command }, signal).catch((/** @type {Problem} */ error) => {
    if (error.passing) throw error;
    return {};
  });

/** @type {(route: Route, best: Route) => boolean} */
const isWorse = (route, best) =>
  route.cost > best.cost || route.provokes.some((id) => !best.provokes.includes(id));

/**
 * The command with the path that was traced. A straight drag may only have pointed at its end, so
 * it gives way to a better route. For any other, `barred` says why it cannot be followed.
 * @param {Command} command
 * @param {Trace} [trace]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Partial<MeasureReply> & {command: Command, barred?: string}>}
 */
export async function measured(command, trace, signal) {
  const commands = [command, ...(trace?.paths ?? []).map((path) => ({ ...command, path }))];
  const [best, ...traced] = await Promise.all(
    commands.map(async (one) => ({ ...(await measure(one, signal)), command: one })),
  );
  const open = traced.find(({ route }) => route);
  if (!trace || !best.route) return open ?? best;
  if (trace.isStraight) return open?.route && !isWorse(open.route, best.route) ? open : best;
  return open ?? { ...best, barred: traced[0].refusal?.detail ?? "That way is too long" };
}

/**
 * Nobody reacts, so nothing cuts a move short. The seed is not the fight's, whose dice stay unseen.
 * @param {Command} command
 * @param {AbortSignal} signal
 */
async function rehearse(command, signal) {
  const { system, rules, state } = app.fight;
  const combatants = state.combatants.map((who) => ({ ...who, reactions: "never", rolls: "auto" }));
  const body = { rules, seed: "rehearsal", state: { ...state, combatants }, commands: [command] };
  try {
    /** @type {ResolveReply} */
    const { results } = await request(`v1/${system}/resolve`, body, signal);
    const events = results[0].events.filter(({ who }) => who === command.actor);
    return { supplied: events.filter(({ type }) => type === "from_map") };
  } catch (error) {
    return { problem: /** @type {Problem} */ (error) };
  }
}

/**
 * @param {Command | null} command
 * @param {Trace} [trace]
 */
export function useRehearsal(command, trace) {
  const { state, rules } = app.fight;
  async function ask(/** @type {AbortSignal} */ signal) {
    const found = await measured(/** @type {Command} */ (command), trace, signal);
    return { ...found, ...(await rehearse(found.command, signal)), state };
  }
  const inputs = [state, rules, JSON.stringify([command, trace])];
  const { value, error, stale } = useReply(command && ask, inputs, POINTING_MS);
  const fresh = command && !stale ? value : undefined;
  // An area that is being aimed would flicker if it went while the next is measured.
  const isAimedAgain = command && value?.state === state && isSameAction(value.command, command);
  return {
    supplied: fresh?.supplied ?? [],
    route: fresh?.route,
    barred: fresh?.barred,
    area: isAimedAgain ? value.area : null,
    problem: command && !stale ? (error ?? fresh?.problem) : undefined,
    busy: Boolean(command) && stale,
  };
}

export function useAuras() {
  const { state, rules } = app.fight;
  const { value, stale } = useReply(
    /** @returns {Promise<MeasureReply>} */
    (signal) => consult("measure", {}, signal),
    [state, rules],
  );
  return { auras: value?.auras ?? [], busy: stale };
}
