// The combat tracker's buttons ask the writer first, so that the tracker moves only once the
// service has agreed.

import { hasStats, lacksStats } from "./actors.js";
import { placeOf, runningIn } from "./encounter.js";
import { send } from "./sending.js";
import { ID } from "./settings.js";
import { notify, reported } from "./trouble.js";
import { align, alignAll, momentOf } from "./turns.js";

/**
 * @param {Combat.Implementation} combat
 * @param {string} move
 */
const request = (combat, move) =>
  reported(() => send("tracker", { combat: combat.id, move, moment: momentOf(combat) }));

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
      return runningIn(this) && request(this, move).then(() => this);
    }

    /** @param {Combat.Database.DeleteOperation} [operation] */
    async delete(operation) {
      if (runningIn(this) && (await request(this, "end")).status !== "resolved") return undefined;
      return super.delete(operation);
    }

    /**
     * Foundry calls this without `this`.
     * @param {Combatant.Implementation} a
     * @param {Combatant.Implementation} b
     */
    _sortCombatants(a, b) {
      const byPlace = game.settings.get(ID, "tracker") ? placeOf(a) - placeOf(b) : 0;
      return byPlace || super._sortCombatants(a, b);
    }
  }
  CONFIG.Combat.documentClass = /** @type {typeof Combat} */ (RulekeeperCombat);

  Hooks.on("createCombatant", ({ actor, parent }) => {
    const isLeftOut = parent && runningIn(parent) && actor && !hasStats(actor);
    if (isLeftOut && game.user.isActiveGM) notify("warn", lacksStats(actor).message);
    alignAll();
  });
  Hooks.on("updateCombatant", alignAll);
  Hooks.on("deleteCombatant", alignAll);
  Hooks.on("deleteActor", alignAll);
  Hooks.on("deleteToken", alignAll);
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) alignAll();
  });
  // Not combatTurnChange, which Reset Initiative and a move to round 0 do not call.
  Hooks.on("updateCombat", align);
}
