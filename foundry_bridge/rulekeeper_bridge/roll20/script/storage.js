// What a token has no bar or marker for: AP, durations, an unloaded crossbow. The service keeps
// nothing, so it stays in the script manager's storage.

/**
 * @typedef {object} StoredToken
 * @property {Record<string, {value: unknown, sheet: unknown}>} fields Each field that play has
 *   changed, with what the sheet said of it then: a later edit of the sheet wins.
 * @property {Record<string, {shown: string, byHand: string}>} maxima For each bar's field, the
 *   maximum that was last on the bar, and the one that the GM typed there, if any.
 * @property {string[]} markers The markers that stood for its conditions.
 * @property {[string, string][]} stats What macros have said of a token that has no character.
 */

/** @returns {StoredToken} */
export function nothingStored() {
  return { fields: {}, maxima: {}, markers: [], stats: [] };
}

/** @type {(kind: string, ...parts: string[]) => string} Each campaign has its own, of format 1. */
const keyOf = (kind, ...parts) => [kind, 1, unsafeWindow.campaign_id ?? "", ...parts].join("/");

/**
 * @param {import("./games.js").Game} game
 * @param {import("./tokens.js").Token} token
 * @returns {StoredToken}
 */
export function loadToken(game, token) {
  return { ...nothingStored(), ...GM_getValue(keyOf("combatant", game.id, token.owner)) };
}

/**
 * @param {import("./games.js").Game} game
 * @param {import("./tokens.js").Token} token
 * @param {StoredToken} stored
 */
export function storeToken(game, token, stored) {
  GM_setValue(keyOf("combatant", game.id, token.owner), stored);
}

/**
 * @typedef {object} StoredEncounter
 * @property {string} game
 * @property {Encounter} encounter
 * @property {Record<string, {name: string, initiative: number | null, unseen: boolean}>} roster
 *   What is needed of a token after it is deleted.
 */

/** @returns {StoredEncounter | null} */
export const loadEncounter = () => GM_getValue(keyOf("encounter")) ?? null;

/**
 * @param {import("./games.js").Game} game
 * @param {Played["state"]} state
 */
export function storeEncounter(game, { encounter, combatants }) {
  const members = combatants.filter(({ id }) => encounter?.order.includes(id));
  const roster = members.map(({ id, name, initiative, withheld }) => [
    id,
    { name, initiative, unseen: Boolean(withheld) },
  ]);
  GM_setValue(
    keyOf("encounter"),
    encounter && { game: game.id, encounter, roster: Object.fromEntries(roster) },
  );
}

/** @param {import("./games.js").Game} game */
const zonesKey = (game) =>
  keyOf("zones", game.id, String(unsafeWindow.Campaign?.activePage?.()?.id));

/** @type {(game: import("./games.js").Game) => Fields[]} The lasting terrain of the GM's page. */
export const loadZones = (game) => GM_getValue(zonesKey(game)) ?? [];

/** @type {(game: import("./games.js").Game, zones: Fields[]) => void} */
export const storeZones = (game, zones) => GM_setValue(zonesKey(game), zones);

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} who The token that is asked.
 * @property {unknown[]} answers What to send for each option.
 * @property {Fields | null} pending It holds secrets, so it never goes into the chat.
 * @property {import("./requests.js").ChatRequest[]} requests The waiting one, and the rest.
 */

/** @returns {Question | null} */
export const loadQuestion = () => GM_getValue(keyOf("question")) ?? null;

/** @param {Question | null} question */
export const storeQuestion = (question) => GM_setValue(keyOf("question"), question);

/** It goes on across reloads, so that the number on an old card never names a new action. */
export function nextActionNumber() {
  const number = (GM_getValue(keyOf("actions")) ?? 0) + 1;
  GM_setValue(keyOf("actions"), number);
  return number;
}

/** @returns {string | undefined} The id of the game that tokens were last played in. */
export const loadLastGame = () => GM_getValue(keyOf("game"));

/** @param {import("./games.js").Game} game */
export const storeLastGame = (game) => GM_setValue(keyOf("game"), game.id);

/**
 * @typedef {object} StoredHistory
 * @property {import("./history.js").Action[]} actions
 * @property {[token: string, cell: number[]][]} cells
 */

/** @returns {StoredHistory} */
export const loadHistory = () => GM_getValue(keyOf("history")) ?? { actions: [], cells: [] };

/** @param {StoredHistory} history */
export const storeHistory = (history) => GM_setValue(keyOf("history"), history);
