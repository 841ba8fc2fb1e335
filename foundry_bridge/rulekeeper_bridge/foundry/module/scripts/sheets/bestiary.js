// Foes from the service's bestiary: as the stats of the selected tokens, or as a new actor.

import { nameOf, requireActor } from "../actors/actors.js";
import { gmOnly } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { catalogue } from "../transport/contract.js";
import { saveSheet } from "./sheets.js";

/** @type {Rulekeeper.Handler} */
export async function listFoes(_body, sender) {
  if (!sender.isGM) throw gmOnly("gmOnly.bestiary");
  return (await catalogue()).bestiary;
}

/**
 * @param {string} name
 * @param {string} template
 * @param {User.Implementation} sender
 */
async function createFoe(name, template, sender) {
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  const type = types.find((one) => String(one) === "npc") ?? types[0];
  const actor = await Actor.create({ name, type, prototypeToken: { actorLink: false } });
  if (!actor) throw new UserError("not_written", localize("bestiary.vetoed"));
  try {
    await saveSheet({ actor: actor.uuid, fields: { template } }, sender);
  } catch (error) {
    await actor.delete();
    throw error;
  }
  return actor;
}

/**
 * @param {{template: string, actors: string[]}} body
 * @param {User.Implementation} sender
 */
export async function addFoes({ template, actors }, sender) {
  /** @type {Rulekeeper.Json[]} */
  const foes = await listFoes({}, sender);
  const name = foes.find((foe) => foe.name === template)?.label ?? template;
  if (!actors.length) {
    await createFoe(name, template, sender);
    return { status: "resolved", summary: localize("bestiary.created", { name }) };
  }
  const owned = actors.map(requireActor).find((actor) => actor.hasPlayerOwner);
  if (owned) {
    const detail = localize("bestiary.notAFoe", { name: nameOf(owned) });
    throw new UserError("not_allowed", detail);
  }
  for (const actor of actors) await saveSheet({ actor, fields: { template } }, sender);
  const names = actors.map((id) => nameOf(requireActor(id))).join(", ");
  return { status: "resolved", summary: localize("bestiary.replaced", { names, name }) };
}
