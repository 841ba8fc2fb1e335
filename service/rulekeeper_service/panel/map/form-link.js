/** Joins the action's form to the map, which shows what it would do and fills in its cells. */

import { withKey } from "../common/forms/fields.js";
import { counted } from "../common/words.js";
import { applicableSchema } from "../forms/applicable.js";
import { hasArea, listingOf } from "../forms/magic-and-feats.js";
import { app } from "../state/store.js";
import { find, nameIn } from "../state/words.js";
import { html, useLayoutEffect } from "../widgets/ui.js";
import { cellName } from "./geometry.js";
import { shared } from "./shared.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Command, Fields} from "../state/types.js" */
/** @import {OpenForm} from "./types.js" */

const openForm = shared(/** @type {OpenForm | null} */ (null));

export const useOpenForm = openForm.use;

/** @param {Command} command */
const isOnMap = ({ actor }) => Boolean(app.fight.state.map && find(app.fight.state, actor)?.at);

/** @param {Command} command */
export const takesRoute = (command) =>
  isOnMap(command) &&
  "path" in applicableSchema(command, find(app.fight.state, command.actor)).properties;

/** @param {Command} command */
export const takesArea = (command) =>
  command.type === "cast" && !hasArea(command) && isOnMap(command);

/** @param {Command} command Whether it has a cone, a line or a burst to point somewhere. */
export const takesAim = (command) =>
  Boolean(/** @type {Fields} */ (listingOf(command))?.aimed) && isOnMap(command);

/** @type {(one: Command, other: Command) => boolean} Whatever they are aimed at. */
export const isSameAction = (one, other) =>
  ["type", "actor", "spell", "action"].every((key) => one[key] === other[key]);

/** @param {Command} command Whether it changes what a click on the map does. */
export const takesOverTheMap = (command) =>
  [takesRoute, takesArea, takesAim].some((takes) => takes(command));

/**
 * The fields that the map fills in, and a form therefore leaves out.
 * @param {Command} command
 */
export function filledByMap(command) {
  if (takesRoute(command)) return ["to", "path", "toward", "away_from", "hexes", "difficult_hexes"];
  if (hasArea(command) && isOnMap(command)) return command.toward ? ["area", "target"] : ["area"];
  if (!takesArea(command)) return [];
  return command.area ? ["area", "target"] : ["area"];
}

/**
 * An area takes the place of the target, whom the spell would otherwise strike as well.
 * @param {Command} command
 * @returns {Command}
 */
export const withAreaAsTarget = (command) =>
  Array.isArray(command.area) || (command.toward && takesAim(command))
    ? { ...command, target: undefined }
    : command;

/** @param {OpenForm} form The part of the action's form that tells what the map has filled in. */
export function MapFields(form) {
  useLayoutEffect(() => openForm.set(form));
  useLayoutEffect(() => () => openForm.set(null), []);
  const { command, change } = form;
  if (takesRoute(command)) {
    const text = command.to
      ? `To ${cellName(app.fight.state.map, command.to)}. Pick another cell`
      : "Pick where it ends";
    return html`<p class="note">${text} on the map.</p>`;
  }
  if (takesAim(command)) {
    const { toward } = command;
    const { state } = app.fight;
    if (!toward) return html`<p class="note">To aim it elsewhere, pick a cell on the map.</p>`;
    return html`<p class="note">
      Aimed at ${Array.isArray(toward) ? cellName(state.map, /** @type {Cell} */ (toward)) : nameIn(state, toward)}.${" "}
      <button type="button" onClick=${() => change(withKey(command, "toward", undefined))}>Aim at the target</button>
    </p>`;
  }
  if (!takesArea(command)) return null;
  if (!Array.isArray(command.area)) {
    return html`<p class="note">To cast it on an area, pick cells on the map.</p>`;
  }
  if (/** @type {Fields} */ (listingOf(command))?.radius) {
    const centre = cellName(app.fight.state.map, command.area[0]);
    return html`<p class="note">Around ${centre}. Pick another centre on the map.</p>`;
  }
  return html`<p class="note">
    Area: ${counted(command.area.length, "cell")}. Pick cells on the map to add or drop them.${" "}
    <button type="button" onClick=${() => change(withKey(command, "area", undefined))}>Clear the area</button>
  </p>`;
}
