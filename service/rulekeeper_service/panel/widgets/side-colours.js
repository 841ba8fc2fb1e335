/** The colour that marks a side, wherever it is shown. */

import { app } from "../state/store.js";
import { sides } from "../state/words.js";

const SIDE_COLOURS = 5;

/** @param {string | null} side */
export const sideClass = (side) =>
  side === null ? "" : `side-${sides(app.fight.state).indexOf(side) % SIDE_COLOURS}`;
