/** Why a command did nothing, worded for people. */
export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {string} [forPlayers] What a player is told, if the message is for the GM alone.
   */
  constructor(message, forPlayers = message) {
    super(message);
    this.forPlayers = forPlayers;
  }
}

export const ASK_THE_GM = "The GM has been told why. Ask them, then try again.";

/**
 * Someone's text inside a message, cut short so that no message grows with its input.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
