// Once an encounter is started, what the GM does in the turn tracker becomes commands.

import { TO_THE_GM, post } from "./chat.js";
import { UserError } from "./common/errors.js";
import { pause } from "./common/http.js";
import { actions, playAndRecord, undoAction } from "./history.js";
import { gameNamed, newRequest } from "./requests.js";
import { TRACKER } from "./senders.js";
import { loadEncounter, loadQuestion } from "./storage.js";
import { isOnPage } from "./tokens.js";
import {
  rolledInitiative,
  showEncounter,
  trackedTokens,
  trackerRows,
  trackerText,
  upcoming,
} from "./tracker.js";

const PAGE_LOAD_MILLISECONDS = 3000;

/**
 * @param {import("./requests.js").ChatRequest} request A `start_encounter`.
 * @returns {import("./requests.js").ChatRequest}
 */
export function withTrackedTokens(request) {
  const tokens = trackedTokens(trackerText());
  if (!tokens.length) throw new UserError("invalid", "Add the tokens to the turn tracker first.");
  const initiative = rolledInitiative(trackerText());
  return { ...request, tokens, command: { ...request.command, initiative } };
}

/**
 * Tells the service of one thing that has happened in the tracker.
 * @param {import("./storage.js").StoredEncounter} stored
 * @param {string} text The tracker's.
 * @returns {Promise<boolean>} Whether there may be more.
 */
async function followOneChange({ game, encounter }, text) {
  const { order, turn } = encounter;
  /** @type {(command: Fields, tokens?: string[]) => Promise<boolean>} */
  const send = async (command, tokens = []) => {
    await playAndRecord(newRequest(gameNamed(game), command, tokens));
    return !loadQuestion();
  };
  const tracked = trackedTokens(text);
  if (!tracked.length) return send({ type: "end_encounter" });
  const joiner = tracked.find((id) => !order.includes(id));
  if (joiner) {
    const combatant = { id: joiner, initiative: rolledInitiative(text)[joiner] ?? null };
    return send({ type: "join", combatant }, [joiner]);
  }
  // The one whose turn it is leaves last, so that the turn passes to someone who stays.
  const leaver = upcoming(encounter).findLast((id) => !tracked.includes(id));
  if (leaver) return send({ type: "leave", actor: leaver });

  if (tracked[0] === turn) return false;
  const steps = upcoming(encounter).indexOf(tracked[0]);
  const isRotated = String(tracked) === String(upcoming({ ...encounter, turn: tracked[0] }));
  // Dragging a token is recorded too, with no number, but is not play.
  const latest = actions.findLast(({ number, request }) => number || request.verb !== "place");
  const turnChange = latest?.changes.find(({ field }) => field === "turn");
  if (isRotated && steps > 1 && steps === order.length - 1) {
    if (latest?.request.verb === "end_turn" && turnChange) await undoAction(latest, TRACKER);
    else refuse("Something was played in this turn. Undo it before stepping back.");
  } else if (!isRotated || (steps > 1 && tracked[0] === order[0])) {
    refuse("The rows were moved or sorted. During an encounter the rules keep the order.");
  } else {
    // The service passes over the dead, so it may arrive in fewer steps, or go further.
    for (const id of upcoming(encounter).slice(0, steps)) {
      if (loadEncounter()?.encounter.turn === id) await send({ type: "end_turn", actor: id });
    }
  }
  return false;
}

/** @param {string} why */
function refuse(why) {
  post(TO_THE_GM, "Tracker put back", [["Why", why]]);
}

/** Brings the encounter up to the tracker, and then the tracker up to the encounter. */
export async function followTracker() {
  const text = trackerText();
  const order = loadEncounter()?.encounter.order;
  if (!order || loadQuestion() || !unsafeWindow.Campaign?.get) return;
  if (trackerRows(text).some(({ id }) => order.includes(id) && !isOnPage(id))) {
    // The token was deleted, unless the GM is on another page or this one is still loading.
    if (!order.some(isOnPage)) return;
    const present = String(order.filter(isOnPage));
    await pause(PAGE_LOAD_MILLISECONDS);
    if (present !== String(order.filter(isOnPage))) return;
  }
  let stored = loadEncounter();
  while (stored && (await followOneChange(stored, text))) stored = loadEncounter();
  stored = loadEncounter();
  // A click that came meanwhile must not be overwritten. It is followed next.
  if (stored && trackerText() === text) showEncounter(stored);
}
