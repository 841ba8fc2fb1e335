// What has been played lately, and undoing any of it.

import { eventRows, listRows } from "./cards.js";
import { TO_THE_GM, post } from "./chat.js";
import { UserError } from "./common/errors.js";
import { actionsAffecting, departed, resolveUndo, undoPreview } from "./common/history.js";
import { isPoints } from "./games.js";
import { cellsNow } from "./positions.js";
import { ask, keepQuestion, requireNoQuestion } from "./questions.js";
import { gameNamed, newRequest } from "./requests.js";
import { applyOutcome, playOnTokens } from "./resolve.js";
import { settingsFor } from "./settings.js";
import {
  loadHistory,
  loadQuestion,
  nextActionNumber,
  storeHistory,
  storeQuestion,
} from "./storage.js";
import { isOnPage } from "./tokens.js";

/**
 * @typedef {import("./requests.js").ChatRequest} ChatRequest
 * @typedef {import("./senders.js").Sender} Sender
 *
 * @typedef {object} Action
 * @property {number} number
 * @property {ChatRequest} request
 * @property {string[]} tokens Everyone in its state.
 * @property {string[]} [bystanders] Those of them who were only near.
 * @property {import("./common/history.js").Change[]} changes What an undo would take back.
 * @property {import("./common/history.js").Entry} entry What a replay plays again.
 */

const ACTIONS_KEPT = 50;
/** With the checks and the drags between them, which have no number. */
const ENTRIES_KEPT = 500;
/** Commands that the tracker would send again as soon as they were undone. */
const NOT_UNDONE = ["join", "leave", "undo"];

/** @type {Action[]} Oldest first. */
export const actions = [];
/** What the GM was last shown of an undo. */
let previewed = "";
/** @type {Map<string, number[]>} Each token's cell after the latest entry that involved it. */
const lastCells = new Map();

const saveHistory = () => storeHistory({ actions, cells: [...lastCells] });

/** Takes over from the tab that acted before this one. */
export function restoreHistory() {
  const stored = loadHistory();
  for (const { request, ...action } of stored.actions)
    actions.push({ ...action, request: { ...request, game: gameNamed(request.game.id) } });
  for (const [id, cell] of stored.cells) lastCells.set(id, cell);
}

/**
 * Tokens that were dragged become entries too, so that a replay finds each where it then stood.
 * @param {import("./games.js").Game} game
 * @param {Fields[]} placed Each with its `id` and `at`.
 */
function recordDrags(game, placed) {
  for (const { id, at } of placed.filter((one) => one.at)) {
    const before = lastCells.get(id) ?? at;
    lastCells.set(id, at);
    if (String(before) === String(at)) continue;
    const command = { type: "place", actor: id, at, force: true };
    const changes = [{ combatant: id, field: "at", before, after: at }];
    const request = { ...newRequest(game, command, [id]), measure: true };
    const entry = { command, changes, rules: settingsFor(game).rules };
    actions.push({ number: 0, request, tokens: [id], changes: [], entry });
  }
}

/** @param {Played} reply */
function rememberCells({ state }) {
  for (const { id, at } of state.combatants) if (at) lastCells.set(id, at);
}

/**
 * Each command that was played becomes an action, so that each can be undone.
 * @param {ChatRequest} request
 * @param {import("./resolve.js").Outcome} outcome
 */
function record(request, { combatants, reply, context, participants, bystanders, grid }) {
  recordDrags(request.game, combatants);
  rememberCells(reply);
  const tokens = participants.map(({ token }) => token.id);
  const numbers = reply.played.map((step) => {
    const entry = { ...step, rules: context.settings.rules };
    const verb = entry.command.type;
    const changes = NOT_UNDONE.includes(verb) ? [] : entry.changes;
    const number = changes.length ? nextActionNumber() : 0;
    const played = { ...request, verb, measure: Boolean(grid), resume: undefined };
    actions.push({ number, request: played, tokens, bystanders, changes, entry });
    return number;
  });
  while (actions.filter((action) => action.number).length > ACTIONS_KEPT) actions.shift();
  actions.splice(0, actions.length - ENTRIES_KEPT);
  saveHistory();
  return numbers;
}

/** @param {ChatRequest} request */
export async function playAndRecord(request) {
  const outcome = await playOnTokens(request);
  const { reply } = outcome;
  keepQuestion(request, reply);
  await applyOutcome(request, outcome, record(request, outcome));
  ask(request, reply);
  if (!reply.refused) return;
  const { detail, public_detail } = reply.refused;
  throw new UserError("cut_short", detail, { forPlayers: public_detail ?? undefined });
}

/**
 * If more would change than the action itself, the GM is shown that, and must confirm.
 * @param {Action} action
 * @param {Sender} sender
 * @param {boolean} [isConfirmed]
 */
export async function undoAction(action, sender, isConfirmed = false) {
  if (action.request.measure) recordDrags(action.request.game, cellsNow([...lastCells.keys()]));
  const since = actions
    .slice(actions.indexOf(action) + 1)
    .filter(({ request }) => request.game === action.request.game);
  const affected = actionsAffecting(action.tokens, since, ({ tokens }) => tokens);
  const entries = affected.map(({ entry }) => entry);
  // A replay has no way to say that a stat, or the map, held for one command only.
  const canReplay =
    !affected.length ||
    [action, ...affected].every(
      ({ request }) => !request.stats.length && request.measure === action.request.measure,
    );
  const secret = [action, ...affected].some(({ request }) => request.secret);
  // The points that the macro gave have moved since.
  const stats = action.request.stats.filter(([, name]) => !isPoints(action.request.game, name));
  const request = { ...action.request, verb: "undo", sender, stats, secret, terms: "" };

  const later = canReplay ? entries : null;
  const changedSince = affected.flatMap(({ changes }) => changes);
  const outcome = await resolveUndo(action.changes, later, changedSince, (command) => {
    const changed = action.changes.flatMap(({ combatant }) => combatant ?? []);
    const replayed = command.later ? [action, ...affected].flatMap(({ tokens }) => tokens) : [];
    const near = [action, ...affected].flatMap(({ bystanders }) => bystanders ?? []);
    const gone = [...departed(entries), ...near.filter((id) => !isOnPage(id))];
    const include = [...changed, ...replayed.filter((id) => !gone.includes(id))];
    return playOnTokens({ ...request, command }, include);
  });
  const preview = undoPreview(outcome, entries);
  if (preview.length && !(isConfirmed && previewed === String([action.number, preview]))) {
    previewed = String([action.number, preview]);
    const next = `To go ahead, whisper rules:undo action=${action.number} confirm=yes`;
    return post(TO_THE_GM, "Undo changes more", [
      ...eventRows({ events: preview.map((text) => ({ text })) }),
      ...listRows({ Next: [`Nothing is changed yet. ${next}`], "Sent by": [sender.name] }),
    ]);
  }

  if (outcome.inexact) {
    // It stays in the history with its reversal, as later commands were played on top of it.
    action.changes = [];
    record(request, outcome);
  } else {
    actions.splice(actions.indexOf(action), 1);
    rememberCells(outcome.reply);
    outcome.reply.results[0].later?.forEach((entry, place) => {
      const one = affected[place];
      // An action that changed nothing may have changes after the replay, and can then be undone.
      const wasIdle = !one.entry.changes.length;
      if (one.changes.length || wasIdle) one.changes = entry.changes;
      if (one.changes.length) one.number ||= nextActionNumber();
      one.entry = entry;
    });
    saveHistory();
  }
  await applyOutcome(request, outcome);
}

/**
 * @param {import("./requests.js").UndoRequest} request
 * @param {Sender} sender
 */
export async function undo({ number, isConfirmed }, sender) {
  if (number === undefined && loadQuestion()) {
    storeQuestion(null);
    const done = "The waiting command is dropped, with all that was to follow it.";
    return post(TO_THE_GM, "Undo", listRows({ Done: [done], "Sent by": [sender.name] }));
  }
  requireNoQuestion();
  const action = actions.findLast(
    (one) => one.changes.length && one.number === (number ?? one.number),
  );
  if (!action) {
    const what = number === undefined ? "nothing" : `no action ${number}`;
    throw new UserError("nothing_to_undo", `There is ${what} to undo in this browser's history.`);
  }
  try {
    await undoAction(action, sender, isConfirmed);
  } catch (error) {
    if (!(error instanceof UserError) || error.code !== "stale" || number !== undefined)
      throw error;
    // An action that can never be undone must not block the undoing of earlier ones.
    actions.splice(actions.indexOf(action), 1);
    saveHistory();
    const next = "The next undo takes the change before that one.";
    throw new UserError("stale", `${error.message}. ${next}`, {
      forPlayers: `That cannot be undone now. ${next}`,
    });
  }
}
