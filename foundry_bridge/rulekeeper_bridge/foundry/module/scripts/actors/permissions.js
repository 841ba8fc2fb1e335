// What a player may ask for. It is checked on the GM's client, against the socket's sender.

import { UserError } from "../common/errors.js";
import { ID } from "../storage/settings.js";
import { nameOf, requireActor } from "./actors.js";

const GM_COMMANDS = [
  "start_encounter",
  "end_encounter",
  "join",
  "leave",
  "adjust",
  "morale",
  "undo",
  "edit",
  "place",
  "zones",
  "set_map",
  "paint",
];
const GM_FIELDS = [
  ...["force", "dice", "defense_modifier", "dodge", "ignore_armor", "ignore_shield"],
  ...["augmentation", "willing"],
];
/** What Channelling achieves is the GM's to say. */
const STAKES = ["heal", "damage", "add", "remove"];

/** @param {string} what */
export const gmOnly = (what) => new UserError("gm_only", `Only the GM may ${what}. Ask the GM.`);

/**
 * @param {User.Implementation} user
 * @param {string} type of the command
 */
export function forbiddenFields(user, type) {
  if (user.isGM) return [];
  const modifier = game.settings.get(ID, "playerModifiers") ? [] : ["modifier"];
  return [...GM_FIELDS, ...modifier, ...(type === "conditions" ? [] : STAKES)];
}

/**
 * @param {User.Implementation} user
 * @param {string} type
 */
export const mayUse = (user, type) => user.isGM || !GM_COMMANDS.includes(type);

/**
 * @param {User.Implementation} user
 * @param {unknown} id
 */
export function ownedActor(user, id) {
  const actor = requireActor(id);
  if (actor.testUserPermission(user, "OWNER")) return actor;
  throw new UserError(
    "not_owner",
    `You do not own ${nameOf(actor)}. Use a token of your own, or ask the GM.`,
  );
}

/**
 * @param {User.Implementation} user
 * @param {Rulekeeper.Json} command with its exact `type`, and its actor and target filled in
 */
export function authorize(user, command) {
  if (user.isGM) return;
  ownedActor(user, command.actor ?? command.target);
  /** @type {Rulekeeper.Json[]} */
  const parts = [command, command.command];
  for (const [who, answers] of Object.entries(command.choices ?? {})) {
    ownedActor(user, who);
    parts.push(...Object.values(answers ?? {}));
  }
  const forbidden = forbiddenFields(user, command.type).find((field) =>
    parts.some((part) => part?.[field] !== undefined),
  );
  if (forbidden) throw gmOnly(`give "${forbidden}"`);
}
