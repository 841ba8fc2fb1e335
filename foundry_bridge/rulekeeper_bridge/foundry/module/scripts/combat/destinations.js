// On a map, a move that does not say where it goes would be paid for and leave its token behind.

import { loadActor, nameOf, requireActor } from "../actors/actors.js";
import { ownedActor } from "../actors/permissions.js";
import { squeezed, titleCase } from "../common/words.js";
import { leadToken } from "../map/scene.js";
import { houseRules } from "../storage/settings.js";
import { shapes } from "../transport/contract.js";
import { call } from "../transport/socket.js";

const ANSWER_MS = 600_000;
/** A move that states `hexes` overrides the map. */
const WAYS = ["to", "path", "toward", "away_from", "hexes"];

/**
 * The command that it comes to: the one that was prepared, or that a homebrew action is like.
 * @param {Rulekeeper.Json} command
 * @returns {Promise<Rulekeeper.Json>}
 */
async function underlying(command) {
  if (command.type === "trigger_prepared" && !command.cancel) {
    const { tracking } = (await loadActor(requireActor(command.actor))).combatant;
    const prepared = tracking?.prepared?.command;
    return { ...prepared, ...command, type: prepared?.type };
  }
  if (command.type !== "use") return command;
  const rows = Object.entries(houseRules().homebrew?.actions ?? {});
  const [, row] = rows.find(([name]) => squeezed(name) === squeezed(command.action)) ?? [];
  return { ...command, type: row?.like };
}

/** @param {Rulekeeper.Json} command */
async function lacksDestination(command) {
  const meant = await underlying(command);
  const isMove = [...(await shapes()).commands].some(
    ([type, shape]) => squeezed(type) === squeezed(meant.type) && shape.properties.away_from,
  );
  return isMove && WAYS.every((key) => (meant[key] ?? null) === null);
}

/**
 * Asks the sender where each such move goes.
 * @param {Rulekeeper.Json[]} commands
 * @param {Rulekeeper.Selection} selection
 * @param {User.Implementation} sender
 * @returns {Promise<Rulekeeper.Json[] | null>} null if one was called off
 */
export async function withDestinations(commands, { tokens, targets }, sender) {
  const completed = [];
  for (const command of commands) {
    const { type, actor } = command;
    const token =
      (await lacksDestination(command)) &&
      leadToken([actor], { commands: [], combat: null, tokens });
    if (!token || token.actor?.uuid !== actor) {
      completed.push(command);
      continue;
    }
    const name = nameOf(ownedActor(sender, actor));
    const question = { actor, name, title: titleCase(command.action ?? type), target: targets[0] };
    const route = await call(sender, "route", question, AbortSignal.timeout(ANSWER_MS));
    if (!route) return null;
    const given = WAYS.filter((key) => key in route).map((key) => [key, route[key]]);
    completed.push({ ...command, ...Object.fromEntries(given) });
  }
  return completed;
}
