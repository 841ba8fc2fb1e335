/** The service's facts about a move or an attack, in words for the map. */

import { counted } from "../common/words.js";
import { actor } from "../state/selection.js";
import { app } from "../state/store.js";
import { nameIn } from "../state/words.js";

/** @import {Area, Destination, Route} from "../state/map-types.js" */
/** @import {Event} from "../state/types.js" */

/** @type {Record<string, string | undefined>} */
const REACTIONS = { flankers: "Flank", taunters: "Taunt", threatened_by: "Provoked" };

/** In the 3d6 game a move provokes nobody, and a destination's `ap` counts actions. */
const costsAp = () => "ap" in (actor() ?? {});

/** @param {Destination} destination Whether its cell is amber. */
export const isCostly = ({ ap, provokes }) => (costsAp() ? provokes.length : ap) > 0;

/** @param {string[]} ids */
const namesOf = (ids) => ids.map((id) => nameIn(app.fight.state, id)).join(", ") || "nobody";

/** @param {Area} area */
export const areaText = ({ cells, targets }) =>
  `covers ${counted(cells.length, "cell")}${targets.length ? `, and catches ${namesOf(targets)}` : ""}.`;

export const legend = () =>
  `Blue cells are in reach. Amber ones ${costsAp() ? "provoke" : "take an action"}.`;

/**
 * A word for each token that is caught or is placed to react, and for a target in cover.
 * @param {Event[]} supplied The `from_map` events.
 * @param {string} [target]
 * @param {Destination | Route | null} [destination]
 * @param {Area | null} [area]
 */
export function tokenNotes(supplied, target, destination, area) {
  if (area) return new Map(area.targets.map((id) => [id, "Caught"]));
  const notes = new Map(destination?.provokes.map((id) => [id, "Provoked"]));
  for (const { field, value } of supplied.map(({ facts }) => facts)) {
    const word = REACTIONS[field];
    if (word) for (const id of value) notes.set(id, word);
    if (field === "cover" && target) notes.set(target, "Cover");
  }
  return notes;
}

/**
 * @param {string} title
 * @param {Event[]} supplied
 * @param {Destination | Route | null} [destination]
 */
export function readout(title, supplied, destination) {
  if (!destination) return [`${title}:`, ...supplied.map(({ text }) => text)].join(" ");
  const { cost, ap, provokes } = destination;
  const others = supplied.filter(({ facts }) => facts.field !== "threatened_by");
  const actions = ap ? counted(ap, "action") : "free";
  const price = costsAp() ? `${ap} AP. Provokes ${namesOf(provokes)}` : actions;
  return [`${title}: ${cost} Movement, ${price}.`, ...others.map(({ text }) => text)].join(" ");
}
