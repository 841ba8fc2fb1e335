/** While the chosen action has an area, picking cells lays it out or aims it. */

import { listingOf } from "../forms/magic-and-feats.js";
import { takesAim, withAreaAsTarget } from "./form-link.js";
import { hasCell, toggled } from "./geometry.js";
import { tokenOn } from "./tokens.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Command, Fields} from "../state/types.js" */
/** @import {Gesture, OpenForm, Table} from "./types.js" */

/** @type {(command: Command) => Fields} */
const listed = (command) => listingOf(command) ?? {};

/** @param {Command} command Whether one cell lays it, so that a finger may still scroll. */
export const isOnePick = (command) => takesAim(command) || Boolean(listed(command).radius);

/**
 * A radius is laid by its centre, and any other area cell by cell. The area that the service
 * suggested gives way to a stroke that is not on it or beside it.
 * @param {OpenForm} form
 * @param {Table} table
 * @param {Gesture} stroke
 * @returns {Command}
 */
export function laidBy({ command, option }, { grid }, { cells, end, token }) {
  const last = end ?? cells[cells.length - 1];
  if (takesAim(command)) {
    const aimedAt = cells.length > 1 ? tokenOn(last) : token;
    return { ...command, toward: aimedAt?.id ?? last };
  }
  /** @type {Cell[]} */
  const held = Array.isArray(command.area) ? command.area : [];
  const touches = (/** @type {Cell} */ cell) =>
    !hasCell(cells, cell) && grid.neighbours(cell).some((one) => hasCell(cells, one));
  const kept = held === option.command.area ? held.filter(touches) : held;
  const area = listed(command).radius ? [last] : toggled(kept, cells);
  return { ...command, area: area.length ? area : undefined };
}

/**
 * The actor's token can always be dragged. A spell that needs no area targets the token that is
 * picked, until it has one.
 * @param {Command} command
 * @param {Gesture} stroke
 */
export function isForArea(command, { token, cells }) {
  if (!token) return true;
  if (token.id === command.actor && (cells.length > 1 || takesAim(command))) return false;
  const { radius, per_hex, aimed } = listed(command);
  return Boolean(cells.length > 1 || command.area || radius || aimed || Number.isInteger(per_hex));
}

/**
 * The command as the gesture under way would leave it. A cone or a radius that has not been laid
 * yet follows the pointer.
 * @param {OpenForm} form
 * @param {Table} table
 */
export function beingLaid(form, table) {
  const { command, option } = form;
  const { gesture, pointed } = table;
  const isLaid = command.toward || (command.area && command.area !== option.command.area);
  const follows = pointed && !isLaid && isOnePick(command);
  const stroke =
    gesture ?? (follows && { cells: [pointed], points: [], end: pointed, token: tokenOn(pointed) });
  if (!stroke || !isForArea(command, stroke)) return command;
  return withAreaAsTarget(laidBy(form, table, stroke));
}
