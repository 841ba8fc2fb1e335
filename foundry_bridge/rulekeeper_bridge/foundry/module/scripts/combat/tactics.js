// On the GM's client: the service's advice, and a turn that it plays.

import { nameOf, requireActor } from "../actors/actors.js";
import { gmOnly } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import { combatOf, storedEncounter } from "../encounter/encounter.js";
import { localize } from "../storage/language.js";
import { post } from "../transport/service.js";
import { runJob } from "./jobs.js";
import { readSnapshot } from "./snapshot.js";
import { turnKey } from "./turns.js";

/** @typedef {Rulekeeper.Selection & {actor?: string, combat: string | null}} Request */

/** @type {Set<string>} those whose turn is being played */
const playing = new Set();

/**
 * Whoever has the turn in the tracker, else the selected token.
 * @param {Request} request
 */
function subjectOf({ actor, combat, selected }) {
  const viewed = game.combats.get(String(combat));
  const id = actor ?? (viewed && storedEncounter(viewed)?.encounter.turn);
  if (!id && selected.length !== 1) throw new UserError("no_token", localize("token.selectOne"));
  return requireActor(id ?? selected[0]);
}

/** @type {(actor: string, request: Request) => Rulekeeper.Plan} */
const planFor = (actor, { targets }) => ({
  commands: [],
  combat: combatOf([actor]),
  include: [actor, ...targets],
});

/**
 * Advice gives away the numbers of hidden foes.
 * @type {Rulekeeper.Handler}
 */
export async function readAdvice(request, sender) {
  if (!sender.isGM) throw gmOnly("gmOnly.advice");
  const actor = subjectOf(request);
  const { state } = await readSnapshot({ ...planFor(actor.uuid, request), tokens: request.tokens });
  const { advice } = await post("advise", { state, actor: actor.uuid });
  return { title: localize("menu.advice", { name: nameOf(actor) }), advice };
}

/**
 * @param {Request} request
 * @param {Rulekeeper.JobOrigin} origin
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function playTurn(request, origin) {
  if (!origin.sender.isGM) throw gmOnly("gmOnly.turn");
  const actor = subjectOf(request);
  if (actor.hasPlayerOwner && !request.actor) {
    throw new UserError("not_allowed", localize("action.noMonster", { name: nameOf(actor) }));
  }
  const { uuid } = actor;
  if (playing.has(uuid)) return { status: "skipped" };
  playing.add(uuid);
  const plan = { ...planFor(uuid, request), turn: uuid };
  const turn = () => plan.combat && turnKey(plan.combat);
  const first = turn();
  return runJob({ ...origin, plan: () => (turn() === first ? plan : null) }).finally(() =>
    playing.delete(uuid),
  );
}
