// The module's settings, and the game that they select.

import { UserError } from "../common/errors.js";

export const ID = "rulekeeper";
export const OFFICIAL = "shattered-wilds";
const OFFICIAL_EDITION = "2026-02";
const GAMES = { "shattered-wilds": "Shattered Wilds", "3d6": "3d6 roll-under" };
const REACTIONS = { ask: "Ask", auto: "Follow the service's tactic", never: "Never react" };

export const isOfficialSystem = () => game.system.id === OFFICIAL;

export const gameId = () =>
  isOfficialSystem() ? OFFICIAL : /** @type {Rulekeeper.Game} */ (game.settings.get(ID, "game"));

export const serviceUrl = () => game.settings.get(ID, "serviceUrl").trim().replace(/\/+$/, "");

/** @returns {Rulekeeper.Json} the `rules` of every request */
export function houseRules() {
  const written = game.settings.get(ID, "houseRules").trim() || "{}";
  let rules;
  try {
    rules = JSON.parse(written);
  } catch {
    rules = null;
  }
  if (rules?.constructor !== Object) {
    const detail = 'The setting House rules must be a JSON object, such as {"shifts": "flat"}.';
    throw new UserError("bad_setting", detail, {
      forPlayers: "The GM must correct the house rules.",
    });
  }
  if (isOfficialSystem()) return { ...rules, edition: OFFICIAL_EDITION };
  const edition = gameId() === OFFICIAL && game.settings.get(ID, "edition");
  return edition ? { edition, ...rules } : rules;
}

/** The key, if it was entered for today's address: whoever edits the address cannot take it. */
export function apiKey() {
  const enteredFor = game.settings.get(ID, "apiKeyOrigin");
  return enteredFor === origin() ? game.settings.get(ID, "apiKey").trim() : "";
}

const origin = () => (URL.canParse(serviceUrl()) ? new URL(serviceUrl()).origin : "");

/** @param {() => void} onGameChange */
export function registerSettings(onGameChange) {
  const world = /** @type {const} */ ({ scope: "world", config: true });
  const flags = /** @type {Rulekeeper.Json} */ (game.modules.get(ID).flags);
  const { settings } = game;
  settings.register(ID, "serviceUrl", {
    ...world,
    name: "Service address",
    hint: "Only the GM's browser calls it, so it can be on the GM's own computer.",
    type: String,
    default: flags?.[ID]?.serviceUrl ?? "http://127.0.0.1:8000",
  });
  settings.register(ID, "apiKey", {
    scope: "client",
    config: true,
    name: "API key (GM only)",
    hint: "The service's RULEKEEPER_API_KEY, if it has one. It stays in this browser.",
    type: String,
    default: "",
    onChange: () => void settings.set(ID, "apiKeyOrigin", origin()),
  });
  settings.register(ID, "apiKeyOrigin", { scope: "client", type: String, default: "" });
  settings.register(ID, "game", {
    ...world,
    config: !isOfficialSystem(),
    name: "Game",
    type: String,
    choices: GAMES,
    default: "shattered-wilds",
    onChange: onGameChange,
  });
  settings.register(ID, "edition", {
    ...world,
    config: !isOfficialSystem(),
    name: "Shattered Wilds edition",
    type: String,
    choices: { "2025-07": "2025-07", [OFFICIAL_EDITION]: OFFICIAL_EDITION },
    default: "2025-07",
  });
  settings.register(ID, "houseRules", {
    ...world,
    name: "House rules",
    hint: "A JSON object, sent as the rules of every request.",
    type: String,
    default: "",
  });
  settings.register(ID, "playerReactions", {
    ...world,
    name: "Reactions of player characters",
    type: String,
    choices: REACTIONS,
    default: "ask",
  });
  settings.register(ID, "npcReactions", {
    ...world,
    name: "Reactions of the GM's characters",
    type: String,
    choices: REACTIONS,
    default: "auto",
  });
  settings.register(ID, "hideNpcs", {
    ...world,
    name: "Hide the numbers of the GM's characters",
    hint: "Players read what happened to them, without their dice or points.",
    type: Boolean,
    default: true,
  });
  settings.register(ID, "playerModifiers", {
    ...world,
    name: "Players may add modifiers",
    hint: "To their own rolls. The chat card shows each one.",
    type: Boolean,
    default: false,
  });
  settings.register(ID, "tracker", {
    ...world,
    name: "Run the combat tracker",
    hint: "The service rolls Initiative and passes the turns.",
    type: Boolean,
    default: true,
  });
  settings.register(ID, "measure", {
    ...world,
    name: "Measure on the map",
    hint: "On a scene with a grid, distance, cover and who may react follow from the tokens and walls.",
    type: Boolean,
    default: true,
  });
  settings.register(ID, "dragStrides", {
    ...world,
    name: "Dragging a token on its turn is a Stride",
    hint: "In Shattered Wilds. It is paid for, and may provoke. The arrow keys still move a token for free.",
    type: Boolean,
    default: false,
  });
  settings.register(ID, "bars", {
    ...world,
    name: "Token bars",
    hint: "The fields of bars 1 and 2, such as: vp, ap. Blank shows the first two pools; none keeps the system's bars.",
    type: String,
    default: "",
    requiresReload: true,
  });
  settings.register(ID, "promptSeconds", {
    ...world,
    name: "Seconds to answer a prompt",
    type: Number,
    default: 30,
  });
  settings.register(ID, "serviceSeconds", {
    ...world,
    name: "Seconds to wait for the service",
    type: Number,
    default: 15,
  });
  settings.register(ID, "installedMacros", { scope: "world", type: String, default: "" });
}

/** @param {"promptSeconds" | "serviceSeconds"} key */
export function seconds(key) {
  return Math.min(Math.max(game.settings.get(ID, key) || 0, 0.1), 3600);
}
