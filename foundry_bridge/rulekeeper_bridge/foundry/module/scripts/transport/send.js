// What the asking client adds to a request: its user's selection, targets and roll mode.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { callGm } from "./socket.js";

/** @type {Rulekeeper.Mode[]} */
export const MODES = ["public", "gm", "blind", "self"];

/**
 * Foundry 13 says `gmroll` where 14 says `gm`, and keeps it in another setting.
 * @param {string} [given]
 */
function rollMode(given) {
  const key = game.release.generation < 14 ? "rollMode" : "messageMode";
  const written = given ?? game.settings.get("core", /** @type {"rollMode"} */ (key));
  const name = String(written).replace(/roll$/, "").replace(/^ic$/, "public");
  const mode = MODES.find((known) => known === name);
  if (mode || !given) return mode ?? "gm";
  throw new UserError(
    "invalid",
    localize("action.unknownMode", { given, known: MODES.join(", ") }),
  );
}

/** @returns {Rulekeeper.Selection} */
export function currentSelection() {
  /** @param {Iterable<{actor?: Actor.Implementation | null}>} tokens */
  const ids = (tokens) => [...tokens].flatMap(({ actor }) => (actor ? [actor.uuid] : []));
  const selected = ids(canvas?.tokens?.controlled ?? []);
  const picked = [...(canvas?.tokens?.controlled ?? []), ...game.user.targets];
  return {
    tokens: picked.map(({ document }) => document.uuid),
    selected: selected.length ? selected : ids([{ actor: game.user.character }]),
    targets: ids(game.user.targets),
  };
}

/**
 * A macro may give a token or an actor wherever the service takes a combatant's id.
 * @param {any} value
 * @returns {any}
 */
export function withIds(value) {
  if (value instanceof Actor) return value.uuid;
  if (value?.actor instanceof Actor && value.constructor !== Object) return value.actor.uuid;
  if (Array.isArray(value) || value instanceof Set) return [...value].map(withIds);
  if (value?.constructor !== Object) return value;
  const given = Object.entries(value).filter(([, part]) => part !== undefined);
  return Object.fromEntries(given.map(([key, part]) => [key, withIds(part)]));
}

/**
 * The UUIDs of the tokens that a macro gives as a command's actor and targets.
 * @param {Rulekeeper.Json} command
 */
function tokensIn({ actor, target, targets }) {
  const given = [actor, target, targets].flatMap((one) => (one instanceof Set ? [...one] : one));
  return given
    .map((one) => one?.document ?? one)
    .flatMap((one) => (one instanceof TokenDocument ? [one.uuid] : []));
}

/**
 * @param {string} kind
 * @param {Rulekeeper.Json} body
 * @param {Rulekeeper.Options} [options]
 */
export function send(kind, body, { id, mode, seed } = {}) {
  const viewed = { combat: game.combat?.id ?? null, scene: canvas?.scene?.id ?? null };
  const context = { ...currentSelection(), ...viewed };
  return callGm(
    kind,
    withIds({
      ...context,
      ...body,
      tokens: [...tokensIn(body.command ?? {}), ...(body.tokens ?? context.tokens)],
      id: id ?? foundry.utils.randomID(),
      mode: rollMode(mode),
      seed,
    }),
  );
}
