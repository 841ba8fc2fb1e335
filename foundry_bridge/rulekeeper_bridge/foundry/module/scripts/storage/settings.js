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

/** What the GM has opened to players, by name. */
export function playerMay() {
  const listed = game.settings.get(ID, "playerMay").match(/[^\s,]+/g) ?? [];
  return [...listed, ...(game.settings.get(ID, "playerModifiers") ? ["modifier"] : [])];
}

/** The key, if it was entered for today's address: whoever edits the address cannot take it. */
export function apiKey() {
  const enteredFor = game.settings.get(ID, "apiKeyOrigin");
  return enteredFor === origin() ? game.settings.get(ID, "apiKey").trim() : "";
}

const origin = () => (URL.canParse(serviceUrl()) ? new URL(serviceUrl()).origin : "");

/**
 * Registers a setting of the world, whose type is that of its default.
 * @type {(key: any, name: string, initial: any, more?: Rulekeeper.Json) => void}
 */
const world = (key, name, initial, more) => {
  const type = initial.constructor;
  game.settings.register(ID, key, {
    scope: "world",
    config: true,
    name,
    type,
    default: initial,
    ...more,
  });
};

/** @param {() => void} onGameChange */
export function registerSettings(onGameChange) {
  const flags = /** @type {Rulekeeper.Json} */ (game.modules.get(ID).flags);
  const { settings } = game;
  world("serviceUrl", "Service address", flags?.[ID]?.serviceUrl ?? "http://127.0.0.1:8000", {
    hint: "Only the GM's browser calls it, so it can be on the GM's own computer.",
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
  world("game", "Game", "shattered-wilds", {
    config: !isOfficialSystem(),
    choices: GAMES,
    onChange: onGameChange,
  });
  world("edition", "Shattered Wilds edition", "2025-07", {
    config: !isOfficialSystem(),
    choices: { "2025-07": "2025-07", [OFFICIAL_EDITION]: OFFICIAL_EDITION },
  });
  world("houseRules", "House rules", "", {
    hint: "A JSON object, sent as the rules of every request.",
  });
  world("playerReactions", "Reactions of player characters", "ask", { choices: REACTIONS });
  world("npcReactions", "Reactions of the GM's characters", "auto", { choices: REACTIONS });
  world("hideNpcs", "Hide the numbers of the GM's characters", true, {
    hint: "Players read what happened to them, without their dice or points.",
  });
  world("playerModifiers", "Players may add modifiers", false, {
    hint: "To their own rolls. The chat card shows each one.",
  });
  world("playerMay", "Players may also use", "", {
    hint: "The GM's fields and commands, such as: distance, cover, rest. Add paused to let them act while the game is paused.",
  });
  world("tracker", "Run the combat tracker", true, {
    hint: "The service rolls Initiative and passes the turns.",
  });
  world("measure", "Measure on the map", true, {
    hint: "On a scene with a grid, distance, cover and who may react follow from the tokens and walls.",
  });
  world("dragStrides", "Dragging a token on its turn is a Stride", false, {
    hint: "In Shattered Wilds. It is paid for, and may provoke. The arrow keys still move a token for free.",
  });
  world("bars", "Token bars", "", {
    hint: "The fields of bars 1 and 2, such as: vp, ap. Blank shows the first two pools; none keeps the system's bars.",
    requiresReload: true,
  });
  world("promptSeconds", "Seconds to answer a prompt", 30);
  world("serviceSeconds", "Seconds to wait for the service", 15);
  settings.register(ID, "installedMacros", { scope: "world", type: String, default: "" });
}

/** @param {"promptSeconds" | "serviceSeconds"} key */
export function seconds(key) {
  return Math.min(Math.max(game.settings.get(ID, key) || 0, 0.1), 3600);
}
