// Turns a macro's command, selection and targets into the commands that the service gets.

import { requireActor } from "../actors/actors.js";
import { gmOnly, openedNames } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { commandShape } from "../transport/contract.js";

/** @type {Record<string, string>} */
const OTHER_WAYS = {
  join: "instead.join",
  leave: "instead.leave",
  edit: "instead.edit",
  set_map: "instead.setMap",
  paint: "instead.paint",
  undo: "instead.undo",
};

/**
 * @param {unknown} written a command's type
 * @param {User.Implementation} sender
 */
export async function usableCommand(written, sender) {
  const { type, shape } = await commandShape(written);
  // The service would refuse it too, but only once its form had been filled in.
  const isOpen = sender.isGM || shape.properties.type["x-player"] || openedNames().includes(type);
  if (!isOpen) throw gmOnly("gmOnly.command", { type });
  if (type in OTHER_WAYS) throw new UserError("invalid", localize(OTHER_WAYS[type]));
  return { type, shape };
}

/**
 * One command for each selected token; for one with no actor, such as damage, for each target.
 * @param {Rulekeeper.Json} command
 * @param {Rulekeeper.Schema} shape
 * @param {Rulekeeper.Selection} selection
 * @returns {Rulekeeper.Json[]}
 */
export function commandsFor(command, shape, { selected, targets }) {
  const { properties } = shape;
  if (!properties.actor) {
    if (!properties.target) return [command];
    const hit = listed(command.target) ?? (targets.length ? targets : selected);
    return some(hit, localize("token.targetOrSelect")).map((target) => ({ ...command, target }));
  }
  if (command.side || isRulingOnDoor(command, selected)) return [command];
  const selection = { ...command, ...aim(command, shape, listed(command.target) ?? targets) };
  return some(listed(command.actor) ?? selected, localize("token.select")).map((actor) => ({
    ...selection,
    actor,
  }));
}

/**
 * A door that is named is the GM's to move, unless a token is there to open or shut it.
 * @param {Rulekeeper.Json} command
 * @param {string[]} selected
 */
const isRulingOnDoor = ({ type, id, actor, locked }, selected) =>
  type === "door" && id && !actor && (actor === null || locked !== undefined || !selected.length);

/**
 * A target that was left on from an earlier attack must not turn a plain check into a contest.
 * @param {Rulekeeper.Json} command
 * @param {Rulekeeper.Schema} shape
 * @param {unknown[]} targets
 */
function aim(command, { properties, required }, targets) {
  const isNeeded = required.includes("target") || (properties.target && command.against);
  if (!isNeeded && !command.target && !(properties.targets && targets.length)) return {};
  const [target, ...others] = some(targets, localize("token.targetHow"));
  if (!others.length) return { target };
  if (properties.targets) return { target, targets: others };
  throw new UserError("no_token", localize("token.oneTarget", { count: targets.length }));
}

/** @param {unknown} given */
const listed = (given) => (given === undefined || given === null ? null : [given].flat());

/**
 * @param {unknown[]} ids
 * @param {string} advice
 */
function some(ids, advice) {
  if (!ids.length) throw new UserError("no_token", advice);
  return [...new Set(ids.map((id) => requireActor(id).uuid))];
}
