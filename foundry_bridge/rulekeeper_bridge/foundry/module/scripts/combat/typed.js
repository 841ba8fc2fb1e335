// On the GM's client: has the service read a typed line against the table.

import { hasStats } from "../actors/actors.js";
import { UserError } from "../common/errors.js";
import { combatOf, storedEncounter } from "../encounter/encounter.js";
import { hiddenTokens } from "../encounter/unseen.js";
import { gameId } from "../storage/settings.js";
import { post } from "../transport/service.js";
import { PLACEHOLDER, readSnapshot } from "./snapshot.js";

const MOST_TOKENS = 100;
const EXAMPLES =
  'Type a command after /rk, such as "strike bandit +2", "check dex dc 15", "damage osk 3" or "end turn".';

/**
 * An error lists what could have been meant, so a player's line is read against what they can see.
 * @param {User.Implementation} user
 * @param {Rulekeeper.Snapshot} snapshot
 */
function seenBy(user, snapshot) {
  const unseen = hiddenTokens(snapshot);
  const combatants = [...snapshot.actors].flatMap(([id, { actor, combatant }]) => {
    if (unseen.includes(id)) return [];
    const { name, side, hidden } = combatant;
    const isKnown = !hidden || actor.testUserPermission(user, "OWNER");
    return [isKnown ? combatant : { ...PLACEHOLDER[gameId()], id, name, side }];
  });
  return { combatants };
}

/**
 * Anyone can be named who is in the combat, or has a token on the user's scene.
 * @param {Rulekeeper.Selection & {text: unknown, combat: string | null, scene: string | null}} body
 * @param {User.Implementation} sender
 * @returns {Promise<Rulekeeper.Json[]>}
 */
export async function parseTyped({ text, selected, targets, tokens, combat: id, scene }, sender) {
  if (!String(text ?? "").trim()) throw new UserError("invalid", EXAMPLES);
  const viewed = game.combats.get(String(id));
  const combat = combatOf(selected) ?? (viewed && storedEncounter(viewed) ? viewed : null);
  const onScene = (game.scenes.get(String(scene))?.tokens.contents ?? []).flatMap(({ actor }) =>
    actor && hasStats(actor) ? [actor.uuid] : [],
  );
  const snapshot = await readSnapshot({
    commands: [],
    combat,
    include: [...selected, ...targets],
    optional: onScene.slice(0, MOST_TOKENS),
    tokens,
  });
  const turn = snapshot.state.encounter?.turn;
  const { commands } = await post("parse", {
    state: sender.isGM ? snapshot.state : seenBy(sender, snapshot),
    text,
    actor:
      selected[0] ?? (sender.isGM || !hiddenTokens(snapshot).includes(String(turn)) ? turn : null),
    target: targets[0],
    caller_commands: ["undo"],
  });
  return commands;
}
