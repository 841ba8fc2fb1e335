// Wording for failures.

import { UserError } from "./common/errors.js";

/**
 * The same error, with its cause kept from players.
 * @param {unknown} error
 */
export function hideFromPlayers(error) {
  if (error instanceof UserError)
    error.forPlayers ??= "The GM has been told why. Ask them, then try again.";
  return error;
}

/**
 * Someone's text inside a message, cut short so that no message grows with its input.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
