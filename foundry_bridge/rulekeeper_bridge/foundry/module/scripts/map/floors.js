// To the service, another floor is a far part of the same map. Users are told what it really is.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { floorOfToken } from "./cells.js";

/**
 * The tokens of those of the others who are on another floor.
 * @param {Rulekeeper.Board | null} board
 * @param {string} id
 * @param {string[]} others
 */
function onOtherFloors(board, id, others) {
  const own = board?.pieces.get(id)?.token;
  const tokens = others.flatMap((other) => board?.pieces.get(other)?.token ?? []);
  return own ? tokens.filter((token) => floorOfToken(token) !== floorOfToken(own)) : [];
}

/**
 * @param {unknown} error
 * @param {Rulekeeper.Snapshot} snapshot
 */
export function withFloorsNamed(error, { board, commands: [command] }) {
  if (!(error instanceof UserError) || error.code !== "out_of_range" || !command) return error;
  const [token] = onOtherFloors(board, command.actor, [command.target, command.targets].flat());
  if (token) error.message = localize("map.otherLevel", { name: token.name });
  return error;
}

/**
 * A tactic would head for where the other floor lies on the map, and not for the stairs.
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {string} id
 */
export function requireFoeOnFloor({ board, state: { combatants } }, id) {
  const own = combatants.find((one) => one.id === id);
  const foes = combatants.filter(({ side }) => side !== own?.side).map((one) => one.id);
  if (!foes.length || onOtherFloors(board, id, foes).length < foes.length) return;
  throw new UserError("not_allowed", localize("map.noFoeOnLevel", { name: own?.name }));
}
