/** Why a command did nothing, worded for people. */
export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {string} [forPlayers] What a player is told, if the message is for the GM alone.
   * @param {string} [code] The code of the service's problem, if it named one.
   */
  constructor(message, forPlayers = message, code = "") {
    super(message);
    this.forPlayers = forPlayers;
    this.code = code;
  }
}

/**
 * The same error, with its cause kept from players.
 * @param {unknown} error
 */
export function forTheGmAlone(error) {
  if (error instanceof Trouble && error.forPlayers === error.message) {
    error.forPlayers = "The GM has been told why. Ask them, then try again.";
  }
  return error;
}

/**
 * Someone's text inside a message, cut short so that no message grows with its input.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
