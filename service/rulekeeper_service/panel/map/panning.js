/** Moves the part that is drawn of a map too large to draw whole. */

import { html, useState } from "../widgets/ui.js";
import { gridOf, LONGEST_SIDE, viewOf } from "./geometry.js";

/** @import {Cell, GameMap} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */

/** @type {[string, string, "columns" | "rows", 0 | 1][]} Each with the end that it goes towards. */
const WAYS = [
  ["west", "←", "columns", 0],
  ["north", "↑", "rows", 0],
  ["south", "↓", "rows", 1],
  ["east", "→", "columns", 1],
];

/**
 * The view goes back to whoever is acting when they move, or another takes their place.
 * @param {GameMap} map
 * @param {Cell[]} occupied
 * @param {Combatant} [who]
 */
export function usePanning(map, occupied, who) {
  const subject = who?.at && `${who.id} ${who.at}`;
  const [held, hold] = useState({ subject, focus: /** @type {Cell | null} */ (null) });
  const view = viewOf(map, occupied, (held.subject === subject && held.focus) || who?.at);
  const buttons = WAYS.map(([name, arrow, axis, end]) => {
    if (!map.bounds || String(map.bounds[axis]) === String(view[axis])) return null;
    const middle = (/** @type {typeof axis} */ one) => view[one][0] + LONGEST_SIDE / 2;
    const to = { columns: middle("columns"), rows: middle("rows"), [axis]: view[axis][end] };
    return html`<button
      aria-label="Show more to the ${name}"
      disabled=${map.bounds[axis][end] === view[axis][end]}
      onClick=${() => hold({ subject, focus: gridOf(map).cellAt(to.columns, to.rows) })}
    >
      ${arrow}
    </button>`;
  });
  return { view, buttons };
}
