// Dragging a token on its turn asks for a Stride. The token moves once the service has agreed.

import { combatOf, storedEncounter } from "../encounter/encounter.js";
import { ID, OFFICIAL, gameId } from "../storage/settings.js";
import { send } from "../transport/send.js";
import { reportErrors } from "../widgets/notifications.js";
import { cellsOf, gridOf } from "./cells.js";

/** @param {TokenDocument.Implementation} token */
function hasTurn({ actor }) {
  const combat = actor && combatOf([actor.uuid]);
  return Boolean(combat && storedEncounter(combat)?.encounter.turn === actor.uuid);
}

/**
 * With waypoints, the way that the user drew. Without, the service finds the best.
 * @param {TokenDocument.Implementation} token
 * @param {Rulekeeper.Movement} movement
 * @returns {Rulekeeper.Json | null} null if it stays in its cell
 */
function routeOf(token, { origin, passed, pending }) {
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  const [, ...path] = token
    .getCompleteMovementPath([origin, ...waypoints])
    .map((step) => cellsOf(token, step)[0])
    .filter((cell, index, all) => String(cell) !== String(all[index - 1]));
  if (!path.length) return null;
  return waypoints.slice(0, -1).some(({ explicit }) => explicit) ? { path } : { to: path.at(-1) };
}

export function registerDragging() {
  Hooks.on("preMoveToken", (token, movement) => {
    const isOn = game.settings.get(ID, "dragStrides") && game.settings.get(ID, "measure");
    if (!isOn || gameId() !== OFFICIAL || movement.method !== "dragging") return true;
    const route = !gridOf(token).isGridless && hasTurn(token) && routeOf(token, movement);
    if (!route) return true;
    const command = { type: "stride", actor: token.actor, ...route };
    void reportErrors(() => send("act", { command, tokens: [token.uuid] }));
    return false;
  });
}
