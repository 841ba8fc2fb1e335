// Failures that a user can act on.

/** @typedef {{pointer: string, detail: string}} Fault One bad value of a request. */

export class UserError extends Error {
  /**
   * @param {string} code Stable, for programs: the service's own, or one of ours.
   * @param {string} message What went wrong, and what to do.
   * @param {{forPlayers?: string, status?: number, faults?: Fault[], later?: number | null}}
   *   [details] `forPlayers` replaces a message that only the GM can use or may see. `status` is
   *   that of the service's reply, or 0 if none came.
   */
  constructor(code, message, { forPlayers, status = 0, faults = [], later = null } = {}) {
    super(message);
    this.code = code;
    this.forPlayers = forPlayers;
    this.status = status;
    this.faults = faults;
    /** Which of its later entries stands in the way of an undo. */
    this.later = later;
  }
}
