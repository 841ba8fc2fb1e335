// On the GM's client: the requests that any user's macros send.

import { idsIn } from "./actors.js";
import { cardOf, findCard } from "./cards.js";
import { commandsFor, usableCommand } from "./commands.js";
import { commandForm, commandMenu } from "./descriptions.js";
import { readSheet, saveSheet } from "./editing.js";
import { combatOf, runningIn } from "./encounter.js";
import { authorize, gmOnly } from "./permissions.js";
import { MODES } from "./sending.js";
import { post, request } from "./service.js";
import { ID, gameId, serviceUrl } from "./settings.js";
import { Trouble } from "./trouble.js";
import { alignAll, moveTracker, requireCombat, startPlan } from "./turns.js";
import { handle, requireWriter } from "./wire.js";
import { perform } from "./writer.js";

/** @typedef {Omit<Rulekeeper.Job, "plan">} Origin */

const KEPT_ACTIONS = 500;

/** @type {Map<string, Promise<Rulekeeper.Result>>} */
const actions = new Map();

/**
 * Runs an action once, however often its id arrives. Chat remembers the ids across a reload.
 * @param {(body: any, origin: Origin) => Promise<Rulekeeper.Result>} run
 * @returns {Rulekeeper.Handler}
 */
function once(run) {
  return async (body, sender) => {
    if (body.seed !== undefined && !sender.isGM) throw gmOnly("choose the seed");
    const id = `${sender.id}.${body.id}`;
    let result = actions.get(id);
    if (!result) {
      if (findCard(({ action }) => action === id)) return { status: "skipped" };
      const mode = MODES.includes(body.mode) ? body.mode : "gm";
      actions.set(id, (result = run(body, { id, sender, mode, seed: body.seed })));
      // A failure changed nothing, so its id may be tried again. A success shows that the service is up.
      result.then(alignAll, () => actions.delete(id));
      if (actions.size > KEPT_ACTIONS) actions.delete([...actions.keys()][0]);
    }
    return result;
  };
}

/**
 * @param {Rulekeeper.Pointing & {command: Rulekeeper.Json, combat: string | null}} body
 * @param {Origin} origin
 */
async function act(body, origin) {
  const { sender } = origin;
  const { type, shape } = await usableCommand(body.command?.type, sender);
  /** @type {Rulekeeper.Json} */
  const command = { ...body.command, type };

  if (type === "start_encounter" || type === "end_encounter") {
    if (!game.settings.get(ID, "tracker")) {
      throw new Trouble(
        "bad_setting",
        'Switch on "Run the combat tracker" in the module\'s settings first.',
      );
    }
    const combat = requireCombat(body.combat);
    const plan = () =>
      type === "start_encounter" ? startPlan(combat, command) : { commands: [command], combat };
    return perform({ ...origin, plan });
  }
  const viewed = game.combats.get(String(body.combat)) ?? null;
  const running = viewed && runningIn(viewed);
  if (type === "end_turn" && running && !body.selected.length)
    command.actor ??= running.encounter.turn;
  const commands = commandsFor(command, shape, body);
  const subjects = commands.flatMap(({ actor, target }) => [actor, target]);
  const plan = () => {
    for (const one of commands) authorize(sender, one);
    const combat = combatOf(subjects) ?? (command.side && running ? viewed : null);
    return { commands, combat, cast: command.side ? body.selected : [] };
  };
  return perform({ ...origin, plan });
}

/**
 * @param {{message?: string}} body
 * @param {Origin} origin
 */
async function undo({ message: wanted }, origin) {
  if (!origin.sender.isGM) throw gmOnly("undo an action");
  const named = wanted && game.messages.get(wanted);
  const action = named ? cardOf(named)?.action : wanted;
  const message = findCard((card) => card.undo && (wanted ? card.action === action : !card.undone));
  const card = message && cardOf(message);
  if (!message || !card?.undo)
    throw new Trouble("nothing_to_undo", "There is no card in the chat with something to undo.");
  const { changes, combat: combatId, game: itsGame } = card.undo;
  if (itsGame !== gameId()) throw new Trouble("stale", "That action was in another game.");

  const plan = () => {
    if (cardOf(message)?.undone)
      throw new Trouble("nothing_to_undo", "That action is already undone.");
    const isOfTheOrder = changes.some(({ combatant }) => combatant === null);
    const combat = isOfTheOrder ? requireCombat(combatId) : combatOf(idsIn(changes));
    return { commands: [{ type: "undo", changes }], combat, undoes: card.action };
  };
  // Undoing a private action in public would tell what it was.
  return perform({ ...origin, mode: card.mode === "public" ? origin.mode : "gm", plan });
}

async function connection() {
  const { version } = await request("/health");
  await post("resolve", { state: { combatants: [] } });
  return {
    status: "resolved",
    summary: `Connected to Rulekeeper ${version} at ${serviceUrl()}, playing ${gameId()}.`,
  };
}

export function registerRequests() {
  /** @type {Record<string, Rulekeeper.Handler>} */
  const handlers = {
    act: once(act),
    undo: once(undo),
    tracker: once(moveTracker),
    menu: commandMenu,
    form: commandForm,
    sheet: readSheet,
    save: saveSheet,
    connection,
  };
  for (const [kind, handler] of Object.entries(handlers)) {
    handle(kind, async (body, sender) => {
      requireWriter();
      return handler(body, sender);
    });
  }
}
