// Foundry's notifications, for results and failures.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";

/** @param {unknown} error */
function asUserError(error) {
  if (error instanceof UserError) return error;
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return new UserError("module_error", localize("failure.module", { cause }), {
    forPlayers: localize("failure.moduleForPlayers"),
  });
}

/**
 * @param {"info" | "warn" | "error"} level
 * @param {string} text plain text, where Foundry would take HTML
 */
export function notify(level, text) {
  ui.notifications?.[level](foundry.utils.escapeHTML(`Rulekeeper: ${text}`));
}

/**
 * On the GM's client: a failure as its sender may read it. If that is not all, the GM gets the rest.
 * @param {User.Implementation} sender
 * @param {unknown} error
 */
export function failureFor(sender, error) {
  const { code, message, forPlayers } = asUserError(error);
  const isForTheGm = forPlayers && !sender.isGM;
  if (isForTheGm) notify("error", message);
  return { code, detail: isForTheGm ? forPlayers : message };
}

/**
 * Runs `work`. A failure becomes a notice and a result, so that a macro needs no `catch`.
 * @param {() => Promise<Rulekeeper.Result>} work
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function reportErrors(work) {
  try {
    const result = await work();
    if (result.refused)
      notify("warn", localize("failure.inPart", { detail: result.refused.detail }));
    return result;
  } catch (error) {
    const { code, message } = asUserError(error);
    notify("error", message);
    return { status: "failed", code, detail: message };
  }
}

/**
 * For what only shows a change. Its failure must not make an applied action look refused.
 * @param {() => Promise<unknown>} work
 */
export async function tryToShow(work) {
  try {
    await work();
  } catch (error) {
    notify("warn", localize("failure.notShown", { cause: asUserError(error).message }));
  }
}
