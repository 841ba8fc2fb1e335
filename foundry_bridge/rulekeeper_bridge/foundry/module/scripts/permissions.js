// What a player may ask for. It is checked on the GM's client, against the socket's sender.

import { nameOf, requireActor } from "./actors.js";
import { ID } from "./settings.js";
import { Trouble } from "./trouble.js";

const GM_COMMANDS = [
  "start_encounter",
  "end_encounter",
  "join",
  "leave",
  "adjust",
  "morale",
  "undo",
];
const GM_FIELDS = ["force", "dice", "defense_modifier", "dodge", "ignore_armor", "ignore_shield"];

/** @param {string} what */
export const gmOnly = (what) => new Trouble("gm_only", `Only the GM may ${what}. Ask the GM.`);

/** @param {User.Implementation} user */
export function fieldsBarredTo(user) {
  if (user.isGM) return [];
  return game.settings.get(ID, "playerModifiers") ? GM_FIELDS : [...GM_FIELDS, "modifier"];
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
  throw new Trouble(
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
  const barred = fieldsBarredTo(user).find((field) =>
    parts.some((part) => part?.[field] !== undefined),
  );
  if (barred) throw gmOnly(`give "${barred}"`);
}
