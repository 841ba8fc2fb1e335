/** Click handlers for buttons that change the fight at once. */

import { startUndo } from "../dialogs/undo.js";
import { perform } from "../fight/play.js";
import { attempt } from "../problems.js";
import { app } from "../store.js";
import { once } from "../ui.js";

/** @param {() => Promise<unknown>} work */
export const onClickAttempt = (work) => once(() => app.busy || attempt(work));

/**
 * @param {string} name
 * @param {import("../types.js").Command} command
 */
export const onClickPerform = (name, command) => onClickAttempt(() => perform(name, command));

/** @param {import("../types.js").Entry} [entry] */
export const onClickUndo = (entry) => entry && onClickAttempt(() => startUndo(entry));
