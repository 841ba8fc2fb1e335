// Puts the tokens on a map for the service, and moves those that it moves.

import { cellOf, centreOf, footprintOf, pageGrid } from "./grid.js";
import { loadZones } from "./storage.js";
import { isOnPage, readToken } from "./tokens.js";

/**
 * @typedef {object} Placement
 * @property {import("./grid.js").Grid | null} grid Null if nothing is measured.
 * @property {Fields} [map]
 * @property {Fields[]} combatants
 * @property {string} misfit Why the page cannot be measured; or empty.
 */

/** The most that the service lets one combatant fill. */
const MOST_CELLS = 25;

/** The page and fault that the GM was last told of. */
let reportedPage = "";

/**
 * @param {import("./games.js").Game} game
 * @param {import("./tokens.js").Token[]} tokens
 * @param {Fields[]} combatants
 * @returns {Placement}
 */
export function placeTokens(game, tokens, combatants) {
  const grid = pageGrid();
  const unmeasured = (/** @type {string} */ misfit) => ({ grid: null, combatants, misfit });
  if (typeof grid === "string") return unmeasured(grid);
  /** @param {Fields[]} these */
  const namesOf = (these) => these.map(({ name }) => name || "A token").join(", ");
  const astray = tokens.filter(({ box }) => !cellOf(grid, box));
  if (astray.length) {
    return unmeasured(
      `Off the centre of a hex: ${namesOf(astray)}. If snapping to the grid does not help, ` +
        "this page's hexes are not of a shape that the script knows.",
    );
  }
  const map = { grid: grid.type === "square" ? "square" : "hex", zones: loadZones(game) };
  const placed = combatants.map((combatant) => {
    const box = tokens.find(({ id }) => id === combatant.id)?.box;
    const at = box && cellOf(grid, box);
    return at ? { ...combatant, at, footprint: footprintOf(grid, box, at) } : combatant;
  });
  const tooWide = placed.filter(({ footprint }) => footprint?.length > MOST_CELLS);
  if (tooWide.length) return unmeasured(`Over ${MOST_CELLS} cells in size: ${namesOf(tooWide)}.`);
  return { grid, map, combatants: placed, misfit: "" };
}

/**
 * Where those of these tokens that are on the GM's page now stand.
 * @param {string[]} ids
 */
export function cellsNow(ids) {
  const grid = pageGrid();
  if (typeof grid === "string") return [];
  return ids.filter(isOnPage).map((id) => ({ id, at: cellOf(grid, readToken(id, []).box) }));
}

/**
 * For the GM, where a distance would have counted. A fault of the page itself is told once.
 * @param {Placement} placement
 * @param {Fields} command
 * @returns {import("./template.js").Row[]}
 */
export function misfitRows({ misfit }, { actor, target, targets }) {
  if (!misfit || !unsafeWindow.Campaign || !actor || !(target || targets?.length)) return [];
  const page = `${unsafeWindow.Campaign?.activePage?.()?.id} ${misfit}`;
  if (page === reportedPage) return [];
  if (misfit === pageGrid()) reportedPage = page;
  return [["Not measured", misfit]];
}

/**
 * Where a token goes if the service has moved it. It keeps its place within its cell.
 * @param {Placement} placement
 * @param {import("./tokens.js").Token} token
 * @param {Played} reply
 * @returns {import("./tokens.js").Move | null}
 */
export function moveOf({ grid }, { id, box }, { state }) {
  const cell = state.combatants.find((combatant) => combatant.id === id)?.at;
  const start = grid && cellOf(grid, box);
  if (!start || !cell || String(cell) === String(start)) return null;
  const [from, to] = [centreOf(grid, start), centreOf(grid, cell)];
  return { cell, left: box.left + to[0] - from[0], top: box.top + to[1] - from[1] };
}
