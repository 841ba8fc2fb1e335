// A bridge's combatants are its tokens, and a summoned creature has none.

import { UserError } from "./errors.js";

/**
 * Refuses a reply that has brought someone in, before any of it is written.
 * @param {Record<string, any>[]} combatants The reply's.
 * @param {string[]} known The ids of those who were read from the table.
 */
export function refuseSummons(combatants, known) {
  const summoned = combatants.find(({ id }) => !known.includes(id));
  if (!summoned) return;
  const detail =
    `That would summon ${summoned.name}, who has no token, so it was not played. ` +
    "Take the summon out of the homebrew in the house rules, and add the token yourself.";
  const forPlayers = "That cannot be played at this table. The GM has the details.";
  throw new UserError("no_token", detail, { forPlayers });
}
