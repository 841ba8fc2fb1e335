/** The map, with its tools above it and what the tool in hand has to say beneath. */

import { label } from "../common/words.js";
import { openPicture } from "../fight/pictures.js";
import { actor } from "../state/selection.js";
import { app, openDialog } from "../state/store.js";
import { nameIn, nameOf } from "../state/words.js";
import { Failure } from "../widgets/dialog.js";
import { html, useLayoutEffect, useMemo, useRef, useReply, useState } from "../widgets/ui.js";
import { useAdviceTool } from "./advice-link.js";
import { doorsBy } from "./doors.js";
import { cellName, gridOf, hasCell } from "./geometry.js";
import { useGestures } from "./gestures.js";
import { Floor, Sides, TERRAIN } from "./ground.js";
import { Pieces, Tints } from "./layers.js";
import { MapDialog } from "./map-dialog.js";
import { eraseTool, useTerrainTool, useWallTool, useZoneTool, zoneText } from "./paint-tools.js";
import { usePanning } from "./panning.js";
import { Unplaced, usePlaceTool } from "./place-tool.js";
import { usePlayTool } from "./play-tool.js";
import { useQueue } from "./queue.js";
import { legend } from "./readout.js";
import { useAuras } from "./rehearsal.js";
import { doorText, PLAIN_SIDES, SIDES, sidesOf } from "./sides.js";
import { cellsOf, tokens, tokensOn } from "./tokens.js";
import { useWholeMap } from "./whole-map.js";

/** @import {Aura, Cell, GameMap} from "../state/map-types.js" */
/** @import {Tool} from "./types.js" */

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
const FINGER_PIXELS = 22;
const NO_PICTURE = "This map's picture is not in this browser. Import its file again to see it.";

/**
 * @param {GameMap} map
 * @param {Cell} cell
 * @param {Aura[]} auras
 */
function cellDescription(map, cell, auras) {
  const around = auras.filter(({ cells }) => hasCell(cells, cell));
  const level = map.heights?.find(({ cells }) => hasCell(cells, cell))?.level;
  const sides = PLAIN_SIDES.filter((kind) => sidesOf(map, kind).some((one) => hasCell(one, cell)));
  return [
    cellName(map, cell),
    ...tokensOn(cell).map((who) => nameOf(who) + (who.elevation ? ` ↑${who.elevation}` : "")),
    ...Object.keys(TERRAIN).map((kind) => hasCell(map.terrain?.[kind], cell) && TERRAIN[kind]),
    ...(map.zones ?? []).map((zone) => hasCell(zone.cells, cell) && zoneText(zone)),
    ...around.map((one) => `${nameIn(app.fight.state, one.bearer)}’s aura: ${label(one.condition)}`),
    level && `Level ${level}`,
    ...sides.map((kind) => `By a ${SIDES[kind].toLowerCase()}`),
    ...doorsBy(map, cell).map((door) => `By ${doorText(door)}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Scrolls the map alone: on a phone, the page must stay where the GM is working.
 * @param {HTMLElement | null} frame
 * @param {string} selector
 */
function reveal(frame, selector) {
  const shape = frame?.querySelector(selector)?.getBoundingClientRect();
  if (!frame || !shape) return;
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  if (shape.left >= left && shape.right <= right && shape.top >= top && shape.bottom <= bottom)
    return;
  frame.scrollBy(
    (shape.left + shape.right - left - right) / 2,
    (shape.top + shape.bottom - top - bottom) / 2,
  );
}

/**
 * The whole map, unless that would leave its cells too small for a finger.
 * @param {HTMLElement | null} frame
 * @param {number} columns
 */
function firstZoom(frame, columns) {
  if (!frame || !matchMedia("(pointer: coarse)").matches) return 0;
  return ZOOMS.slice(0, -1).filter((zoom) => (zoom * frame.clientWidth) / columns < FINGER_PIXELS).length;
}

/** @param {string} [name] One that is missing is sought again after each change to the fight. */
function usePicture(name) {
  const ask = async () => ({ name, picture: await openPicture() });
  const { value, stale } = useReply(name ? ask : null, [name, app.fight]);
  const picture = name && value?.name === name ? value.picture : undefined;
  return { picture, isMissing: picture === null, isComing: Boolean(name) && !picture && stale };
}

/** @param {{stored: GameMap}} props */
export function BattleMap({ stored }) {
  const { map, error, busy } = useWholeMap(stored);
  const { picture, isMissing, isComing } = usePicture(stored.picture);
  const who = actor();
  const grid = gridOf(map);
  const { view, buttons: panning } = usePanning(map, tokens().flatMap(cellsOf), who);
  const { gesture, pointed, handlersFor } = useGestures(grid, view, who);
  const { later, waiting } = useQueue(map, busy);
  const { auras, busy: isMeasuring } = useAuras();
  // A new turn puts the brush down, so that a drag meant as a move paints nothing.
  const turn = app.fight.state.encounter?.turn;
  const [inHand, setInHand] = useState({ name: "play", turn });
  if (inHand.turn !== turn) setInHand({ name: "play", turn });
  const table = { map, grid, gesture, pointed, later, waiting };
  const advice = useAdviceTool(table);
  const play = usePlayTool(table, inHand.name === "play");
  /** @type {Record<string, Tool>} */
  const tools = {
    play,
    place: usePlaceTool(table),
    wall: useWallTool(table),
    terrain: useTerrainTool(table),
    zone: useZoneTool(table),
    erase: eraseTool(table),
  };
  const tool = advice ?? tools[inHand.name];
  const marks = {
    ...tool.marks,
    cells: [...(tool.marks?.cells ?? []), ...waiting.flatMap((job) => job.cells ?? [])],
    walls: [...(tool.marks?.walls ?? []), ...waiting.flatMap((job) => job.walls ?? [])],
  };
  const take = (/** @type {string} */ name) => {
    tool.cancel?.();
    setInHand({ name, turn });
  };

  const toolButton = (/** @type {string} */ name) =>
    html`<button aria-pressed=${name === inHand.name} onClick=${() => take(name)}>
      ${label(name)}
    </button>`;

  const [zoom, setZoom] = useState(0);
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const columns = view.columns[1] - view.columns[0] + 1;
  useLayoutEffect(() => setZoom(firstZoom(frame.current, columns)), [map.bounds && columns]);
  useLayoutEffect(() => reveal(frame.current, ".acting"), [zoom, who?.id, String(who?.at)]);
  useLayoutEffect(() => reveal(frame.current, ".ghost"), [String(advice?.marks?.ghost?.at)]);
  useLayoutEffect(() => reveal(frame.current, ":focus-visible .pointed"), [String(pointed)]);
  const focusMap = () => frame.current?.querySelector("svg")?.focus();
  const box = grid.frame(view);
  const [floor, sides] = useMemo(
    () => [Floor, Sides].map((part) => html`<${part} ...${{ map, grid, view, picture }} />`),
    [map, String(box), picture?.blob],
  );
  const isWaiting = waiting.length > 0 && !app.question;
  const isBusy = busy || play.busy || advice?.busy || isComing || isMeasuring || isWaiting;
  const scale = { "--shape": String(box[2] / box[3]), "--zoom": String(ZOOMS[zoom]) };
  return html`<section class="battle-map" aria-label="Map" aria-busy=${isBusy}>
    <header>
      <div class="switch" role="group" aria-label="Map tool">
        ${Object.keys(tools).map(toolButton)}
      </div>
      <div class="buttons">
        ${panning}
        <button aria-label="Zoom out" disabled=${!zoom} onClick=${() => setZoom(zoom - 1)}>−</button>
        <button aria-label="Zoom in" disabled=${!ZOOMS[zoom + 1]} onClick=${() => setZoom(zoom + 1)}>
          +
        </button>
        <button aria-keyshortcuts="M" hidden onClick=${focusMap}></button>
        <button onClick=${() => openDialog(html`<${MapDialog} />`)}>Map…</button>
      </div>
    </header>
    <${Failure} error=${error} />
    ${isMissing && html`<p class="note">${NO_PICTURE}</p>`}
    <${Unplaced} map=${map} />
    <div class="map-frame ${zoom ? "zoomed" : ""}" ref=${frame} style=${scale}>
      <svg
        class=${tool.paints ? "painting" : ""}
        viewBox=${box.join(" ")}
        role="application"
        tabindex="0"
        aria-label="Battle map. Arrow keys move the cursor, and Enter picks its cell."
        ...${handlersFor(tool)}
      >
        ${floor}
        <${Tints} grid=${grid} marks=${marks} auras=${auras} />
        ${sides}
        <${Pieces} grid=${grid} marks=${marks} actor=${who} pointed=${pointed} />
      </svg>
    </div>
    <small class="pointed-cell" aria-live="polite">
      ${pointed ? cellDescription(map, pointed, auras) : Boolean(tool.marks?.reachable?.length) && legend()}
    </small>
    <div class="buttons map-panel" key=${inHand.name}>${tool.panel}</div>
  </section>`;
}
