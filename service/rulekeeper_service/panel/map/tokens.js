/** Who stands where. The service says which cells each fills. */

import { app } from "../state/store.js";
import { resolve } from "../transport/api.js";
import { gridOf, hasCell, least, viewOf } from "./geometry.js";
import { allSides } from "./sides.js";

/** @import {Cell, GameMap} from "../state/map-types.js" */
/** @import {Combatant, Command, State} from "../state/types.js" */

/** @type {(who: Combatant) => Cell[]} */
export const cellsOf = (who) => app.derived[who.id]?.cells ?? [];

/** @type {(who: Combatant) => number} */
export const elevationOf = (who) => who.elevation ?? 0;

/** In the order of drawing: the higher over the lower, and whoever stands over the fallen. */
export const tokens = () =>
  app.fight.state.combatants
    .filter((who) => cellsOf(who).length)
    .sort(
      (one, other) =>
        elevationOf(one) - elevationOf(other) ||
        Number(app.derived[other.id].down) - Number(app.derived[one.id].down),
    );

export const unplaced = () => app.fight.state.combatants.filter((who) => !who.at && !who.dead);

/** @param {Cell | null} cell */
export const tokensOn = (cell) => tokens().filter((who) => hasCell(cellsOf(who), cell));

/**
 * @param {Cell} cell
 * @param {string} [pressed] The id of the token under the pointer, where several share the cell.
 */
export const tokenOn = (cell, pressed) =>
  tokensOn(cell).find(({ id }) => id === pressed) ?? tokensOn(cell).at(-1);

/** @type {(cell: Cell, from: Cell, to: Cell) => Cell} */
export const shifted = (cell, from, to) => [cell[0] + to[0] - from[0], cell[1] + to[1] - from[1]];

/**
 * `place` commands that stand the first side near the west edge, and the others near the east.
 * @param {GameMap} map With nothing left in `compact`.
 * @param {Combatant[]} newcomers Any for whom there is no room are left out.
 * @param {Combatant[]} standing Those who are on that map already.
 * @returns {Promise<Command[]>}
 */
export async function lineUp(map, newcomers, standing) {
  const { fight } = app;
  const grid = gridOf(map);
  /** @type {Cell} */
  const origin = [0, 0];
  const combatants = fight.state.combatants.map((who) => ({ ...who, at: origin }));
  /** @type {State} Everyone on one cell of open ground, for the service to give their shapes. */
  const state = { ...fight.state, combatants, map: { grid: map.grid } };
  const { derived } = await resolve({ ...fight, state });

  const occupied = standing.flatMap(cellsOf);
  const view = viewOf(map, occupied);
  const { solid = [], water = [] } = map.terrain ?? {};
  const taken = new Set([...occupied, ...solid, ...water].map(String));
  const walled = new Set(allSides(map).flat().map(String));
  const [[west, east], [north, south]] = [view.columns, view.rows];
  const inset = Math.floor((east - west) / 4);
  const spots = grid.cellsIn(view);
  return newcomers.flatMap((who) => {
    const first = combatants[0];
    const isWest = who.id === first.id || (who.side && who.side === first.side);
    /** @type {(at: Cell) => Cell[]} */
    const filled = (at) =>
      derived[who.id].cells.map((/** @type {Cell} */ cell) => shifted(cell, origin, at));
    const isFree = (/** @type {Cell} */ cell) =>
      grid.contains(view, cell) && !taken.has(String(cell));
    const free = spots.filter((at) => {
      const cells = filled(at);
      return cells.every(isFree) && cells.filter((cell) => walled.has(String(cell))).length < 2;
    });
    if (!free.length) return [];
    const file = isWest ? west + inset : east - inset;
    const at = least(
      free,
      (cell) => 3 * Math.abs(grid.column(cell) - file) + Math.abs(cell[1] - (north + south) / 2),
    );
    for (const cell of filled(at)) taken.add(String(cell));
    return [{ type: "place", actor: who.id, at }];
  });
}
