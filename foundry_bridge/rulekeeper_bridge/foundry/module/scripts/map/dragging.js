// A drag says where a move goes: one that was asked for, or on a token's turn a move of its own.
// The token moves once the service has agreed.

import { combatOf, storedEncounter } from "../encounter/encounter.js";
import { localize } from "../storage/language.js";
import { ID, gameId } from "../storage/settings.js";
import { send } from "../transport/send.js";
import { handle } from "../transport/socket.js";
import { showDialog } from "../widgets/dialog.js";
import { element } from "../widgets/html.js";
import { reportErrors } from "../widgets/notifications.js";
import { cellsOf, sceneOf } from "./cells.js";

const PLAIN_MOVE = { "shattered-wilds": "stride", "3d6": "move" };

/** @type {Map<string, AbortController>} by actor, the dialog that waits for its drag */
const awaited = new Map();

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

/**
 * @param {{actor: string, name: string, title: string, target?: string}} question
 * @returns {Promise<Rulekeeper.Json | null>} the move's fields, or null if it was called off
 */
async function askRoute({ actor, name, title, target }) {
  const closer = new AbortController();
  awaited.get(actor)?.abort(null);
  awaited.set(actor, closer);
  const other = [...game.user.targets].find((token) => token.actor?.uuid === target);
  const labels = { toward: "route.toward", away_from: "route.awayFrom" };
  const buttons = Object.entries(other && target !== actor ? labels : {}).map(([field, label]) => {
    const onclick = () => closer.abort({ [field]: target });
    return element("button", { type: "button", onclick }, localize(label, { name: other?.name }));
  });
  const hint = element("p", {}, localize("route.drag", { name }));
  const body = element("div", { className: "rulekeeper-menu" }, hint, ...buttons);
  await showDialog({ title, body, label: localize("button.cancel"), signal: closer.signal });
  if (awaited.get(actor) === closer) awaited.delete(actor);
  return closer.signal.aborted ? closer.signal.reason : null;
}

export function registerDragging() {
  handle("route", async (question, sender) => (sender.isGM ? askRoute(question) : null));
  Hooks.on("preMoveToken", (token, movement) => {
    if (movement.method !== "dragging" || sceneOf(token).grid.isGridless) return true;
    const dialog = awaited.get(String(token.actor?.uuid));
    const isOn = game.settings.get(ID, "dragStrides") && game.settings.get(ID, "measure");
    const route = (dialog || (isOn && hasTurn(token))) && routeOf(token, movement);
    if (!route) return true;
    const command = { type: PLAIN_MOVE[gameId()], actor: token.actor, ...route };
    if (dialog) dialog.abort(route);
    else void reportErrors(() => send("act", { command, tokens: [token.uuid] }));
    return false;
  });
}
