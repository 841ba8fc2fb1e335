// Token bars for combatants in the module's flag. Foundry draws bars only from a system's own
// data, so the token document is taught to read the flag as well.

import { readFlag } from "../storage/flags.js";
import { ID, gameId } from "../storage/settings.js";
import { propsOf } from "./official.js";

const BARS = /** @type {const} */ (["bar1", "bar2"]);
const DEFAULT_FIELDS = { "shattered-wilds": "vp fp", "3d6": "stamina body" };

/**
 * @param {Actor.Implementation | null} actor
 * @param {string} barName
 */
function barOf(actor, barName) {
  const stored = actor && !propsOf(actor) ? readFlag(actor, gameId()) : null;
  const fields = game.settings.get(ID, "bars").trim().toLowerCase() || DEFAULT_FIELDS[gameId()];
  const field = fields.split(/[\s,]+/)[BARS.findIndex((name) => name === barName)];
  const [value, max] = [stored?.fields?.[field], stored?.derived?.[`max_${field}`]];
  if (typeof value !== "number" || typeof max !== "number") return null;
  const type = /** @type {const} */ ("bar");
  return { type, attribute: `${ID}.${field}`, value, max, editable: false };
}

export function registerBars() {
  CONFIG.Token.documentClass = class extends CONFIG.Token.documentClass {
    /** @type {TokenDocument["getBarAttribute"]} */
    getBarAttribute(barName, options) {
      const own = options?.alternative ? null : barOf(this.actor, barName);
      return own ?? super.getBarAttribute(barName, options);
    }

    /** Foundry 14 draws and animates the bars from copies on the token, which it makes here. */
    _prepareBars() {
      // @ts-expect-error: the types are those of 13, which never calls this.
      super._prepareBars();
      for (const name of BARS) Object.assign(this[name], barOf(this.actor, name));
    }
  };
  Hooks.on("updateActor", (actor) => {
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true });
  });
}

/**
 * A new token shows no bars, which would make a new combatant look broken.
 * @param {Actor.Implementation} actor
 */
export async function revealBars(actor) {
  if (!BARS.some((bar) => barOf(actor, bar))) return;
  const { NONE, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  if (!actor.isToken && actor.prototypeToken.displayBars === NONE) {
    await actor.update({ prototypeToken: { displayBars: OWNER } });
  }
  for (const token of actor.getActiveTokens(false, true)) {
    if (token.displayBars === NONE) await token.update({ displayBars: OWNER });
  }
}
