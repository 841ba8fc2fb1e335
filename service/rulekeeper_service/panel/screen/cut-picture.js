/** Cuts the explored cells out of the map's picture, so that the screen never holds the rest. */

import { boundsAround } from "../map/geometry.js";

/** @import {Grid} from "../map/geometry.js" */
/** @import {Cell, PlacedPicture} from "../state/map-types.js" */

const MOST_PIXELS_A_CELL = 100;
const LONGEST_SIDE_IN_PIXELS = 2400;

/**
 * @param {PlacedPicture} whole
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @returns {Promise<PlacedPicture>}
 */
export async function cutPicture(whole, grid, cells) {
  const [x, y, width, height] = grid.frame(boundsAround(grid, cells));
  const scale = Math.min(MOST_PIXELS_A_CELL, LONGEST_SIDE_IN_PIXELS / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const bitmap = await createImageBitmap(whole.blob);
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(-x, -y);
  context.clip(new Path2D(grid.outline(cells)));
  context.drawImage(bitmap, whole.x, whole.y, whole.width, whole.height);
  bitmap.close();
  return { blob: await canvas.convertToBlob({ type: "image/webp" }), x, y, width, height };
}
