// The GM's settings. They live in the script manager's storage, out of reach of the page and chat.

import { GAMES } from "./games.js";
import { normalizeName, parseScalar, splitList } from "./values.js";

/**
 * @typedef {object} Settings
 * @property {string} url
 * @property {string} key Empty unless one was entered for this address.
 * @property {Fields} rules House rules.
 * @property {string[]} bars The field that each bar shows; `none` for a bar that is left alone.
 * @property {boolean} measure Whether the tokens' places count.
 * @property {string[]} may The GM's fields and commands that are open to players.
 */

const SETTINGS_KEY = "settings/1";
const MOST_BARS = 4;
let installedUrl = "";

/** @returns {Fields} */
function storedSettings() {
  return GM_getValue(SETTINGS_KEY) ?? {};
}

/** @returns {string} */
function serviceUrl() {
  return storedSettings().url ?? installedUrl;
}

/**
 * @param {import("./games.js").Game} game
 * @returns {Settings}
 */
export function settingsFor(game) {
  const stored = storedSettings();
  const url = serviceUrl();
  return {
    url,
    key: stored.key?.origin === new URL(url).origin ? stored.key.text : "",
    rules: stored[`rules/${game.id}`] ?? {},
    bars: stored[`bars/${game.id}`] ?? game.bars,
    measure: stored.measure ?? true,
    may: stored[`may/${game.id}`] ?? [],
  };
}

/** @returns {string} The id of the game of a command that names none; or empty. */
export const defaultGame = () => storedSettings().game ?? "";

/** Whether every whisper counts as the GM's. */
export const trustsEveryone = () => storedSettings().trust === true;

/**
 * Adds an entry to the manager's menu.
 * @param {string} label
 * @param {string} name
 * @param {() => [string, string]} question What to ask, and the answer to offer.
 * @param {(answer: string) => unknown} read Throws, saying why, to refuse an answer.
 */
function offerSetting(label, name, question, read) {
  GM_registerMenuCommand(label, () => {
    const answer = prompt(...question());
    if (answer === null) return;
    try {
      GM_setValue(SETTINGS_KEY, { ...storedSettings(), [name]: read(answer.trim()) });
    } catch (error) {
      alert(`Not saved. ${error instanceof Error ? error.message : error}`);
    }
  });
}

/** @param {string} answer */
function readAddress(answer) {
  if (!answer) return undefined;
  if (!/^https?:\/\/[^\s?#@]+$/i.test(answer) || !URL.canParse(answer)) {
    throw new Error("Give an address such as http://127.0.0.1:8000.");
  }
  return answer.replace(/\/+$/, "");
}

/** @param {string} answer */
function readKey(answer) {
  if (/[^ -~]/.test(answer)) throw new Error("A key is plain ASCII text.");
  return { origin: new URL(serviceUrl()).origin, text: answer };
}

/** @param {string} answer */
function readHouseRules(answer) {
  const rules = JSON.parse(answer || "{}");
  if (rules?.constructor !== Object) throw new Error("Give a JSON object, in braces.");
  return rules;
}

/**
 * @param {import("./games.js").Game} game
 * @param {string} answer
 */
function readBars(game, answer) {
  const bars = splitList(answer).map(normalizeName);
  const used = bars.filter((field) => field !== "none");
  const isKnown = used.every((field) => game.counters.includes(field));
  if (!isKnown || bars.length > MOST_BARS || new Set(used).size < used.length) {
    throw new Error(`Give up to ${MOST_BARS} of: ${game.counters.join(", ")} (each once), none.`);
  }
  return bars.length ? bars : undefined;
}

/** @param {string} answer */
function readGame(answer) {
  const game = GAMES.find(({ id }) => normalizeName(id) === normalizeName(answer));
  if (answer && !game) throw new Error(`Give ${GAMES.map(({ id }) => id).join(" or ")}.`);
  return game?.id;
}

/** @type {(label: string, name: string, question: string, isOn: () => boolean) => void} */
function offerSwitch(label, name, question, isOn) {
  /** @param {string} answer */
  function read(answer) {
    if (typeof parseScalar(answer) !== "boolean") throw new Error("Give yes or no.");
    return parseScalar(answer);
  }
  offerSetting(label, name, () => [question, isOn() ? "yes" : "no"], read);
}

/** @param {string} defaultUrl */
export function offerSettings(defaultUrl) {
  installedUrl = defaultUrl;
  offerSetting("Service address", "url", () => ["Its address", serviceUrl()], readAddress);
  offerSetting("Service key", "key", () => [`The key of ${serviceUrl()}, if any`, ""], readKey);
  offerSetting("Game", "game", () => ["The game, unless one is named", defaultGame()], readGame);
  const measures = () => settingsFor(GAMES[0]).measure;
  offerSwitch("Measure positions", "measure", "Do the tokens' places count?", measures);
  offerSwitch("Trust every whisper", "trust", "May anyone do all that the GM can?", trustsEveryone);
  for (const game of GAMES) {
    offerSetting(
      `Players may (${game.id})`,
      `may/${game.id}`,
      () => ["What else they may send, such as modifier, dice", settingsFor(game).may.join(", ")],
      (answer) => splitList(answer).map(normalizeName),
    );
    offerSetting(
      `House rules (${game.id})`,
      `rules/${game.id}`,
      () => ["House rules, as JSON", JSON.stringify(settingsFor(game).rules)],
      readHouseRules,
    );
    offerSetting(
      `Bars (${game.id})`,
      `bars/${game.id}`,
      () => ["What bars 1, 2, 3 and 4 show", settingsFor(game).bars.join(", ")],
      (answer) => readBars(game, answer),
    );
  }
}
