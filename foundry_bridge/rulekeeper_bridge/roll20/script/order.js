// Turns a whisper into an order: which game, which tokens, and the command for the service.

import { GAMES } from "./games.js";
import { parse } from "./parse.js";
import { Trouble, quoted } from "./trouble.js";
import { blank, folded, listed, scalar, typed } from "./values.js";

/**
 * @typedef {object} Order
 * @property {string} verb
 * @property {import("./games.js").Game} game
 * @property {Fields} command The service's command; with no tokens, the body of a plain check.
 * @property {string[]} tokens The ids of the tokens that it names.
 * @property {Map<string, Map<string, string>>} stats What the macro says of each token.
 * @property {boolean} secret Whether only the GM sees the result.
 * @property {string} terms The pairs that are not tokens, to echo in chat.
 */

const ROLES = ["actor", "target"];
const TOKEN_LISTS = [
  ...["flankers", "taunters", "threatened_by"],
  ...["distracters", "observers", "targets"],
];
const TARGET_DECISIONS = ["defense", "shrug_off", "karmic_resistance"];
const CONDITION_TERMS = ["turns", "rank", "source", "custom", "dc", "intensified"];
const ENCOUNTER_VERBS = ["startencounter", "endencounter", "join", "leave"];
/** What these raise lasts until a turn starts, which the script never sees. */
const GUARD_VERBS = ["parry", "dodge"];
const DEEPEST_KEY = 4;

/**
 * @param {string} text
 * @returns {Order | {verb: "undo"}}
 */
export function orderOf(text) {
  const { verb, pairs } = parse(text);
  if (ENCOUNTER_VERBS.includes(verb.replaceAll("_", ""))) {
    throw new Trouble("Keep the turn order in Roll20's tracker, and end turns with end_turn.");
  }
  if (GUARD_VERBS.includes(verb)) {
    throw new Trouble(`Give the defence with the attack, as in defense=${verb}.`);
  }
  const given = distinct(pairs);
  if (verb.replaceAll("_", "") === "undo") {
    if ([...given.keys()].some((key) => key !== "game")) {
      throw new Trouble("rules:undo takes no keys: it undoes the latest change.");
    }
    return { verb: "undo" };
  }
  const game = gameNamed(taken(given, "game"));
  const secret = scalar(taken(given, "secret") ?? "no");
  if (typeof secret !== "boolean") throw new Trouble("secret is yes or no.");
  /** @type {Order} */
  const order = { verb, game, command: blank(), tokens: [], stats: new Map(), secret, terms: "" };
  if (verb === "check" && !given.has("actor")) fillPlainCheck(order, given);
  else fillCommand(order, given);
  order.terms = [...given].map(([key, value]) => `${key} ${value}`).join("; ");
  return order;
}

/**
 * The pairs by key. A token id inside a key keeps its letter case.
 * @param {[string, string][]} pairs
 */
function distinct(pairs) {
  /** @type {Map<string, string>} */
  const given = new Map();
  for (const [written, value] of pairs) {
    const [head, ...rest] = written.split(".");
    const byWho = ["dice", "choices"].includes(folded(head)) && rest.length > 1;
    const key = byWho ? [folded(head), ...rest].join(".") : folded(written);
    if (given.has(key)) throw new Trouble(`${quoted(key)} is given twice.`);
    given.set(key, value);
  }
  return given;
}

/**
 * @param {Map<string, string>} given
 * @param {string} key
 */
function taken(given, key) {
  const value = given.get(key);
  given.delete(key);
  return value;
}

/** @param {string | undefined} name */
function gameNamed(name) {
  const game = GAMES.find(({ id }) => folded(id) === folded(name ?? ""));
  if (game) return game;
  const choices = GAMES.map(({ id }) => `game=${id}`).join(" or ");
  throw new Trouble(`${name ? `Unknown game ${quoted(name)}. Give` : "Add"} ${choices}.`);
}

/**
 * @param {Order} order
 * @param {Map<string, string>} given
 */
function fillPlainCheck({ command }, given) {
  for (const [key, text] of given) {
    if (["seed", "step", "rules"].includes(key)) throw new Trouble(`A macro cannot set ${key}.`);
    command[key] = key.endsWith("dice") ? listed(text).map(scalar) : typed(key, text);
  }
}

/**
 * @param {Order} order
 * @param {Map<string, string>} given
 */
function fillCommand(order, given) {
  const { command } = order;
  command.type = order.verb;
  for (const key of [...ROLES, ...TOKEN_LISTS]) {
    const text = taken(given, key);
    if (text === undefined) continue;
    command[key] = ROLES.includes(key) ? text : listed(text);
    order.tokens = [...new Set([...order.tokens, command[key]].flat())];
  }
  if (!order.tokens.length) throw new Trouble("Name a token, with actor= or target=.");

  const conditionTerms = blank();
  for (const [key, text] of given) {
    const [head, ...rest] = key.split(".");
    if (ROLES.includes(head)) {
      const who = tokenIn(command, head, key);
      order.stats.set(who, (order.stats.get(who) ?? new Map()).set(rest.join("."), text));
    } else if (head === "dice" || head === "choices") {
      if (rest.length < 2) throw new Trouble(`Say whose, as in ${head}.target.defense=.`);
      const [role, ...purpose] = rest;
      const who = order.tokens.includes(role) ? role : tokenIn(command, folded(role), key);
      const value = head === "dice" ? listed(text).map(scalar) : answerOf(text);
      put(command, [head, who, purpose.join(".")], value, key);
    } else if (TARGET_DECISIONS.includes(key)) {
      put(command, ["choices", tokenIn(command, "target", key), key], answerOf(text), key);
    } else if (given.has("add") && CONDITION_TERMS.includes(key)) {
      conditionTerms[key] = key === "source" ? text : scalar(text);
    } else {
      put(command, [head, ...rest], typed(rest.at(-1) ?? head, text), key);
    }
  }
  if (Array.isArray(command.add)) {
    command.add = command.add.map((name) => ({ name, ...conditionTerms }));
  }
}

/**
 * @param {Fields} command
 * @param {string} role
 * @param {string} key
 * @returns {string}
 */
function tokenIn(command, role, key) {
  if (ROLES.includes(role) && command[role]) return command[role];
  throw new Trouble(`${quoted(key)} is about ${quoted(role)}, which the command does not name.`);
}

/** @param {string} text */
function answerOf(text) {
  return text.includes(",") ? listed(text) : scalar(text);
}

/**
 * @param {Fields} command
 * @param {string[]} path
 * @param {unknown} value
 * @param {string} key
 */
function put(command, path, value, key) {
  if (path.length > DEEPEST_KEY) throw new Trouble(`${quoted(key)} has too many parts.`);
  let holder = command;
  for (const [place, step] of path.entries()) {
    const isLast = place === path.length - 1;
    if (step in holder && (isLast || Object.getPrototypeOf(holder[step]) !== null)) {
      throw new Trouble(`${quoted(key)} sets something that the command has set already.`);
    }
    holder = holder[step] ??= isLast ? value : blank();
  }
}
