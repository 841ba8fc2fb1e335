/** While a spell is the chosen action, picking cells lays out its area. */

import { withKey } from "../common/forms/fields.js";
import { app } from "../state/store.js";
import { toggled } from "./geometry.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Command, Fields} from "../state/types.js" */
/** @import {OpenForm, Table, Tool} from "./types.js" */

/**
 * A radius is laid by its centre, and any other area cell by cell.
 * @param {Command} command
 * @param {Cell[]} stroke
 */
function areaWith({ spell, area }, stroke) {
  /** @type {Fields[]} */
  const spells = /** @type {Fields} */ (app.catalogue).spells;
  if (spells.find(({ name }) => name === spell)?.radius) return stroke.slice(-1);
  const next = toggled(Array.isArray(area) ? area : [], stroke);
  return next.length ? next : undefined;
}

/**
 * Tokens can still be targeted until there is an area, and the caster's can always be dragged.
 * @template {Tool} T
 * @param {T} play
 * @param {OpenForm} form
 * @param {Table} table
 * @returns {T}
 */
export function layingArea(play, { command, change }, { gesture }) {
  /** @param {NonNullable<Table["gesture"]>} stroke */
  const isForArea = ({ token, cells }) =>
    !token || (cells.length > 1 ? token.id !== command.actor : Boolean(command.area));
  const held = Array.isArray(command.area) ? command.area : [];
  const cells = gesture && isForArea(gesture) ? areaWith(command, gesture.cells) : held;
  return {
    ...play,
    paints: true,
    marks: { ...play.marks, cells },
    finish: (done) =>
      isForArea(done)
        ? change(withKey(command, "area", areaWith(command, done.cells)))
        : play.finish(done),
  };
}
