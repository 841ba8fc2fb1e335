/** The fight's tokens, and what the tool in hand marks on the map. */

import { app } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { sideClass } from "../widgets/side-colours.js";
import { classes, html } from "../widgets/ui.js";
import { lineThrough, middleOf } from "./geometry.js";
import { caption, wallLines } from "./ground.js";
import { isCostly } from "./readout.js";
import { Token } from "./token.js";
import { cellsOf, elevationOf, shifted, tokens, tokensOn } from "./tokens.js";

/** @import {Aura, Cell} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */
/** @import {Grid} from "./geometry.js" */
/** @import {Marks} from "./types.js" */

/** @param {{who: Combatant, grid: Grid, cells: Cell[], flags: Record<string, unknown>}} props */
function Piece({ who, grid, cells, flags }) {
  const elevation = elevationOf(who);
  const isOver = (/** @type {Combatant} */ other) => elevation > elevationOf(other);
  const above = elevation > 0 && cells.some((cell) => tokensOn(cell).some(isOver));
  const derived = app.derived[who.id];
  const [pool] = app.catalogue.pools;
  const left = Math.max(0, Math.min(1, who[pool] / derived[`max_${pool}`])) || 0;
  const looks = { id: who.id, name: nameOf(who), colour: sideClass(who.side), left, elevation };
  return html`<${Token} ...${looks} grid=${grid} cells=${cells} flags=${{ ...flags, above, down: derived.down }} />`;
}

/** @param {{grid: Grid, cells: Cell[], kind: string}} props */
function Region({ grid, cells, kind }) {
  const edge = wallLines(grid, grid.border(cells));
  return html`<g class=${kind}>
    <path class="inside" d=${grid.outline(cells)} />
    <path class="casing" d=${edge} /><path class="edge" d=${edge} />
  </g>`;
}

/** @param {{grid: Grid, marks: Marks, auras: Aura[]}} props What lies on cells, under the walls. */
export function Tints({ grid, marks: { reachable = [], area, cells = [] }, auras }) {
  const ends = (/** @type {boolean} */ costly) =>
    grid.outline(reachable.filter((one) => isCostly(one) === costly).map(({ at }) => at));
  const aura = (/** @type {Aura} */ { bearer, cells }) => {
    const who = find(app.fight.state, bearer);
    return who?.at && html`<${Region} grid=${grid} cells=${cells} kind="aura ${sideClass(who.side)}" />`;
  };
  return html`<path class="reachable" d=${ends(false)} />
    <path class="reachable costly" d=${ends(true)} />
    ${auras.map(aura)}
    ${area && html`<${Region} grid=${grid} cells=${area.cells} kind="area" />`}
    <path class="picked" d=${grid.outline(cells)} />`;
}

/** @param {{grid: Grid, marks: Marks, actor?: Combatant, pointed: Cell | null}} props */
export function Pieces({ grid, marks, actor, pointed }) {
  const { path, ghost, aim, area, walls, notes, inReach, target, places = [] } = marks;
  const middle = (/** @type {Combatant} */ who) => middleOf(cellsOf(who).map(grid.centre));
  const token = (/** @type {Combatant} */ who) => {
    const flags = {
      acting: who === actor,
      targeted: who.id === target || area?.targets.includes(who.id),
      "in-reach": inReach?.includes(who.id),
    };
    return html`<${Piece} key=${who.id} who=${who} grid=${grid} cells=${cellsOf(who)} flags=${flags} />`;
  };
  const note = (/** @type {Combatant} */ who) =>
    notes?.has(who.id) && caption(middle(who), 0.42, "token-note", notes.get(who.id));
  const sightLine = aim && lineThrough([aim.end ? grid.centre(aim.end) : middle(aim.from), middle(aim.to)]);
  const ghostFlags = { ghost: true, refused: ghost?.refused };
  const ghostCells =
    ghost &&
    (ghost.who.at
      ? cellsOf(ghost.who).map((cell) => shifted(cell, ghost.who.at, ghost.at))
      : [ghost.at]);
  return html`<path class="walls drawing" d=${wallLines(grid, walls)} />
    ${path && html`<path class="route" d=${lineThrough(path.map(grid.centre))} />`}
    ${aim && html`<path class="aim-line ${classes({ refused: aim.refused, after: aim.end })}" d=${sightLine} />`}
    ${places.map(([name, cell]) => caption(grid.centre(cell), 0, "place-name", name))}
    <g>${tokens().map(token)}</g>
    ${ghost && html`<${Piece} who=${ghost.who} grid=${grid} cells=${ghostCells} flags=${ghostFlags} />`}
    <g>${tokens().map(note)}</g>
    ${pointed && html`<path class="pointed" d=${grid.outline([pointed])} />`}`;
}
