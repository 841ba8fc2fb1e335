// Failures that a user can act on, and the notices that report them.

export class Trouble extends Error {
  /**
   * @param {string} code stable, for macros: the service's own, or one of the module's
   * @param {string} detail what went wrong and what to do
   * @param {{forPlayers?: string, status?: number}} [more] `forPlayers` replaces a detail that
   *   only the GM can use or may see; `status` is the service's
   */
  constructor(code, detail, { forPlayers, status } = {}) {
    super(detail);
    this.code = code;
    this.forPlayers = forPlayers;
    this.status = status;
  }
}

/** @param {unknown} error */
export function asTrouble(error) {
  if (error instanceof Trouble) return error;
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return new Trouble("module_error", `The module failed: ${cause}. The console (F12) has more.`, {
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
export async function reported(work) {
  try {
    return await work();
  } catch (error) {
    const { code, message } = asTrouble(error);
    notify("error", message);
    return { status: "failed", code, detail: message };
  }
}
