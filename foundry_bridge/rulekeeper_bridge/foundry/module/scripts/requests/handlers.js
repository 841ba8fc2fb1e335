// On the GM's client: the requests that any user's macros send.

import { idsIn } from "../actors/actors.js";
import { gmOnly, openedNames, requireUnpaused } from "../actors/permissions.js";
import { commandsFor, usableCommand } from "../combat/commands.js";
import { withDestinations } from "../combat/destinations.js";
import { runJob } from "../combat/jobs.js";
import { playTurn, readAdvice } from "../combat/tactics.js";
import { syncTrackers, moveTracker, startPlan } from "../combat/turns.js";
import { parseTyped } from "../combat/typed.js";
import { undoAction } from "../combat/undo.js";
import { UserError } from "../common/errors.js";
import { combatOf, requireCombat, storedEncounter } from "../encounter/encounter.js";
import { addFoes, listFoes } from "../sheets/bestiary.js";
import { readSheet, saveSheet } from "../sheets/sheets.js";
import { localize } from "../storage/language.js";
import { ID, gameId, serviceUrl } from "../storage/settings.js";
import { MODES } from "../transport/send.js";
import { post, request } from "../transport/service.js";
import { handle, requireActiveGm } from "../transport/socket.js";
import { allCards, cardOf, whisperLines } from "../ui/cards.js";
import { CANCELLED } from "../ui/forms.js";
import { commandForm, commandMenu } from "./form-contents.js";

const KEPT_ACTIONS = 500;
const ENCOUNTER_COMMANDS = ["start_encounter", "end_encounter"];

/** @type {Map<string, Promise<Rulekeeper.Result>>} */
const actions = new Map();

/**
 * Runs an action once, however often its id arrives. Chat remembers the ids across a reload.
 * @param {(body: any, origin: Rulekeeper.JobOrigin) => Promise<Rulekeeper.Result>} run
 * @returns {Rulekeeper.Handler}
 */
function once(run) {
  return async (body, sender) => {
    if (body.seed !== undefined && !sender.isGM) throw gmOnly("gmOnly.seed");
    const id = `${sender.id}.${body.id}`;
    let result = actions.get(id);
    if (!result) {
      if (allCards().some(({ action }) => action === id)) return { status: "skipped" };
      requireUnpaused(sender);
      const mode = MODES.includes(body.mode) ? body.mode : "gm";
      actions.set(
        id,
        (result = run(body, { id, sender, mode, seed: body.seed, tokens: body.tokens })),
      );
      // What failed or was called off may be tried again. A success shows that the service is up.
      const forget = () => actions.delete(id);
      result.then(({ status }) => (status === "cancelled" ? forget() : syncTrackers()), forget);
      if (actions.size > KEPT_ACTIONS) actions.delete([...actions.keys()][0]);
    }
    return result;
  };
}

/**
 * @param {Rulekeeper.Selection & {command: Rulekeeper.Json, combat: string | null, scene: string | null}} body
 * @param {Rulekeeper.JobOrigin} origin
 */
async function act(body, origin) {
  const { type, shape } = await usableCommand(body.command?.type, origin.sender);
  /** @type {Rulekeeper.Json} */
  const command = { ...body.command, type };

  if (ENCOUNTER_COMMANDS.includes(type)) {
    if (!game.settings.get(ID, "tracker")) {
      throw new UserError("bad_setting", localize("tracker.off"));
    }
    const combat = requireCombat(body.combat);
    const plan = () =>
      type === "start_encounter" ? startPlan(combat, command) : { commands: [command], combat };
    return runJob({ ...origin, plan });
  }
  const viewed = game.combats.get(String(body.combat)) ?? null;
  const running = viewed && storedEncounter(viewed);
  if (type === "end_turn" && running && !body.selected.length)
    command.actor ??= running.encounter.turn;
  const commands = await withDestinations(commandsFor(command, shape, body), body, origin.sender);
  if (!commands) return CANCELLED;
  const subjects = commands.flatMap(({ actor, target }) => [actor, target]);
  const plan = () => {
    const combat = combatOf(subjects) ?? (command.side && running ? viewed : null);
    const namesNobody = command.side || !subjects.some(Boolean);
    return { commands, combat, ...(namesNobody && { include: body.selected, scene: body.scene }) };
  };
  return runJob({ ...origin, plan });
}

/**
 * @param {Parameters<typeof parseTyped>[0]} body
 * @param {Rulekeeper.JobOrigin} origin
 */
async function typed(body, origin) {
  const { sender } = origin;
  const { commands, answer } = await parseTyped(body, sender);
  if (answer) {
    await whisperLines(sender, answer);
    return { status: /** @type {const} */ ("resolved"), summary: answer.join("\n") };
  }
  const alone = commands.find(({ type }) => ["undo", ...ENCOUNTER_COMMANDS].includes(type));
  if (alone && commands.length > 1) {
    throw new UserError("invalid", localize("typed.alone", { type: alone.type }));
  }
  if (alone?.type === "undo") return undo({}, origin);
  if (commands.length === 1) return act({ ...body, targets: [], command: commands[0] }, origin);
  for (const { type } of commands) await usableCommand(type, sender);
  return runJob({ ...origin, plan: () => ({ commands, combat: combatOf(idsIn(commands)) }) });
}

/**
 * @param {{message?: string, confirm?: boolean}} body
 * @param {Rulekeeper.JobOrigin} origin
 */
async function undo({ message: wanted, confirm }, origin) {
  if (!origin.sender.isGM) throw gmOnly("gmOnly.undo");
  const named = wanted && game.messages.get(wanted);
  const action = named ? cardOf(named)?.action : wanted;
  // With no card named, undo takes the latest action, and skips edits of sheets.
  const card = allCards().findLast(
    (one) => one.undo && (wanted ? one.action === action : !one.undone && !one.isEdit),
  );
  if (!card?.undo) throw new UserError("nothing_to_undo", localize("undo.noCard"));
  if (card.undo.game !== gameId()) throw new UserError("stale", localize("undo.otherGame"));

  const find = () => {
    const now = allCards().findLast((one) => one.action === card.action && one.role === card.role);
    const { undo, undone } = now ?? card;
    if (undone) throw new UserError("nothing_to_undo", localize("undo.already"));
    return undo && { ...undo, action: card.action };
  };
  // Undoing a private action in public would tell what it was.
  const mode = card.mode === "public" ? origin.mode : "gm";
  return undoAction({ ...origin, mode }, find, confirm !== false);
}

async function connection() {
  const { version } = await request("/health");
  const player = { controls: [], may: openedNames() };
  await post("play", { state: { combatants: [] }, commands: [], player });
  return {
    status: "resolved",
    summary: localize("service.connected", { version, address: serviceUrl(), game: gameId() }),
  };
}

export function registerRequests() {
  /** @type {Record<string, Rulekeeper.Handler>} */
  const handlers = {
    act: once(act),
    typed: once(typed),
    playTurn: once(playTurn),
    undo: once(undo),
    tracker: once(moveTracker),
    menu: commandMenu,
    form: commandForm,
    advice: readAdvice,
    bestiary: listFoes,
    foes: addFoes,
    sheet: readSheet,
    save: saveSheet,
    connection,
  };
  for (const [kind, handler] of Object.entries(handlers)) {
    handle(kind, async (body, sender) => {
      requireActiveGm();
      return handler(body, sender);
    });
  }
}
