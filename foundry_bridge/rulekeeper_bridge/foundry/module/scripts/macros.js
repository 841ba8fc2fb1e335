// The ready macros. They are made in the world, where the GM can copy and change them.

import { gmOnly } from "./actors/permissions.js";
import { localize } from "./storage/language.js";
import { ID, gameId } from "./storage/settings.js";

const FOLDER = "Rulekeeper";

/** Name in English, picture in icons/svg, call, and whether only the GM can use it. */
/** @type {Record<Rulekeeper.Game | "both", [string, string, string, boolean?][]>} */
const MACROS = {
  both: [
    ["Check", "d20", "check()"],
    ["Damage", "blood", "damage()"],
    ["Conditions", "daze", "conditions()"],
    ["Act", "combat", "act()"],
    ["End Turn", "clockwork", 'act("end_turn")'],
    ["Edit Combatant", "book", "edit()"],
    ["Adjust", "heal", 'form("adjust")', true],
    ["Undo", "downgrade", "undo()", true],
    ["Test Connection", "light", "testConnection()", true],
    ["Advice", "eye", "advise()", true],
    ["Monster's Turn", "terror", "playTurn()", true],
    ["Bestiary", "skull", "bestiary()", true],
    ["Use Feat", "upgrade", "use()"],
  ],
  "shattered-wilds": [
    ["Strike", "sword", 'act("strike")'],
    ["Catch Breath", "regen", 'act("catch_breath")'],
    ["Knock Prone", "falling", 'conditions({ add: ["prone"] })'],
    ["Cast", "explosion", "cast()"],
  ],
  "3d6": [
    ["Hit", "sword", 'act("hit")'],
    ["Parry", "shield", 'act("parry")'],
    ["Dodge", "wingfoot", 'act("dodge")'],
    ["Recovery", "regen", 'act("recovery")'],
  ],
};

/** The macros of each release after the first, which a world that has the earlier ones also gets. */
const ADDED = [["Advice", "Monster's Turn", "Bestiary", "Use Feat", "Cast"]];

/**
 * @param {string[]} [only] their names
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function installMacros(only) {
  if (!game.user.isGM) throw gmOnly("gmOnly.macros");
  const missing = [...MACROS.both, ...MACROS[gameId()]].filter(
    ([name]) =>
      (!only || only.includes(name)) &&
      !game.macros.some((macro) => macro.flags[ID]?.macro === name),
  );
  const folder =
    game.folders.find(({ type, name }) => type === "Macro" && name === FOLDER) ??
    (await Folder.create({ name: FOLDER, type: "Macro" }));
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  await Macro.createDocuments(
    missing.map(([name, picture, call, isForGm]) => ({
      name: localize(`macroNames.${name.replace(/\W/g, "")}`),
      type: /** @type {const} */ ("script"),
      img: `icons/svg/${picture}.svg`,
      command: `return game.modules.get("${ID}").api.${call};`,
      folder: folder?.id,
      ownership: { default: isForGm ? NONE : OBSERVER },
      flags: { [ID]: { macro: name } },
    })),
  );
  return {
    status: "resolved",
    summary: localize("macros.added", { count: missing.length, folder: FOLDER }),
  };
}

/** Adds each new macro only once for each game, so that one that the GM deleted stays deleted. */
export async function installMacrosOnce() {
  const done = game.settings.get(ID, "installedMacros").split(" ").filter(Boolean);
  const marks = [gameId(), ...ADDED.map((_, index) => `${gameId()}+${index + 1}`)];
  const had = marks.filter((mark) => done.includes(mark)).length;
  if (!game.user.isActiveGM || had === marks.length) return;
  await installMacros(had ? ADDED.slice(had - 1).flat() : undefined);
  await game.settings.set(ID, "installedMacros", [...new Set([...done, ...marks])].join(" "));
}
