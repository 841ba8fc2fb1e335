/** The map as far as the party has seen it. What is out of sight now is dimmed. */

import { boundsAround, gridOf, viewOf } from "../map/geometry.js";
import { EdgeNames, Ground } from "../map/ground.js";
import { Token } from "../map/token.js";
import { html } from "../widgets/ui.js";

/** @import {GameMap} from "../state/map-types.js" */
/** @import {SeenCombatant, Table} from "./types.js" */

/** @param {SeenCombatant} who The share that is left of its first pool, if that is known. */
function shareLeft({ points, maxima }) {
  const [pool, most] = Object.entries(maxima ?? {})[0] ?? [];
  return points && pool ? Math.max(0, points[pool] / most) : 1;
}

/** @param {Table} table */
export function ScreenMap({ view: { combatants, turn, corner, ...fog }, colours, picture }) {
  const map = /** @type {GameMap} */ (fog.map);
  const [grid, explored, seen] = [gridOf(map), fog.explored ?? [], new Set(fog.seen?.map(String))];
  const placed = combatants
    .filter(({ cells }) => cells.length)
    .sort((one, other) => one.elevation - other.elevation || Number(other.down) - Number(one.down));
  const focus = placed.find(({ id }) => id === turn)?.cells[0];
  // Open ground is seen much farther than is worth drawing.
  const bounds = corner ? boundsAround(grid, explored) : undefined;
  const view = viewOf({ ...map, bounds }, placed.flatMap(({ cells }) => cells), focus);
  const remembered = explored.filter((cell) => !seen.has(String(cell)) && grid.contains(view, cell));
  const edge = corner && { columns: [corner[0]], rows: [corner[1]] };
  const token = (/** @type {SeenCombatant} */ who) =>
    html`<${Token}
      key=${who.id}
      ...${who}
      grid=${grid}
      colour=${colours[combatants.indexOf(who)]}
      left=${shareLeft(who)}
      flags=${{ acting: who.id === turn, down: who.down }}
    />`;
  return html`<svg class="battle-map" role="img" aria-label="Map" viewBox=${grid.frame(view).join(" ")}>
    <${Ground} map=${map} grid=${grid} view=${view} picture=${picture} seen=${explored} />
    <path class="remembered" d=${grid.outline(remembered)} />
    ${edge && html`<${EdgeNames} edge=${edge} grid=${grid} view=${view} />`}
    <g>${placed.map(token)}</g>
  </svg>`;
}
