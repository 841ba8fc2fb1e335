// Foundry has no transaction across documents, so a failed write takes the earlier ones back.

import { nameOf } from "../actors/actors.js";
import { UserError } from "../common/errors.js";
import { displace, positionOf, vetoError } from "../map/tokens.js";
import { localize } from "../storage/language.js";
import { ID } from "../storage/settings.js";
import { requireActiveGm } from "../transport/socket.js";

/** @typedef {Rulekeeper.Writable} Writable */

export class Writer {
  /** @type {[Writable, () => Promise<unknown>][]} newest first */
  #reversals = [];
  /** @type {Writable | null} the one that is being written */
  #current = null;

  /**
   * Keeps all that `work` writes, or none of it.
   * @template T
   * @param {(writer: Writer) => Promise<T>} work
   */
  static async allOrNothing(work) {
    // A GM who outranks this one may have joined while a prompt was open or the service worked.
    requireActiveGm();
    const writer = new Writer();
    try {
      return await work(writer);
    } catch (error) {
      throw await writer.#takeBack(error);
    }
  }

  /**
   * @param {Writable} document
   * @param {Rulekeeper.Json} update
   */
  async update(document, update) {
    const reversal = earlier(document, update);
    this.#current = document;
    await write(document, update);
    this.#current = null;
    this.#reversals.unshift([document, () => write(document, reversal)]);
  }

  /**
   * @template T
   * @param {TokenDocument.Implementation} token
   * @param {() => Promise<T>} move
   */
  async move(token, move) {
    const start = positionOf(token);
    this.#reversals.unshift([token, () => displace(token, start)]);
    this.#current = token;
    const result = await move();
    this.#current = null;
    return result;
  }

  /**
   * @param {unknown} error
   * @returns {Promise<unknown>} the error to report
   */
  async #takeBack(error) {
    /** @type {Set<string>} */
    const stuck = new Set();
    for (const [document, reverse] of this.#reversals) {
      await reverse().catch(() => stuck.add(labelOf(document)));
    }
    if (!this.#current && !stuck.size) return error;
    const cause = error instanceof Error ? error.message : error;
    const failure = this.#current
      ? localize("write.failed", { name: labelOf(this.#current), cause })
      : cause;
    const result = stuck.size
      ? localize("write.stuck", { names: [...stuck].join(", ") })
      : localize("write.takenBack");
    const forPlayers = localize("write.forPlayers");
    return new UserError("not_written", `${failure} ${result}`, { forPlayers });
  }
}

/** @param {Writable} document */
function labelOf(document) {
  if (document instanceof Actor) return nameOf(document);
  if (document instanceof Combat) return localize("name.encounter");
  return document.name ?? localize("name.door");
}

/**
 * The option marks the update as the module's own, for hooks.
 * Another module's veto raises nothing. It gives no document, as does an update with no change.
 * @param {Writable} document
 * @param {Rulekeeper.Json} update
 */
async function write(document, update) {
  if (await document.update(structuredClone(update), { [ID]: true })) return;
  // An actor's `system` is only a copy of its flags.
  const own = update.flags ? { flags: update.flags } : update;
  if (JSON.stringify(earlier(document, own)) !== JSON.stringify(own)) throw vetoError();
}

/**
 * Today's values at the places that an update writes. An absent one is blank, as a prop must be text.
 * @param {any} source
 * @param {Rulekeeper.Json} update
 * @returns {Rulekeeper.Json}
 */
function earlier(source, update) {
  return Object.fromEntries(
    Object.entries(update).map(([key, value]) => [
      key,
      value?.constructor === Object ? earlier(source?.[key], value) : (source?.[key] ?? ""),
    ]),
  );
}
