// Who sent a whisper, and which tokens are theirs. What a player may do is for the service to say.

import { UserError } from "./common/errors.js";
import { trustsEveryone } from "./settings.js";
import { isControlledBy } from "./tokens.js";
import { normalizeName } from "./values.js";

/**
 * @typedef {object} Sender
 * @property {string} name
 * @property {"gm" | "trusted" | "player"} role One who is `trusted` has the GM's powers.
 * @property {string} [id] The player's, if the name can be nobody else's.
 */

/** @type {Sender} The sender of commands that nobody typed. */
export const TRACKER = { name: "(turn tracker)", role: "gm" };

/**
 * @param {string | null} name As the chat shows it; null for the GM's own whisper.
 * @returns {Sender}
 */
export function senderNamed(name) {
  if (name === null) return { name: "GM", role: "gm" };
  const { players, characters } = unsafeWindow.Campaign ?? {};
  /** @type {(key: string) => (model: Roll20Model) => boolean} */
  const fits = (key) => (model) => normalizeName(String(model.get(key))) === normalizeName(name);
  const found = (name && players?.models.filter(fits("displayname"))) || [];
  const isTold = found.length === 1 && characters?.models.some(fits("name")) === false;
  const role = trustsEveryone() ? "trusted" : "player";
  return { name: name || "someone (not named)", role, id: isTold ? found[0].id : undefined };
}

/** @type {(sender: Sender, token: string) => boolean} */
export const controls = ({ role, id }, token) => role !== "player" || isControlledBy(token, id);

/** @type {(sender: Sender, what: string) => void} */
export function requireGm({ role }, what) {
  if (role === "player") throw new UserError("forbidden", `Only the GM may ${what}.`);
}

/** @param {Sender} sender */
export function requireKnown({ role, id }) {
  if (role !== "player" || id) return;
  throw new UserError(
    "forbidden",
    "The script cannot tell which player sent that. Speak as yourself, not as a character, " +
      "under a display name that no other player and no character has.",
  );
}

/**
 * The `player` of a request to the service; undefined if the request is the GM's.
 * @param {Sender} sender
 * @param {import("./settings.js").Settings} settings
 * @param {Fields[]} combatants
 */
export function playerOf(sender, { may }, combatants) {
  if (sender.role !== "player") return undefined;
  return { controls: combatants.map(({ id }) => id).filter((id) => controls(sender, id)), may };
}
