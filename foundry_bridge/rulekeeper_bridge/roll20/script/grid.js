// Between a Roll20 page's pixels and the service's cells. Nothing here measures.

/**
 * @typedef {[number, number]} Pair
 *
 * @typedef {object} Grid
 * @property {string} type Roll20's: `square`, `hex` (rows) or `hexr` (columns).
 * @property {Pair} step Pixels from one column to the next, and from one row to the next.
 * @property {Pair} origin The centre of the first cell.
 */

const SQUARE = [70, 70, 35, 35];
/** @type {Record<string, Record<string, number[]>>} A `step` and an `origin`, at the usual size. */
const LAYOUTS = {
  legacy: { square: SQUARE, hex: [75.1986, 66.9658, 37.5, 44], hexr: [69.5851, 79.6888, 47, 40.5] },
  jumpgate: { square: SQUARE, hex: [70, 60.6218, 35, 40.4145], hexr: [60.6218, 70, 40.4145, 35] },
};
/** In grid steps. If a token is further off centre, the page's hexes may not match LAYOUTS. */
const MOST_OFF_CENTRE = 0.15;
/** A share of a token's width, measured from its centre. */
const INSIDE = 0.46;
const LEAST_WIDE = 1.5;
/** A wide token's centre may be on a corner. Its cell is then the one up and to the left. */
const NUDGE = 0.1;
/** In cells from its own, which is more than the service accepts. */
const WIDEST = 6;

/**
 * The grid of the page that the GM is viewing, or why it has none that can be used.
 * @returns {Grid | string}
 */
export function pageGrid() {
  const page = unsafeWindow.Campaign?.activePage?.();
  const number = (/** @type {string} */ key) => Number(page?.get?.(key)) || 0;
  const scale = number("snapping_increment");
  if (!page?.get?.("showgrid") || scale <= 0) return "This page has no grid.";
  const isJumpgate = unsafeWindow.Campaign?.get?.("release") === "jumpgate";
  const type = String(page.get("grid_type") || "square");
  const layout = LAYOUTS[isJumpgate ? "jumpgate" : "legacy"][type];
  if (!layout) return `This page's grid is ${type}, and only squares and hexes are measured.`;
  const [across, down, x, y] = layout.map((pixels) => pixels * scale);
  const [right, up] = isJumpgate ? [number("grid_offset_x"), number("grid_offset_y")] : [0, 0];
  return { type, step: [across, down], origin: [x + right, y - up] };
}

/**
 * @param {Grid} grid
 * @param {number[]} cell
 * @returns {Pair}
 */
export function centreOf({ type, step, origin }, [q, r]) {
  const [column, row] = [type === "hex" ? q + r / 2 : q, type === "hexr" ? r + q / 2 : r];
  return [origin[0] + column * step[0], origin[1] + row * step[1]];
}

/**
 * @param {number} q
 * @param {number} r
 * @returns {Pair}
 */
function nearestHex(q, r) {
  const cube = [q, r, -q - r];
  const whole = cube.map(Math.round);
  const errors = cube.map((part, axis) => Math.abs(part - whole[axis]));
  whole[errors.indexOf(Math.max(...errors))] -= whole[0] + whole[1] + whole[2];
  return [whole[0], whole[1]];
}

/**
 * @param {Grid} grid
 * @param {import("./tokens.js").Box} box
 */
const isWide = ({ step }, { width, height }) =>
  Math.max(width, height) >= LEAST_WIDE * Math.max(...step);

/**
 * A token's cell; null if it is far from the centre of every hex.
 * @param {Grid} grid
 * @param {import("./tokens.js").Box} box
 * @returns {Pair | null}
 */
export function cellOf(grid, box) {
  const { type, step, origin } = grid;
  const nudge = isWide(grid, box) ? NUDGE : 0;
  const [column, row] = [(box.left - origin[0]) / step[0], (box.top - origin[1]) / step[1]];
  if (type === "square") return [Math.round(column - nudge), Math.round(row - nudge)];
  const [q, r] = type === "hex" ? [column - row / 2, row] : [column, row - column / 2];
  const cell = nearestHex(q - 2 * nudge, r - nudge);
  const [x, y] = centreOf(grid, cell);
  const offCentre = Math.hypot((box.left - x) / step[0], (box.top - y) / step[1]);
  return nudge || offCentre <= MOST_OFF_CENTRE ? cell : null;
}

/**
 * The cells whose centres a wide token covers, as offsets from its own; undefined if it is not wide.
 * @param {Grid} grid
 * @param {import("./tokens.js").Box} box
 * @param {Pair} cell
 */
export function footprintOf(grid, box, [q, r]) {
  if (!isWide(grid, box)) return undefined;
  const offsets = Array.from({ length: 2 * WIDEST + 1 }, (_, place) => place - WIDEST);
  // On hexes a token is taken to be round. A centre on its very edge is outside it.
  const spread = grid.type === "square" ? Math.max : Math.hypot;
  return offsets
    .flatMap((down) => offsets.map((across) => [across, down]))
    .filter(([across, down]) => {
      const [x, y] = centreOf(grid, [q + across, r + down]);
      const [dx, dy] = [Math.abs(x - box.left) / box.width, Math.abs(y - box.top) / box.height];
      return (!across && !down) || spread(dx, dy) < INSIDE;
    });
}
