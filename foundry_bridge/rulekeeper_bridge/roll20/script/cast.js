// Gathers the combatants that an order involves.

import { recall } from "./memory.js";
import { callService } from "./service.js";
import { sheetOf } from "./sheet.js";
import { loadAttributes, readToken, tokenIdsOnPage } from "./tokens.js";
import { ASK_THE_GM, Trouble } from "./trouble.js";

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
    for (const token of tokens) {
      const fromMacro = order.stats.get(token.id) ?? new Map();
      const sheet = await withImport(table, sheetOf(table.game, table.catalogue, token, fromMacro));
      const memory = recall(table.game, token);
      if (order.verb === "reset" && order.tokens.includes(token.id)) memory.fields = {};
      figures.push({ token, sheet, fromMacro, memory });
    }
    return figures;
  } catch (error) {
    // These faults are in the GM's own set-up, and may be those of a hidden token.
    throw error instanceof Trouble ? new Trouble(error.message, ASK_THE_GM) : error;
  }
}
