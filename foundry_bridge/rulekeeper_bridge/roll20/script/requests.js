// Turns a whisper into requests. The service reads the words; the script says whom they can name.

import { combatantOf } from "./combatant.js";
import { UserError } from "./common/errors.js";
import { squeezed } from "./common/words.js";
import { quoted } from "./errors.js";
import { GAMES } from "./games.js";
import { readParticipants } from "./participants.js";
import { TRACKER, controls, playerOf, requireGm } from "./senders.js";
import { callService, contextOf } from "./service.js";
import { defaultGame, settingsFor } from "./settings.js";
import { loadEncounter, loadLastGame } from "./storage.js";
import { pageTokens } from "./tokens.js";
import { normalizeName, parseScalar } from "./values.js";

/**
 * @typedef {object} ChatRequest
 * @property {string} verb
 * @property {import("./games.js").Game} game
 * @property {Fields} command The service's command; with no tokens, the body of a plain check.
 * @property {string[]} tokens The ids of the tokens that it names.
 * @property {[token: string, name: string, text: string][]} stats What the macro says of tokens.
 * @property {boolean} secret Whether only the GM sees the result.
 * @property {boolean} measure Whether the tokens' places count.
 * @property {string} terms What was understood, to echo in chat.
 * @property {Sender} sender
 * @property {{pending: Fields | null, answer: unknown, sender: Sender}} [resume] Who answers what.
 *
 * @typedef {import("./senders.js").Sender} Sender
 * @typedef {{number?: number, isConfirmed: boolean}} UndoRequest
 */

const OWN_COMMANDS = ["show", "reset", "undo", "advise", "play_turn"];
const OWN_KEYS = ["game", "secret", "measure", "actor.*", "target.*"];
const UNDO_KEYS = ["game", "action", "confirm"];
/** Older macros always give these. A player's are left out, unless the target is their own. */
const TARGETS_ANSWERS = ["defense", "shrug_off", "karmic_resistance"];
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
  const usual = { secret: false, measure: settingsFor(game).measure, terms: "", sender: TRACKER };
  return { verb: command.type, game, command, tokens, stats: [], ...usual };
}

/** @param {string} name */
export function gameNamed(name) {
  const game = GAMES.find(({ id }) => normalizeName(id) === normalizeName(name));
  if (!game) throw new UserError("invalid", `Unknown game ${quoted(name)}. Give ${GAME_CHOICES}.`);
  return game;
}

/**
 * The game has to be known before the service can be asked, since each has its own route.
 * @param {import("./listen.js").Whisper} whisper
 */
export function gameOf({ text, sender }) {
  const [, stated] = squeezed(text).split("game=");
  const usual = loadEncounter()?.game ?? defaultGame();
  const game = GAMES.find(({ id }) => (stated ? stated.startsWith(squeezed(id)) : id === usual));
  if (!game)
    throw new UserError("invalid", `${stated ? "Unknown game. Give" : "Add"} ${GAME_CHOICES}.`);
  // Another game's rules would write to the same bars, out of turn.
  const inPlay = usual || loadLastGame();
  if (inPlay && game.id !== inPlay) requireGm(sender, `name a game other than ${inPlay}`);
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
  const [running, settings] = [loadEncounter(), settingsFor(game)];
  // An error lists the names that might come next, even to a player who has the GM's powers.
  const tokens = pageTokens().filter(({ hidden }) => !hidden || sender.role === "gm");
  const turn = running?.game === game.id && running.encounter.turn;
  const rank = (/** @type {string} */ id) => (id === turn ? 2 : Number(controls(sender, id)));
  const combatants = tokens
    .sort((one, other) => rank(other.id) - rank(one.id))
    .slice(0, MOST_COMBATANTS)
    .map(({ id, name }) => ({ ...game.placeholder, id, name: name || "Unnamed" }));
  const encounter = combatants[0]?.id === turn ? { round: 1, order: [turn], turn } : null;
  const player = playerOf(sender, settings, combatants);
  const body = { text, caller_keys: keys, caller_commands: OWN_COMMANDS, player };
  const first = { ...body, state: { combatants, encounter }, names_only: true };
  /** @type {Parsed} */
  const parsed = await callService({ game, settings }, "parse", first);
  if (parsed.commands.length || parsed.check) return parsed;

  const context = await contextOf(game);
  const known = parsed.named.filter((id) => combatants.some((one) => one.id === id));
  const participants = await readParticipants(context, newRequest(game, {}, known), []);
  const sheets = new Map(participants.map((one) => [one.token.id, combatantOf(context, one)]));
  const state = { combatants: combatants.map((one) => sheets.get(one.id) ?? one), encounter };
  return callService(context, "parse", { ...body, state });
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
 * An undo needs no game, and its `action` is not that of `use`.
 * @param {import("./listen.js").Whisper} whisper
 * @returns {Promise<UndoRequest>}
 */
export async function readUndo(whisper) {
  requireGm(whisper.sender, "use undo");
  const { extras, named, commands } = await parsedByService(GAMES[0], whisper, UNDO_KEYS);
  const { action } = extras;
  if (named.length || commands.length > 1 || (action && !/^\d{1,9}$/.test(action))) {
    throw new UserError(
      "invalid",
      "rules:undo takes only action=, the number on a card, and confirm=yes.",
    );
  }
  const isConfirmed = yesOrNo(extras, "confirm") ?? false;
  return { number: action ? Number(action) : undefined, isConfirmed };
}

/**
 * @param {Fields} command
 * @param {[string, string][]} pairs Such as `actor.dex` and `4`.
 * @returns {ChatRequest["stats"]}
 */
function statsOf(command, pairs) {
  return pairs.map(([key, text]) => {
    const [role, ...name] = key.split(".");
    if (typeof command[role] === "string") return [command[role], name.join("."), text];
    const fault = `${quoted(key)} is about the ${role}, whom the command does not name.`;
    throw new UserError("invalid", fault);
  });
}

/**
 * One for each command of the line. The service cannot judge the script's own verbs and keys.
 * @param {import("./listen.js").Whisper} whisper
 * @returns {Promise<ChatRequest[]>}
 */
export async function readRequests(whisper) {
  const [game, { sender }] = [gameOf(whisper), whisper];
  const parsed = await parsedByService(game, whisper, OWN_KEYS).catch((error) => {
    if (error.code !== "forbidden") throw error;
    return parsedByService(game, whisper, [...OWN_KEYS, ...TARGETS_ANSWERS]);
  });
  const { commands, check, named, extras, understood } = parsed;
  if (extras.game) gameNamed(extras.game);
  const stated = Object.entries(extras).filter(([key]) => key.includes("."));
  if (stated.length) requireGm(sender, "give stats in a macro");
  if (extras.measure) requireGm(sender, "give measure");
  const leftOut = TARGETS_ANSWERS.filter((key) => extras[key]).map((key) => `${key} left out`);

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
    const isOwnShow = verb === "show" && tokens.every((id) => controls(sender, id));
    if (OWN_COMMANDS.includes(verb) && !isOwnShow)
      requireGm(sender, verb === "show" ? "show another's token" : `use ${verb}`);
    // As with the service's own keys, these belong to the last command of a line.
    const own = place < commands.length - 1 ? [] : stated;
    return {
      ...request,
      verb,
      sender,
      stats: statsOf(command, own),
      secret: yesOrNo(extras, "secret") ?? false,
      measure: yesOrNo(extras, "measure") ?? request.measure,
      terms: [understood[place], ...own.map((pair) => pair.join(" ")), ...leftOut]
        .concat(extras.measure ? `measure ${extras.measure}` : [])
        .join(", "),
    };
  });
}
