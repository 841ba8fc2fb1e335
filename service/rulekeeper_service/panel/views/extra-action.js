/** The button on a card that buys an extra action from the Speed Bank. */

import { perform } from "../fight/play.js";
import { select } from "../state/selection.js";
import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";

export const extraActionPrice = () =>
  app.catalogue.actions.find(({ name }) => name === "extra_action")?.cost.speed_bank;

/** @param {string} id The next action is the buyer's, whoever was selected. */
async function buy(id) {
  await perform("Extra Action", { type: "extra_action", actor: id });
  select(id);
}

/**
 * It is away until the action that it bought is used, so that a second press buys nothing.
 * @param {{who: import("../state/types.js").Combatant}} props
 */
export function ExtraAction({ who }) {
  const canPay = who.speed_bank >= (extraActionPrice() ?? Infinity);
  if (!canPay || who.extra_actions || app.derived[who.id].down) return null;
  return html`<button
    class="lit"
    aria-label="Use Extra Action for ${nameOf(who)}"
    onClick=${onClickAttempt(() => buy(who.id))}
  >
    Extra
  </button>`;
}
