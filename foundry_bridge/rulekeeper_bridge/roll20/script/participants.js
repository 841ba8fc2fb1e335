// Gathers the combatants that a request involves.

import { UserError } from "./common/errors.js";
import { hideFromPlayers } from "./errors.js";
import { isPoints } from "./games.js";
import { callService } from "./service.js";
import { sheetOf } from "./sheet.js";
import { nothingStored, loadToken } from "./storage.js";
import { loadAttributes, readToken, tokenIdsOnPage } from "./tokens.js";

/** @typedef {import("./combatant.js").Context} Context */

const IMPORTED_FIELDS = ["level", "size", "stats", "equipment", "primary", "trained", "feats"];

/**
 * The named tokens, and those on the page that are tied to one, as a grappler is to its victim.
 * @param {Context} context
 * @param {string[]} named
 */
function involved({ game, settings }, named) {
  /** @param {string} id */
  const notesOn = (id) => JSON.stringify(loadToken(game, readToken(id, settings.bars)).fields);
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
 * @param {Context} context
 * @param {Fields} sheet
 */
async function withImport(context, { share_string, ...sheet }) {
  if (share_string === undefined) return sheet;
  const { combatant } = await callService(context, "import", { share_string });
  const imported = Object.fromEntries(IMPORTED_FIELDS.map((field) => [field, combatant[field]]));
  return { ...imported, ...sheet, stats: { ...combatant.stats, ...sheet.stats } };
}

/**
 * @param {Context} context
 * @param {import("./requests.js").ChatRequest} request
 * @param {import("./tokens.js").Token} token
 * @returns {Promise<import("./combatant.js").Participant>}
 */
async function readParticipant(context, request, token) {
  const { game, catalogue } = context;
  const fromMacro = new Map(
    request.stats.flatMap(([id, name, text]) => (id === token.id ? [[name, text]] : [])),
  );
  let stored = loadToken(game, token);
  if (request.verb === "reset" && request.tokens.includes(token.id)) {
    // Its place in a running encounter rests on its Initiative.
    const { initiative } = stored.fields;
    stored = {
      ...nothingStored(),
      fields: initiative ? { initiative } : {},
      maxima: stored.maxima,
      markers: stored.markers,
    };
  }
  // With no character to hold its stats, a token keeps those that macros have given it.
  const keepsStats = token.attributes === null;
  const stated = new Map([...(keepsStats ? stored.stats : []), ...fromMacro]);
  const sheet = await withImport(context, sheetOf(game, catalogue, token, stated));
  const stats = [...stated].filter(([name]) => keepsStats && !isPoints(game, name));
  const role = token.id === request.command.actor ? "The actor" : "The target";
  const name = sheet.name ?? (token.name || (token.isReadable ? "Unnamed" : role));
  return { token, name, sheet, fromMacro, stored: { ...stored, stats } };
}

/**
 * @param {Context} context
 * @param {import("./requests.js").ChatRequest} request
 * @param {string[]} others Tokens that are needed although the request does not name them.
 * @returns {Promise<import("./combatant.js").Participant[]>}
 */
export async function readParticipants(context, request, others) {
  const named = [...new Set([...request.tokens, ...others])];
  // Everyone in the state would be put in the order.
  const ids = request.verb === "start_encounter" ? named : involved(context, named);
  await Promise.all(ids.map(loadAttributes));
  const tokens = ids.map((id) => readToken(id, context.settings.bars));
  try {
    if (new Set(tokens.map(({ owner }) => owner)).size < tokens.length) {
      throw new UserError(
        "invalid",
        "Two of these tokens have bars linked to one character. Unlink one.",
      );
    }
    const participants = [];
    for (const token of tokens) participants.push(await readParticipant(context, request, token));
    return participants;
  } catch (error) {
    // These faults are in the GM's own set-up, and may be those of a hidden token.
    throw hideFromPlayers(error);
  }
}
