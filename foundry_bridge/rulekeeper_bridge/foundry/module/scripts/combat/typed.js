// On the GM's client: has the service read a typed line against the table.

import { hasStats } from "../actors/actors.js";
import { playerOf } from "../actors/permissions.js";
import { UserError } from "../common/errors.js";
import { combatOf, storedEncounter } from "../encounter/encounter.js";
import { localize } from "../storage/language.js";
import { post } from "../transport/service.js";
import { readSnapshot } from "./snapshot.js";

const MOST_TOKENS = 100;

/**
 * Anyone can be named who is in the combat, or has a token on the user's scene.
 * @param {Rulekeeper.Selection & {text: unknown, combat: string | null, scene: string | null}} body
 * @param {User.Implementation} sender
 * @returns {Promise<{commands: Rulekeeper.Json[], answer?: string[]}>} A question has an `answer`.
 */
export async function parseTyped({ text, selected, targets, tokens, combat: id, scene }, sender) {
  if (!String(text ?? "").trim()) throw new UserError("invalid", localize("typed.examples"));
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
    scene,
  });
  const player = playerOf(sender, snapshot);
  const line = { state: snapshot.state, player, text, actor: selected[0], target: targets[0] };
  try {
    return await post("parse", { ...line, caller_commands: ["undo"] });
  } catch (error) {
    if (!(error instanceof UserError) || ![403, 422].includes(error.status)) throw error;
    // Only `play` answers a question, and it refuses any other such line in the same words.
    const reply = await post("play", { ...line, fog: true });
    if (reply.played.length || reply.prompt) throw error;
    return { commands: [], answer: player ? reply.public.say : reply.say };
  }
}
