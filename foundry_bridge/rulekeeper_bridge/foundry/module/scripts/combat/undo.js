// On the GM's client: undoes a card's action, and plays those of the later cards again.

import { findActor, idsIn } from "../actors/actors.js";
import { UserError } from "../common/errors.js";
import {
  actionsAffecting,
  changedResults,
  departed,
  replayedActions,
  resolveUndo,
  undoPreview,
} from "../common/history.js";
import { combatOf, isOfTheOrder, requireCombat, storedEncounter } from "../encounter/encounter.js";
import { localize } from "../storage/language.js";
import { gameId } from "../storage/settings.js";
import { post } from "../transport/service.js";
import { call } from "../transport/socket.js";
import { allCards, postActions, updateCards } from "../ui/cards.js";
import { tryToShow } from "../widgets/notifications.js";
import { DOORS, fittedToDoors } from "./door-history.js";
import { handMoves } from "./hand-moves.js";
import { enqueue } from "./jobs.js";
import { resultFor } from "./replies.js";
import { readSnapshot } from "./snapshot.js";
import { applyReply } from "./updates.js";

/** @typedef {import("../common/history.js").Entry} Entry */

const ANSWER_MS = 600_000;

/**
 * A card of the first release has changes but no `history`, so it cannot be played again.
 * @param {Rulekeeper.Card} card
 */
const recordOf = ({ history, undo, undone }) => history ?? (undone ? null : undo);

/** @param {Rulekeeper.Card} card */
function idsOn(card) {
  const record = recordOf(card);
  return [...idsIn(record), ...(record?.combat ? [record.combat] : [])];
}

/** @param {Rulekeeper.Card} card */
const movesDoor = ({ history }) =>
  history?.entries.some(({ changes }) => changes.some(({ field }) => field === DOORS));

/**
 * The later cards that the action may have affected. Null if the action's card was deleted.
 * @param {string} action
 */
function laterCards(action) {
  const cards = allCards().filter((card) => recordOf(card)?.game === gameId());
  const place = cards.findIndex((card) => card.action === action);
  if (place < 0) return null;
  // A door concerns everyone on its scene.
  const withDoors = cards
    .slice(place)
    .filter(movesDoor)
    .map(({ scene }) => scene);
  /** @param {Rulekeeper.Card} card */
  const concerned = (card) =>
    card.scene && withDoors.includes(card.scene) ? [...idsOn(card), card.scene] : idsOn(card);
  return actionsAffecting(concerned(cards[place]), cards.slice(place + 1), concerned);
}

/**
 * Tokens are hidden and revealed by hand. The sheets in a join or a leave are marked as the tokens
 * now are, or they would no longer fit.
 * @param {{later?: Entry[]}} command an `undo`
 * @param {Rulekeeper.State} state
 */
function markedAsNow(command, { combatants }) {
  const changes = (command.later ?? []).flatMap((entry) => entry.changes);
  /** @type {any[]} */
  const leavers = changes.flatMap(({ field, before }) => (!field && before ? [before] : []));
  const now = new Map([...leavers, ...combatants].map((one) => [one.id, Boolean(one.withheld)]));
  const marked = JSON.parse(JSON.stringify(command), (_key, value) =>
    now.has(value?.id) ? { ...value, withheld: now.get(value.id) } : value,
  );
  return { commands: [marked], public: { withhold: [...now.keys()].filter((id) => now.get(id)) } };
}

/**
 * A replay has only today's walls, so one that goes differently on other walls cannot be trusted.
 * @param {Rulekeeper.Card[]} cards
 * @param {Rulekeeper.Board | null} board
 */
const hadOtherWalls = (cards, board) =>
  cards.some(({ scene, walls }) => scene === board?.scene.id && walls && walls !== board?.walls);

/**
 * Asks the service, and writes nothing.
 * @param {Rulekeeper.UndoTarget} target
 */
async function resolve({ action, changes, combat: combatId }) {
  const cards = laterCards(action);
  const histories = (cards ?? []).flatMap(({ history }) => history ?? []);
  const later =
    histories.length === cards?.length ? histories.flatMap(({ entries }) => entries) : null;
  const { places = {}, scene } =
    allCards().find((one) => one.action === action && one.places) ?? {};
  const tokens = Object.keys(places);

  const changedSince = (cards ?? []).flatMap(({ undo, undone }) =>
    undone ? [] : (undo?.changes ?? []),
  );

  const outcome = await resolveUndo(changes, later, changedSince, async (command) => {
    const gone = departed(command.later ?? []);
    const include = idsIn(command).filter((id) => !gone.includes(id) && findActor(id));
    const replayedIn = command.later
      ? histories.map(({ combat }) => game.combats.get(combat ?? ""))
      : [];
    const combat = changes.some(isOfTheOrder)
      ? requireCombat(combatId)
      : (combatOf(include) ?? replayedIn.find((one) => one && storedEncounter(one)) ?? null);
    const plan = { commands: [], combat, include, exclude: gone, tokens, scene };
    const snapshot = await readSnapshot({ ...plan, history: command });
    const moves = handMoves(snapshot);
    const { state } = snapshot;
    const sent = command.later ? { ...command, later: [...command.later, ...moves] } : command;
    const fitted = fittedToDoors(sent, state.map?.doors ?? []);
    /** @type {Rulekeeper.Reply} */
    const reply = await post("resolve", { state, ...markedAsNow(fitted, state) });
    if (changedResults(reply).length && hadOtherWalls(cards ?? [], snapshot.board)) {
      throw new UserError("stale", localize("undo.wallsChanged"));
    }
    return { snapshot, reply, moves, command };
  });
  return { ...outcome, preview: undoPreview(outcome, later), cards: cards ?? [], histories };
}

/**
 * What is left of an undone action's history: the moves by hand that came before it.
 * @param {Rulekeeper.Card["history"]} history
 */
const movesOf = (history) =>
  history?.moves ? { ...history, entries: history.entries.slice(0, history.moves) } : null;

/**
 * @param {Rulekeeper.JobOrigin} origin
 * @param {string} action
 * @param {Awaited<ReturnType<typeof resolve>>} outcome
 */
async function apply(origin, action, outcome) {
  const { snapshot, reply, moves, command, inexact, cards, histories } = outcome;
  if (snapshot.isOutdated()) {
    throw new UserError("stale", localize("undo.sheetChanged"));
  }
  await applyReply(snapshot, reply, { undone: action });
  // A plain reversal is played on top of the action, so later replays need both.
  await tryToShow(() =>
    updateCards(action, ({ history }) => ({
      undone: true,
      history: inexact ? history : movesOf(history),
    })),
  );
  const replays = inexact ? [] : replayedActions(reply, [...histories, { entries: moves }]);
  const latestMoves = replays.pop()?.entries ?? moves;
  for (const [place, { entries, differs }] of replays.entries()) {
    if (JSON.stringify(entries) === JSON.stringify(histories[place].entries) && !differs) continue;
    const { game, combat, entries: earlier, moves: byHand } = histories[place];
    const changes = entries.slice(byHand).flatMap((entry) => entry.changes);
    // An action that changed nothing may have changes after the replay, and can then be undone.
    const wasIdle = earlier.slice(byHand).every((entry) => !entry.changes.length);
    await tryToShow(() =>
      updateCards(cards[place].action, ({ history, undo, replayed }) => ({
        history: history && { ...history, entries },
        undo: history && (undo || wasIdle) && changes.length ? { game, combat, changes } : null,
        replayed: replayed || differs,
      })),
    );
  }

  // Telling a private action again in public would give it away.
  const isPrivate = replays.some(({ differs }, place) => differs && cards[place].mode !== "public");
  const job = isPrivate ? { ...origin, mode: /** @type {const} */ ("gm") } : origin;
  const told = {
    id: job.id,
    played: inexact ? [{ command, changes: reply.changes }] : [],
    changes: [],
    results: [...reply.results, ...changedResults(reply)],
    shown: [...reply.public.results, ...changedResults(reply.public)],
  };
  await tryToShow(() => postActions(job, snapshot, reply, [told], latestMoves));
  return resultFor(job, reply, reply.public.results);
}

/**
 * If more would change than the action itself, the GM who asked is shown that first. The queue
 * goes on meanwhile, so the answer counts only while the preview still holds.
 * @param {Rulekeeper.JobOrigin} origin
 * @param {() => Rulekeeper.UndoTarget | null} find Called before each try. Null means that there is nothing to do.
 * @param {boolean} [asks]
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function undoAction(origin, find, asks = true) {
  for (let accepted = ""; ;) {
    /** @type {Rulekeeper.Result | string[]} */
    const step = await enqueue(async () => {
      const target = find();
      if (!target) return { status: /** @type {const} */ ("skipped") };
      const outcome = await resolve(target);
      const { preview } = outcome;
      if (asks && preview.length && String(preview) !== accepted) return preview;
      return apply(origin, target.action, outcome);
    });
    if (!Array.isArray(step)) return step;
    const question = {
      title: localize("undo.changesMore"),
      lines: step,
      label: localize("button.undo"),
    };
    if (!(await call(origin.sender, "confirm", question, AbortSignal.timeout(ANSWER_MS)))) {
      return { status: "cancelled" };
    }
    accepted = String(step);
  }
}
