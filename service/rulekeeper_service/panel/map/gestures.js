/** Turns a mouse, a finger or the keyboard into gestures on cells. */

import { app } from "../state/store.js";
import { useLayoutEffect, useRef, useState } from "../widgets/ui.js";
import { hasCell } from "./geometry.js";
import { tokenOn } from "./tokens.js";

/** @import {Bounds, Cell} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */
/** @import {Grid} from "./geometry.js" */
/** @import {Gesture, Point, Tool} from "./types.js" */

/** A quick drag is filled in at this spacing, so that it skips no cell and no corner. */
const SPACING = 0.1;
/** A press that strays less than this is still a click. */
const SLIP = 0.3;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf({ currentTarget, clientX, clientY }) {
  const toScreen = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  return [x, y];
}

/**
 * @param {Grid} grid
 * @param {Bounds} view
 * @param {Combatant} [who] The keyboard's cursor starts on them, and goes back when they change.
 */
export function useGestures(grid, view, who) {
  /** @type {Cell} */
  const home = who?.at ?? grid.cellAt(view.columns[0], view.rows[0]);
  // Events can come faster than the page is drawn, and each builds on the one before.
  const now = useRef({
    gesture: /** @type {Gesture | null} */ (null),
    pointed: /** @type {Cell | null} */ (null),
    byKeys: false,
  }).current;
  const [, redraw] = useState({});
  /** @type {(gesture: Gesture | null, pointed: Cell | null) => void} */
  const set = (gesture, pointed) => {
    const isSame = gesture === now.gesture && String(pointed) === String(now.pointed);
    Object.assign(now, { gesture, pointed });
    if (!isSame) redraw({});
  };
  const subject = [who?.id, String(who?.at), app.fight.state.encounter?.round];
  useLayoutEffect(() => void (now.byKeys && now.pointed && set(null, home)), subject);
  const inView = (/** @type {Cell} */ cell) => (grid.contains(view, cell) ? cell : null);
  const cellUnder = (/** @type {Point} */ point) => inView(grid.cellUnder(point));

  /** @type {(gesture: Gesture, to: Point) => Gesture} */
  function extended(gesture, to) {
    const [points, cells] = [[...gesture.points], [...gesture.cells]];
    const [x, y] = points[points.length - 1];
    const length = Math.hypot(to[0] - x, to[1] - y);
    if (points.length === 1 && length < SLIP) return gesture;
    const steps = Math.ceil(length / SPACING);
    for (let step = 1; step <= steps; step++) {
      /** @type {Point} */
      const point = [x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps];
      const cell = cellUnder(point);
      if (cell) points.push(point);
      if (cell && !hasCell(cells, cell)) cells.push(cell);
    }
    return { ...gesture, points, cells, end: cellUnder(to) };
  }

  /** @param {Tool} tool */
  const handlersFor = (tool) => ({
    onPointerDown(/** @type {PointerEvent} */ event) {
      const point = pointOf(event);
      const cell = cellUnder(point);
      now.byKeys = false;
      // A second finger means a pinch, and no stroke.
      if (!cell || event.button || !event.isPrimary) return set(null, null);
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      const { door, token } = /** @type {SVGElement} */ (event.target).dataset;
      set({ cells: [cell], points: [point], end: cell, token: tokenOn(cell, token), door }, cell);
    },
    onPointerMove(/** @type {PointerEvent} */ event) {
      const point = pointOf(event);
      now.byKeys = false;
      set(now.gesture && extended(now.gesture, point), cellUnder(point));
    },
    onPointerUp() {
      const { gesture } = now;
      set(null, null);
      if (gesture) tool.finish(gesture);
    },
    onPointerCancel: () => set(null, null),
    onPointerLeave: () => now.gesture || set(null, null),
    // Whether a finger scrolls depends on what it has landed on, which `touch-action` cannot say.
    onTouchMove: (/** @type {TouchEvent} */ event) =>
      now.gesture && (tool.paints || now.gesture.token) && event.preventDefault(),
    onFocus(/** @type {FocusEvent} */ { currentTarget }) {
      now.byKeys = /** @type {Element} */ (currentTarget).matches(":focus-visible");
      if (now.byKeys) set(now.gesture, now.pointed ?? home);
    },
    onBlur: () => set(null, null),
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      const cell = (now.pointed && inView(now.pointed)) ?? home;
      const arrow = ARROWS[event.key];
      if (arrow) {
        set(null, inView(grid.cellAt(grid.column(cell) + arrow[0], cell[1] + arrow[1])) ?? cell);
      } else if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat)
          tool.finish({ cells: [cell], points: [], end: cell, token: tokenOn(cell) });
      } else if (event.key === "Escape") {
        if (!now.gesture) tool.cancel?.();
        set(null, cell);
      } else return;
      now.byKeys = true;
      event.preventDefault();
    },
  });
  return { ...now, handlersFor };
}
