/** Click handlers for buttons that change the fight at once. */

import { perform } from "../fight/play.js";
import { app } from "../state/store.js";
import { attempt } from "../transport/problems.js";
import { once } from "./ui.js";

/** @param {() => Promise<unknown>} work */
export const onClickAttempt = (work) => once(() => app.busy || attempt(work));

/**
 * @param {string} name
 * @param {import("../state/types.js").Command} command
 */
export const onClickPerform = (name, command) => onClickAttempt(() => perform(name, command));
