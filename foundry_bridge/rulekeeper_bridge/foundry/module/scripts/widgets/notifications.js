// Foundry's notifications, for results and failures.

import { UserError } from "../common/errors.js";

/** @param {unknown} error */
export function asUserError(error) {
  if (error instanceof UserError) return error;
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return new UserError("module_error", `The module failed: ${cause}. The console (F12) has more.`, {
    forPlayers: "The module failed in the GM's browser. The GM has the details.",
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
 * Runs `work`. A failure becomes a notice and a result, so that a macro needs no `catch`.
 * @param {() => Promise<Rulekeeper.Result>} work
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function reportErrors(work) {
  try {
    return await work();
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
    notify(
      "warn",
      `The action was applied, but could not be shown in full. ${asUserError(error).message}`,
    );
  }
}
