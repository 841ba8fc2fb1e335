/** Suggests where newcomers stand. The service judges each place. */

import { app } from "../state/store.js";
import { resolve } from "../transport/api.js";
import { gridOf, least, viewOf } from "./geometry.js";
import { allSides, sidesOf } from "./sides.js";
import { cellsOf, shifted } from "./tokens.js";

/** @import {Cell, GameMap, Wall} from "../state/map-types.js" */
/** @import {Combatant, Command, State} from "../state/types.js" */

/** @type {(sides: Wall[]) => Set<string>} Each both ways round. */
const keysOf = (sides) => new Set(sides.flatMap(([a, b]) => [String([a, b]), String([b, a])]));

/**
 * The parts of the map that walls seal off from each other. The first is the likeliest place for a
 * fight: where someone stands, or else the one with the most doors, as a building has and its
 * grounds do not, or else the largest.
 * @param {GameMap} map
 * @param {Cell[]} open
 * @param {Cell[]} occupied
 */
function sealedParts(map, open, occupied) {
  const [walls, doors] = [keysOf(allSides(map)), keysOf(sidesOf(map, "doors"))];
  const left = new Set(open.map(String));
  const parts = [];
  for (const start of open) {
    if (!left.delete(String(start))) continue;
    const part = { cells: [start], doors: 0 };
    for (const cell of part.cells) {
      for (const next of gridOf(map).neighbours(cell)) {
        const side = String([cell, next]);
        part.doors += Number(doors.has(side));
        const isOpen = doors.has(side) || !walls.has(side);
        if (isOpen && left.delete(String(next))) part.cells.push(next);
      }
    }
    parts.push(part);
  }
  const stoodOn = new Set(occupied.map(String));
  const isUsed = (/** @type {Cell[]} */ cells) => Number(cells.some((c) => stoodOn.has(String(c))));
  return parts
    .sort(
      (a, b) =>
        isUsed(b.cells) - isUsed(a.cells) || b.doors - a.doors || b.cells.length - a.cells.length,
    )
    .map(({ cells }) => cells);
}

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
  const walls = keysOf(allSides(map));
  const rock = new Set(solid.map(String));
  const open = grid.cellsIn(view).filter((cell) => !rock.has(String(cell)));
  const parts = sealedParts(map, open, occupied);
  return newcomers.flatMap((who) => {
    const first = combatants[0];
    const isWest = who.id === first.id || (who.side && who.side === first.side);
    /** @type {(at: Cell) => Cell[]} */
    const filled = (at) =>
      derived[who.id].cells.map((/** @type {Cell} */ cell) => shifted(cell, origin, at));
    const isFree = (/** @type {Cell} */ cell) =>
      grid.contains(view, cell) && !taken.has(String(cell));
    const fits = (/** @type {Cell} */ at) =>
      filled(at).every(
        (cell, _, all) => isFree(cell) && !all.some((other) => walls.has(String([cell, other]))),
      );
    const part = parts.find((cells) => cells.some(fits));
    if (!part) return [];
    const [columns, rows] = [part.map(grid.column), part.map((cell) => cell[1])];
    const [west, east] = [Math.min(...columns), Math.max(...columns)];
    const [north, south] = [Math.min(...rows), Math.max(...rows)];
    const inset = Math.floor((east - west) / 4);
    const file = isWest ? west + inset : east - inset;
    const at = least(
      part.filter(fits),
      (cell) => 3 * Math.abs(grid.column(cell) - file) + Math.abs(cell[1] - (north + south) / 2),
    );
    for (const cell of filled(at)) taken.add(String(cell));
    return [{ type: "place", actor: who.id, at }];
  });
}
