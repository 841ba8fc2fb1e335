// Carries out one whisper.

import { advise, playTurn } from "./advice.js";
import { announce } from "./cards.js";
import { playAndRecord, undo } from "./history.js";
import { readRequests } from "./requests.js";
import { callService } from "./service.js";
import { settingsFor } from "./settings.js";
import { loadEncounter } from "./storage.js";
import { showEncounter, trackerText } from "./tracker.js";
import { withTrackedTokens } from "./turns.js";
import { sameJson } from "./values.js";

/**
 * @param {import("./requests.js").ChatRequest | import("./requests.js").UndoRequest} request
 * @param {string} sender
 */
async function carryOut(request, sender) {
  if (!("game" in request)) return undo(request, sender);
  const { verb, game } = request;
  if (verb === "advise") return advise(request, sender);
  if (verb === "play_turn") return playTurn(request, sender);
  if (verb === "start_encounter") return playAndRecord(withTrackedTokens(request), sender);
  if (verb !== "check" || request.tokens.length) return playAndRecord(request, sender);
  const reply = await callService({ game, settings: settingsFor(game) }, "check", request.command);
  announce(request, sender, reply, {});
}

/** @param {import("./listen.js").Whisper} whisper */
export async function play(whisper) {
  const [before, tracker] = [loadEncounter(), trackerText()];
  try {
    for (const request of await readRequests(whisper)) await carryOut(request, whisper.sender);
  } finally {
    const after = loadEncounter();
    // A tracker click made meanwhile is handled next, unless the turn order has been replaced.
    const isStale = trackerText() === tracker || !sameJson(before?.encounter, after?.encounter);
    if (after && !sameJson(before, after) && isStale) showEncounter(after);
  }
}
