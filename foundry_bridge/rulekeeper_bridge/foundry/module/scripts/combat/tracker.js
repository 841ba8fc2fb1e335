// The combat tracker's buttons ask the GM's client first, so that the tracker moves only once the
// service has agreed.

import { hasStats, noStatsError } from "../actors/actors.js";
import { orderIndex, storedEncounter } from "../encounter/encounter.js";
import { ID } from "../storage/settings.js";
import { send } from "../transport/send.js";
import { notify, reportErrors } from "../widgets/notifications.js";
import { syncTracker, syncTrackers, turnKeySeen } from "./turns.js";

/**
 * @param {Combat.Implementation} combat
 * @param {string} move
 */
const request = (combat, move) =>
  reportErrors(() => send("tracker", { combat: combat.id, move, turn: turnKeySeen(combat) }));

export function registerTracker() {
  class RulekeeperCombat extends CONFIG.Combat.documentClass {
    async startCombat() {
      if (!game.settings.get(ID, "tracker")) return super.startCombat();
      await request(this, "start");
      return this;
    }

    nextTurn() {
      return this.#move("nextTurn") ?? super.nextTurn();
    }

    previousTurn() {
      return this.#move("previousTurn") ?? super.previousTurn();
    }

    nextRound() {
      return this.#move("nextRound") ?? super.nextRound();
    }

    previousRound() {
      return this.#move("previousRound") ?? super.previousRound();
    }

    /**
     * @param {string} move
     * @returns {Promise<this> | null} null if the service is not running this combat
     */
    #move(move) {
      return storedEncounter(this) && request(this, move).then(() => this);
    }

    /** @param {Combat.Database.DeleteOperation} [operation] */
    async delete(operation) {
      if (storedEncounter(this) && (await request(this, "end")).status !== "resolved")
        return undefined;
      return super.delete(operation);
    }

    /**
     * Foundry calls this without `this`.
     * @param {Combatant.Implementation} a
     * @param {Combatant.Implementation} b
     */
    _sortCombatants(a, b) {
      const byPlace = game.settings.get(ID, "tracker") ? orderIndex(a) - orderIndex(b) : 0;
      return byPlace || super._sortCombatants(a, b);
    }
  }
  CONFIG.Combat.documentClass = /** @type {typeof Combat} */ (RulekeeperCombat);

  Hooks.on("createCombatant", ({ actor, parent }) => {
    const isLeftOut = parent && storedEncounter(parent) && actor && !hasStats(actor);
    if (isLeftOut && game.user.isActiveGM) notify("warn", noStatsError(actor).message);
    syncTrackers();
  });
  Hooks.on("updateCombatant", syncTrackers);
  Hooks.on("deleteCombatant", syncTrackers);
  Hooks.on("deleteActor", syncTrackers);
  Hooks.on("deleteToken", syncTrackers);
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) syncTrackers();
  });
  // Not combatTurnChange, which Reset Initiative and a move to round 0 do not call.
  Hooks.on("updateCombat", syncTracker);
}
