/** What the GM does to a combatant, as opposed to the combatant's own actions. */

import { AdjustDialog } from "../dialogs/adjust.js";
import { AddDialog, EditDialog } from "../dialogs/combatant.js";
import { ConditionsDialog } from "../dialogs/conditions.js";
import { DamageDialog, damageName } from "../dialogs/damage.js";
import { app, openDialog } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { onClickPerform } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";

/** @param {{who: import("../state/types.js").Combatant, target?: string | null}} props */
export function GmTools({ who, target }) {
  const { state } = app.fight;
  // Damage goes to the actor's target, unless the GM has just clicked the actor's own card.
  const victim = (app.clicked !== who.id && find(state, target)) || who;
  const open =
    (/** @type {unknown} */ dialog, whom = who) =>
    () =>
      openDialog(html`<${dialog} who=${whom} />`);
  return html`<div class="buttons tools" role="group" aria-label="GM tools">
    <button aria-keyshortcuts="T" onClick=${open(DamageDialog, victim)}>
      ${damageName()} → ${nameOf(victim)}
    </button>
    <button aria-keyshortcuts="H" onClick=${open(AdjustDialog)}>Heal or adjust</button>
    <button aria-keyshortcuts="C" onClick=${open(ConditionsDialog)}>Conditions</button>
    <button onClick=${open(EditDialog)}>Edit</button>
    <button onClick=${() => openDialog(html`<${AddDialog} like=${who} />`)}>Duplicate</button>
    <button onClick=${onClickPerform("Leave", { type: "leave", actor: who.id })}>Remove</button>
    ${
      !state.encounter &&
      html`<button
        title="Does what the end of its turn would: refills and countdowns."
        onClick=${onClickPerform("End turn", { type: "end_turn", actor: who.id })}
      >
        Pass a turn
      </button>`
    }
  </div>`;
}
