// A rest on the official system's sheet clears its props, and knows nothing of the module's flag.

import { loadActor, nameOf } from "../actors/actors.js";
import { looksLikeRest, propsOf } from "../actors/official.js";
import { runJob } from "../combat/jobs.js";
import { titleCase } from "../common/words.js";
import { combatOf } from "../encounter/encounter.js";
import { readFlag } from "../storage/flags.js";
import { localize } from "../storage/language.js";
import { ID, OFFICIAL } from "../storage/settings.js";
import { post } from "../transport/service.js";
import { confirmDialog } from "../widgets/dialog.js";
import { reportErrors } from "../widgets/notifications.js";

/** @type {Set<string>} the actors whose question is open */
const asking = new Set();

/**
 * The names of the conditions that a rest would end, which the service knows.
 * @param {Rulekeeper.Json} combatant
 * @returns {Promise<string[]>}
 */
async function endedByRest(combatant) {
  const commands = [{ type: "rest", actor: combatant.id, kind: "long" }];
  /** @type {Rulekeeper.Reply} */
  const { state } = await post("resolve", { state: { combatants: [combatant] }, commands });
  /** @type {(one: Rulekeeper.Json) => string[]} */
  const names = (one) => one.conditions.map((/** @type {Rulekeeper.Json} */ held) => held.name);
  return names(combatant).filter((name) => !names(state.combatants[0]).includes(name));
}

/**
 * Healing by hand can look the same as a rest, so the GM decides.
 * @param {Actor.Implementation} actor
 * @param {Rulekeeper.Json} changed
 * @returns {Promise<Rulekeeper.Result>}
 */
async function offerToEndConditions(actor, changed) {
  const loaded = await loadActor(actor);
  const hasRested = !loaded.combatant.dead && looksLikeRest(changed, loaded);
  const remove = hasRested ? await endedByRest(loaded.combatant) : [];
  if (!remove.length || asking.has(actor.uuid)) return { status: "skipped" };
  asking.add(actor.uuid);
  const isConfirmed = await confirmDialog({
    title: localize("rest.question", { name: nameOf(actor) }),
    lines: [localize("rest.alsoEnds", { names: remove.map(titleCase).join(", ") })],
    label: localize("rest.confirm"),
  });
  asking.delete(actor.uuid);
  if (!isConfirmed) return { status: "cancelled" };
  const commands = [{ type: "conditions", target: actor.uuid, remove }];
  const plan = () => ({ commands, combat: combatOf([actor.uuid]) });
  return runJob({ id: foundry.utils.randomID(), sender: game.user, mode: "public", plan });
}

export function registerRests() {
  Hooks.on("updateActor", async (actor, changes, options) => {
    const changed = /** @type {Rulekeeper.Json} */ (changes).flags?.[OFFICIAL]?.props;
    if (!game.user.isActiveGM || !changed || ID in options) return;
    if (!propsOf(actor) || !readFlag(actor, OFFICIAL)?.extras?.unlisted.length) return;
    await reportErrors(() => offerToEndConditions(actor, changed));
  });
}
