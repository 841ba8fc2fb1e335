/** Joins the action's form to the map, which shows what it would do and fills in its cells. */

import { withKey } from "../common/forms/fields.js";
import { counted } from "../common/words.js";
import { applicableSchema } from "../forms/applicable.js";
import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { html, useLayoutEffect, useState } from "../widgets/ui.js";
import { cellName } from "./geometry.js";

/** @import {Command} from "../state/types.js" */
/** @import {OpenForm} from "./types.js" */

/** @type {OpenForm | null} */
let openForm = null;
let onForm = () => {};

/** @param {OpenForm | null} form */
function publish(form) {
  openForm = form;
  onForm();
}

export function useOpenForm() {
  const [, redraw] = useState({});
  onForm = () => redraw({});
  return openForm;
}

/** @param {Command} command */
const isOnMap = ({ actor }) => Boolean(app.fight.state.map && find(app.fight.state, actor)?.at);

/** @param {Command} command */
export const takesRoute = (command) =>
  isOnMap(command) &&
  "path" in applicableSchema(command, find(app.fight.state, command.actor)).properties;

/** @param {Command} command */
export const takesArea = (command) => command.type === "cast" && isOnMap(command);

/**
 * The fields that the map fills in, and a form therefore leaves out.
 * @param {Command} command
 */
export function filledByMap(command) {
  if (takesRoute(command)) return ["to", "path", "toward", "away_from", "hexes", "difficult_hexes"];
  if (!takesArea(command)) return [];
  return command.area ? ["area", "target"] : ["area"];
}

/**
 * An area takes the place of the target, whom the spell would otherwise strike as well.
 * @param {Command} command
 * @returns {Command}
 */
export const withAreaAsTarget = (command) =>
  Array.isArray(command.area) ? { ...command, target: undefined } : command;

/** @param {OpenForm} form The part of the action's form that tells what the map has filled in. */
export function MapFields(form) {
  useLayoutEffect(() => publish(form));
  useLayoutEffect(() => () => publish(null), []);
  const { command, change } = form;
  if (takesRoute(command)) {
    const text = command.to
      ? `To ${cellName(app.fight.state.map, command.to)}. Pick another cell`
      : "Pick where it ends";
    return html`<p class="note">${text} on the map.</p>`;
  }
  if (!takesArea(command)) return null;
  if (!Array.isArray(command.area)) {
    return html`<p class="note">To cast it on an area, pick empty cells on the map.</p>`;
  }
  return html`<p class="note">
    Area: ${counted(command.area.length, "cell")}. Pick cells on the map to add or drop them.${" "}
    <button type="button" onClick=${() => change(withKey(command, "area", undefined))}>Clear the area</button>
  </p>`;
}
