/** What a command would meet on the map, from a `resolve` whose result is thrown away. */

import { app } from "../state/store.js";
import { request } from "../transport/api.js";
import { useReply } from "../widgets/ui.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Command, ResolveReply} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

const POINTING_MS = 80;

/**
 * Nobody reacts, so nothing cuts a move short. The seed is not the fight's, whose dice stay unseen.
 * @param {Command} command
 * @param {AbortSignal} signal
 */
async function rehearse(command, signal) {
  const { system, rules, state } = app.fight;
  const combatants = state.combatants.map((who) => ({ ...who, reactions: "never", rolls: "auto" }));
  const body = { rules, seed: "rehearsal", state: { ...state, combatants }, commands: [command] };
  /** @type {ResolveReply} */
  const { results } = await request(`v1/${system}/resolve`, body, signal);
  const events = results[0].events.filter(({ who }) => who === command.actor);
  return {
    supplied: events.filter(({ type }) => type === "from_map"),
    /** @type {Cell[]} */
    path: events.flatMap(({ type, facts }) => (type === "moved" && facts.path) || []),
  };
}

/**
 * @param {Command | null} command
 * @returns {Partial<Awaited<ReturnType<typeof rehearse>>> & {refusal?: Problem, busy: boolean}}
 */
export function useRehearsal(command) {
  const { state, rules } = app.fight;
  const ask = command && ((/** @type {AbortSignal} */ signal) => rehearse(command, signal));
  const inputs = [state, rules, JSON.stringify(command)];
  const { value, error, stale } = useReply(ask, inputs, POINTING_MS);
  return !command || stale ? { busy: Boolean(command) } : { ...value, refusal: error, busy: false };
}
