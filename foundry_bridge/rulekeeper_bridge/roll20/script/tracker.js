// Reads and writes Roll20's turn tracker. Its first row is the current turn; it has no rounds.

import { isOnPage } from "./tokens.js";

/** @typedef {{id: string, pr?: string | number, custom?: string, _pageid?: string}} TrackerRow */

export function trackerText() {
  return String(unsafeWindow.Campaign?.get?.("turnorder") || "[]");
}

/**
 * @param {string} text
 * @returns {TrackerRow[]}
 */
export const trackerRows = (text) => JSON.parse(text);

/**
 * The tokens of the GM's page that have a row, each once, from the current turn on.
 * @param {string} text
 */
export const trackedTokens = (text) =>
  [...new Set(trackerRows(text).map(({ id }) => id))].filter(isOnPage);

/**
 * The numbers in the rows, by token. A row that was added with no roll holds 0.
 * @param {string} text
 * @returns {Record<string, number>}
 */
export function rolledInitiative(text) {
  const rolled = trackerRows(text).filter(({ id, pr }) => isOnPage(id) && Number(pr));
  return Object.fromEntries(rolled.map(({ id, pr }) => [id, Math.round(Number(pr))]));
}

/**
 * The order, from the current turn on.
 * @param {Encounter} encounter
 */
export function upcoming({ order, turn }) {
  const place = order.indexOf(turn);
  return [...order.slice(place), ...order.slice(0, place)];
}

/**
 * Makes the tracker show the encounter. Rows that are not its own stay behind the row that they follow.
 * @param {import("./storage.js").StoredEncounter} stored
 */
export function showEncounter({ encounter, roster }) {
  const text = trackerText();
  const ids = upcoming(encounter);
  let rows = trackerRows(text);
  const isOwn = (/** @type {TrackerRow} */ { id }) => ids.includes(id);
  if (String(rows.filter(isOwn).map(({ id }) => id)) !== String(ids)) {
    const _pageid = unsafeWindow.Campaign?.activePage?.()?.id;
    const groups = new Map(
      ids.map((id) => [id, /** @type {TrackerRow[]} */ ([{ id, custom: "", _pageid }])]),
    );
    let leader = rows.findLast(isOwn)?.id ?? ids[ids.length - 1];
    for (const row of rows) {
      if (isOwn(row)) groups.get((leader = row.id))?.splice(0, 1, row);
      else groups.get(leader)?.push(row);
    }
    rows = [...groups.values()].flat();
  }
  const shown = JSON.stringify(
    rows.map((row) => (isOwn(row) ? { ...row, pr: roster[row.id].initiative ?? 0 } : row)),
  );
  if (shown === text) return;
  unsafeWindow.Campaign?.set?.("turnorder", shown);
  unsafeWindow.Campaign?.save?.();
}
