// Turns a whisper into requests. The service reads the words; the script says whom they can name.

import { combatantOf } from "./combatant.js";
import { UserError } from "./common/errors.js";
import { hideFromPlayers, quoted } from "./errors.js";
import { GAMES } from "./games.js";
import { readParticipants } from "./participants.js";
import { callService, contextOf } from "./service.js";
import { defaultGame, settingsFor } from "./settings.js";
import { loadEncounter } from "./storage.js";
import { namedTokens } from "./tokens.js";
import { normalizeName, parseScalar } from "./values.js";

/**
 * @typedef {object} ChatRequest
 * @property {string} verb
 * @property {import("./games.js").Game} game
 * @property {Fields} command The service's command; with no tokens, the body of a plain check.
 * @property {string[]} tokens The ids of the tokens that it names.
 * @property {Map<string, Map<string, string>>} stats What the macro says of each token.
 * @property {boolean} secret Whether only the GM sees the result.
 * @property {boolean} measure Whether the tokens' places count.
 * @property {string} terms What was understood, to echo in chat.
 * @property {string} [why] Why a monster chose it.
 *
 * @typedef {{verb: "undo", number?: number, isConfirmed: boolean}} UndoRequest
 */

const OWN_COMMANDS = ["show", "reset", "undo", "advise", "play_turn"];
const OWN_KEYS = ["game", "secret", "measure", "actor.*", "target.*"];
const UNDO_KEYS = ["game", "action", "confirm"];
const ROSTER_VERBS = ["join", "leave"];
/** The commands that need no token. */
const TABLE_VERBS = ["start_encounter", "end_encounter", "end_turn", "zones"];
const TURN_VERBS = ["advise", "play_turn"];
const MOST_COMBATANTS = 200;
const GAME_CHOICES = GAMES.map(({ id }) => `game=${id}`).join(" or ");

/**
 * @param {import("./games.js").Game} game
 * @param {Fields} command
 * @param {string[]} tokens
 * @returns {ChatRequest}
 */
export function newRequest(game, command, tokens) {
  const { measure } = settingsFor(game);
  return {
    verb: command.type,
    game,
    command,
    tokens,
    stats: new Map(),
    secret: false,
    measure,
    terms: "",
  };
}

/** @param {string} name */
export function gameNamed(name) {
  const game = GAMES.find(({ id }) => normalizeName(id) === normalizeName(name));
  if (!game) throw new UserError("invalid", `Unknown game ${quoted(name)}. Give ${GAME_CHOICES}.`);
  return game;
}

/**
 * The game has to be known before the service can be asked, since each has its own route.
 * @param {string} text
 */
function gameOf(text) {
  const squeezed = (/** @type {string} */ words) => words.toLowerCase().replace(/[\s_-]/g, "");
  const [, stated] = squeezed(text).split("game=");
  const usual = loadEncounter()?.game ?? defaultGame();
  const game = GAMES.find(({ id }) => (stated ? stated.startsWith(squeezed(id)) : id === usual));
  if (!game)
    throw new UserError("invalid", `${stated ? "Unknown game. Give" : "Add"} ${GAME_CHOICES}.`);
  return game;
}

/**
 * Asks with the tokens' names, and again with the sheets of those named if the words need them.
 * @param {import("./games.js").Game} game
 * @param {import("./listen.js").Whisper} whisper
 * @param {string[]} keys
 * @returns {Promise<Parsed>}
 */
async function parsedByService(game, { text, sender }, keys) {
  const running = loadEncounter();
  const turn = running?.game === game.id ? running.encounter.turn : null;
  // An error lists the names that might come next, so a player's has none from the GM layer.
  const combatants = namedTokens()
    .filter(({ hidden }) => !hidden || sender === "GM")
    .sort((one, other) => Number(other.id === turn) - Number(one.id === turn))
    .slice(0, MOST_COMBATANTS)
    .map(({ id, name }) => ({ ...game.placeholder, id, name }));
  const encounter = combatants[0]?.id === turn ? { round: 1, order: [turn], turn } : null;
  const body = { text, caller_keys: keys, caller_commands: OWN_COMMANDS };
  const first = { ...body, state: { combatants, encounter }, names_only: true };
  /** @type {Parsed} */
  const parsed = await callService({ game, settings: settingsFor(game) }, "parse", first);
  if (parsed.commands.length || parsed.check) return parsed;

  const context = await contextOf(game);
  const known = parsed.named.filter((id) => combatants.some((one) => one.id === id));
  const participants = await readParticipants(context, newRequest(game, {}, known), []);
  const sheets = new Map(participants.map((one) => [one.token.id, combatantOf(context, one)]));
  const state = {
    combatants: combatants.map((one) => sheets.get(one.id) ?? one),
    encounter,
  };
  return callService(context, "parse", { ...body, state }).catch((error) => {
    throw [...sheets.values()].some(({ hidden }) => hidden) ? hideFromPlayers(error) : error;
  });
}

/**
 * @param {Record<string, string>} extras
 * @param {string} key
 */
function yesOrNo(extras, key) {
  const answer = key in extras ? parseScalar(extras[key]) : undefined;
  if (answer === undefined || typeof answer === "boolean") return answer;
  throw new UserError("invalid", `${key} is yes or no.`);
}

/**
 * @param {Parsed} parsed
 * @returns {UndoRequest}
 */
function undoRequest({ extras, named, commands }) {
  const { action } = extras;
  if (named.length || commands.length > 1 || (action && !/^\d{1,9}$/.test(action))) {
    throw new UserError(
      "invalid",
      "rules:undo takes only action=, the number on a card, and confirm=yes.",
    );
  }
  const isConfirmed = yesOrNo(extras, "confirm") ?? false;
  return { verb: "undo", number: action ? Number(action) : undefined, isConfirmed };
}

/**
 * @param {Fields} command
 * @param {[string, string][]} pairs Such as `actor.dex` and `4`.
 */
function statsOf(command, pairs) {
  /** @type {ChatRequest["stats"]} */
  const stats = new Map();
  for (const [key, text] of pairs) {
    const [role, ...name] = key.split(".");
    const who = command[role];
    if (typeof who !== "string") {
      throw new UserError(
        "invalid",
        `${quoted(key)} is about the ${role}, whom the command does not name.`,
      );
    }
    stats.set(who, (stats.get(who) ?? new Map()).set(name.join("."), text));
  }
  return stats;
}

/**
 * One for each command of the line.
 * @param {import("./listen.js").Whisper} whisper
 * @returns {Promise<(ChatRequest | UndoRequest)[]>}
 */
export async function readRequests(whisper) {
  // An undo needs no game, and its `action` is not that of `use`.
  if (/^undo\b/i.test(whisper.text))
    return [undoRequest(await parsedByService(GAMES[0], whisper, UNDO_KEYS))];
  const game = gameOf(whisper.text);
  const { commands, check, named, extras, understood } = await parsedByService(
    game,
    whisper,
    OWN_KEYS,
  );
  if (extras.game) gameNamed(extras.game);
  const stated = Object.entries(extras).filter(([key]) => key.includes("."));

  return (check ? [check] : commands).map((command, place) => {
    const mentions = JSON.stringify(command);
    const tokens = named.filter((id) => mentions.includes(JSON.stringify(id)));
    const request = newRequest(game, command, tokens);
    const verb = check ? "check" : request.verb;
    if (ROSTER_VERBS.includes(verb))
      throw new UserError("invalid", "Add or remove the token's row in Roll20's tracker instead.");
    if (verb === "undo") throw new UserError("invalid", "Send rules:undo by itself.");
    if (!check && !tokens.length && ![...TABLE_VERBS, ...TURN_VERBS].includes(verb))
      throw new UserError("invalid", "Name a token, with actor= or target=.");
    // As with the service's own keys, these belong to the last command of a line.
    const own = place < commands.length - 1 ? [] : stated;
    return {
      ...request,
      verb,
      stats: statsOf(command, own),
      secret: yesOrNo(extras, "secret") ?? false,
      measure: yesOrNo(extras, "measure") ?? request.measure,
      terms: [understood[place], ...own.map((pair) => pair.join(" "))]
        .concat(extras.measure ? `measure ${extras.measure}` : [])
        .join(", "),
    };
  });
}
