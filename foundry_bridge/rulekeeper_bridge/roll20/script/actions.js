// Carries out one whisper.

import { advise, playTurn } from "./advice.js";
import { announce, announceError } from "./cards.js";
import { UserError } from "./common/errors.js";
import { playAndRecord, undo } from "./history.js";
import { answerInquiry } from "./inquiries.js";
import { answeredBy, requireNoQuestion } from "./questions.js";
import { readRequests, readUndo } from "./requests.js";
import { requireKnown } from "./senders.js";
import { callService } from "./service.js";
import { settingsFor } from "./settings.js";
import { loadEncounter, loadQuestion, storeQuestion } from "./storage.js";
import { showEncounter, trackerText } from "./tracker.js";
import { withTrackedTokens } from "./turns.js";
import { sameJson } from "./values.js";

const UNPLAYED = ["invalid", "forbidden", "not_allowed"];

/** @param {import("./requests.js").ChatRequest} request */
async function carryOut(request) {
  const { verb, game } = request;
  if (request.resume) return playAndRecord(request);
  if (verb === "advise") return advise(request);
  if (verb === "play_turn") return playTurn(request);
  if (verb === "start_encounter") return playAndRecord(withTrackedTokens(request));
  if (verb !== "check" || request.tokens.length) return playAndRecord(request);
  const reply = await callService({ game, settings: settingsFor(game) }, "check", request.command);
  announce(request, reply, { ...reply, outcome: {} });
}

/**
 * None if it only asks, as `status` does. That is answered even while a command is waiting.
 * @param {import("./listen.js").Whisper} whisper
 */
async function newRequests(whisper) {
  try {
    requireNoQuestion();
    return await readRequests(whisper);
  } catch (error) {
    const mayAsk = error instanceof UserError && UNPLAYED.includes(error.code);
    if (mayAsk && (await answerInquiry(whisper))) return [];
    throw error;
  }
}

/** @param {import("./listen.js").Whisper} whisper */
async function obey(whisper) {
  requireKnown(whisper.sender);
  if (/^undo\b/i.test(whisper.text)) return undo(await readUndo(whisper), whisper.sender);
  const requests = answeredBy(whisper) ?? (await newRequests(whisper));
  for (const [place, request] of requests.entries()) {
    try {
      await carryOut(request);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // After an answer, the rest of the line is still that of whoever sent it.
      return announceError((request.resume ?? request).sender, error);
    }
    const question = loadQuestion();
    question?.requests.push(...requests.slice(place + 1));
    if (question) return storeQuestion(question);
  }
}

/** @param {import("./listen.js").Whisper} whisper */
export async function play(whisper) {
  const [before, tracker] = [loadEncounter(), trackerText()];
  try {
    await obey(whisper);
  } finally {
    const after = loadEncounter();
    // A tracker click made meanwhile is handled next, unless the turn order has been replaced.
    const isStale = trackerText() === tracker || !sameJson(before?.encounter, after?.encounter);
    if (after && !sameJson(before, after) && isStale) showEncounter(after);
  }
}
