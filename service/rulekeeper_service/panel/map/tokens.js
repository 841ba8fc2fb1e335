/** Who stands where. The service says which cells each fills. */

import { app } from "../state/store.js";
import { hasCell } from "./geometry.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */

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
