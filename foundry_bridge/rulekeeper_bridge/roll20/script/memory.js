// What a token has no bar or marker for: AP, durations, an unloaded crossbow. The service keeps
// nothing, so it stays in the script manager's storage.

/**
 * @typedef {object} Memory
 * @property {Record<string, {value: unknown, sheet: unknown}>} fields Each field that play has
 *   changed, with what the sheet said of it then: a later edit of the sheet wins.
 * @property {Record<string, {shown: string, byHand: string}>} maxima For each bar's field, the
 *   maximum that was last on the bar, and the one that the GM typed there, if any.
 * @property {string[]} markers The markers that stood for its conditions.
 * @property {[string, string][]} stats What macros have said of a token that has no character.
 */

/** @returns {Memory} */
export function noMemory() {
  return { fields: {}, maxima: {}, markers: [], stats: [] };
}

/**
 * @param {import("./games.js").Game} game
 * @param {import("./tokens.js").Token} token
 */
function memoryKey(game, token) {
  return `combatant/1/${unsafeWindow.campaign_id ?? ""}/${game.id}/${token.owner}`;
}

/**
 * @param {import("./games.js").Game} game
 * @param {import("./tokens.js").Token} token
 * @returns {Memory}
 */
export function recall(game, token) {
  return { ...noMemory(), ...GM_getValue(memoryKey(game, token)) };
}

/**
 * @param {import("./games.js").Game} game
 * @param {import("./tokens.js").Token} token
 * @param {Memory} memory
 */
export function remember(game, token, memory) {
  GM_setValue(memoryKey(game, token), memory);
}
