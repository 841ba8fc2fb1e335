// Gathers the combatants that an order involves.

import { isPoints } from "./games.js";
import { noMemory, recall } from "./memory.js";
import { callService } from "./service.js";
import { sheetOf } from "./sheet.js";
import { loadAttributes, readToken, tokenIdsOnPage } from "./tokens.js";
import { Trouble, forTheGmAlone } from "./trouble.js";

/** @typedef {import("./combatant.js").KnownTable} KnownTable */

const IMPORTED_FIELDS = ["level", "size", "stats", "equipment"];

/**
 * The named tokens, and those on the page that are tied to one, as a grappler is to its victim.
 * @param {KnownTable} table
 * @param {string[]} named
 */
function involved({ game, settings }, named) {
  /** @param {string} id */
  const notesOn = (id) => JSON.stringify(recall(game, readToken(id, settings.bars)).fields);
  /** @type {(notes: string, id: string) => boolean} */
  const mentions = (notes, id) => notes.includes(JSON.stringify(id));
  const ofNamed = named.map(notesOn).join();
  const tied = tokenIdsOnPage().filter((id) => {
    const notes = notesOn(id);
    return mentions(ofNamed, id) || named.some((other) => mentions(notes, other));
  });
  return [...new Set([...named, ...tied])];
}

/**
 * The sheet on top of the character in its `share_string`, if it has one.
 * @param {KnownTable} table
 * @param {Fields} sheet
 */
async function withImport(table, { share_string, ...sheet }) {
  if (share_string === undefined) return sheet;
  const { combatant } = await callService(table, "import", { share_string });
  const imported = Object.fromEntries(IMPORTED_FIELDS.map((field) => [field, combatant[field]]));
  return { ...imported, ...sheet, stats: { ...combatant.stats, ...sheet.stats } };
}

/**
 * @param {KnownTable} table
 * @param {import("./order.js").Order} order
 * @param {import("./tokens.js").Token} token
 * @returns {Promise<import("./combatant.js").Figure>}
 */
async function figureOf(table, order, token) {
  const { game, catalogue } = table;
  const fromMacro = order.stats.get(token.id) ?? new Map();
  let memory = recall(game, token);
  if (order.verb === "reset" && order.tokens.includes(token.id)) {
    memory = { ...noMemory(), maxima: memory.maxima, markers: memory.markers };
  }
  // With no character to hold its stats, a token keeps those that macros have given it.
  const keepsStats = token.attributes === null;
  const stated = new Map([...(keepsStats ? memory.stats : []), ...fromMacro]);
  const sheet = await withImport(table, sheetOf(game, catalogue, token, stated));
  const stats = [...stated].filter(([name]) => keepsStats && !isPoints(game, name));
  const role = token.id === order.command.actor ? "The actor" : "The target";
  const name = sheet.name ?? (token.name || (token.isReadable ? "Unnamed" : role));
  return { token, name, sheet, fromMacro, memory: { ...memory, stats } };
}

/**
 * @param {KnownTable} table
 * @param {import("./order.js").Order} order
 * @returns {Promise<import("./combatant.js").Figure[]>}
 */
export async function castOf(table, order) {
  const ids = involved(table, order.tokens);
  await Promise.all(ids.map(loadAttributes));
  const tokens = ids.map((id) => readToken(id, table.settings.bars));
  try {
    if (new Set(tokens.map(({ owner }) => owner)).size < tokens.length) {
      throw new Trouble("Two of these tokens have bars linked to one character. Unlink one.");
    }
    const figures = [];
    for (const token of tokens) figures.push(await figureOf(table, order, token));
    return figures;
  } catch (error) {
    // These faults are in the GM's own set-up, and may be those of a hidden token.
    throw forTheGmAlone(error);
  }
}
