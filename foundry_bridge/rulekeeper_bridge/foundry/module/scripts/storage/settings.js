// The module's settings, and the game that they select.

import { UserError } from "../common/errors.js";
import { languageKey, localize } from "./language.js";

export const ID = "rulekeeper";
export const OFFICIAL = "shattered-wilds";
const OFFICIAL_EDITION = "2026-02";
const GAMES = { "shattered-wilds": "Shattered Wilds", "3d6": "3d6 roll-under" };
const REACTIONS = {
  ask: languageKey("reactions.ask"),
  auto: languageKey("reactions.auto"),
  never: languageKey("reactions.never"),
};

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
    const detail = localize("storage.badRules", { example: '{"shifts": "flat"}' });
    throw new UserError("bad_setting", detail, {
      forPlayers: localize("storage.badRulesForPlayers"),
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
 * @type {(key: any, initial: any, more?: Rulekeeper.Json) => void}
 */
const world = (key, initial, more) => {
  const type = initial.constructor;
  game.settings.register(ID, key, {
    scope: "world",
    config: true,
    name: languageKey(`settings.${key}.name`),
    type,
    default: initial,
    ...more,
  });
};

/** @param {() => void} onGameChange */
export function registerSettings(onGameChange) {
  const flags = /** @type {Rulekeeper.Json} */ (game.modules.get(ID).flags);
  const { settings } = game;
  world("serviceUrl", flags?.[ID]?.serviceUrl ?? "http://127.0.0.1:8000", {
    hint: languageKey("settings.serviceUrl.hint"),
  });
  settings.register(ID, "apiKey", {
    scope: "client",
    config: true,
    name: languageKey("settings.apiKey.name"),
    hint: languageKey("settings.apiKey.hint"),
    type: String,
    default: "",
    onChange: () => void settings.set(ID, "apiKeyOrigin", origin()),
  });
  settings.register(ID, "apiKeyOrigin", { scope: "client", type: String, default: "" });
  world("game", "shattered-wilds", {
    config: !isOfficialSystem(),
    choices: GAMES,
    onChange: onGameChange,
  });
  world("edition", "2025-07", {
    config: !isOfficialSystem(),
    choices: { "2025-07": "2025-07", [OFFICIAL_EDITION]: OFFICIAL_EDITION },
  });
  world("houseRules", "", {
    hint: languageKey("settings.houseRules.hint"),
  });
  world("playerReactions", "ask", { choices: REACTIONS });
  world("npcReactions", "auto", { choices: REACTIONS });
  world("hideNpcs", true, {
    hint: languageKey("settings.hideNpcs.hint"),
  });
  world("playerModifiers", false, {
    hint: languageKey("settings.playerModifiers.hint"),
  });
  world("playerMay", "", {
    hint: languageKey("settings.playerMay.hint"),
  });
  world("tracker", true, {
    hint: languageKey("settings.tracker.hint"),
  });
  world("measure", true, {
    hint: languageKey("settings.measure.hint"),
  });
  world("dragStrides", false, {
    hint: languageKey("settings.dragStrides.hint"),
  });
  world("bars", "", {
    hint: languageKey("settings.bars.hint"),
    requiresReload: true,
  });
  world("promptSeconds", 30);
  world("serviceSeconds", 15);
  settings.register(ID, "installedMacros", { scope: "world", type: String, default: "" });
}

/** @param {"promptSeconds" | "serviceSeconds"} key */
export function seconds(key) {
  return Math.min(Math.max(game.settings.get(ID, key) || 0, 0.1), 3600);
}
