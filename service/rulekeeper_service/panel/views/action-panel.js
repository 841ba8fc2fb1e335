/** The roster, and beside it what the chosen combatant can do. The service says what that is. */

import { counted } from "../common/words.js";
import { itemName } from "../forms/feats.js";
import { actor, select } from "../state/selection.js";
import { app } from "../state/store.js";
import { find, nameIn, nameOf } from "../state/words.js";
import { consult } from "../transport/api.js";
import { Failure } from "../widgets/dialog.js";
import { sideClass } from "../widgets/side-colours.js";
import { html, useReply, useState } from "../widgets/ui.js";
import { ActionList } from "./action-list.js";
import { TurnHelp } from "./advice.js";
import { FeatNotes, HeldSpell } from "./feat-notes.js";
import { GmTools } from "./gm-tools.js";
import { Roster } from "./roster.js";
import { TypedLine } from "./typed-line.js";

/** @import {Combatant, Fields, OptionsReply} from "../state/types.js" */

/** @param {Combatant} who */
function sheetSummary(who) {
  const { movement, max_heroism } = app.derived[who.id];
  const carried = (who.equipment ?? [who.weapon, who.off_hand]).filter(Boolean);
  const item = (/** @type {Fields} */ { name, equipped, loaded }) =>
    itemName({ name }) +
    (equipped === false ? " (put away)" : loaded === false ? " (unloaded)" : "");
  const base = who.tactic?.base ?? who.tactic;
  const style = app.catalogue.tactics.bases.find(({ name }) => name === base);
  return [
    style && `Tactic: ${style.label}`,
    ...carried.map(item),
    who.shield && "Shield",
    who.armor && `Armour ${who.armor}`,
    movement && `Movement ${movement}`,
    max_heroism && `Heroism ${who.heroism}/${max_heroism}`,
    "ap" in who && `${who.ap} AP left`,
    "actions" in who &&
      app.fight.state.encounter &&
      `${counted(who.actions + who.extra_actions, "action")} left`,
  ].filter(Boolean);
}

export function ActionPanel() {
  const who = actor();
  const { state, rules } = app.fight;
  const [tries, setTries] = useState(0);
  const wanted = find(state, who && app.targets.get(who.id))?.id;
  const { value, error, stale } = useReply(
    /** @returns {Promise<OptionsReply | undefined>} */
    async (signal) => who && consult("options", { actor: who.id, target: wanted }, signal),
    [state, rules, who?.id, wanted, tries],
  );
  const turn = state.encounter?.turn;
  const target = wanted ?? value?.target;
  const roster = html`<${Roster} actor=${who} target=${target} />`;
  if (!who) {
    return html`<section class="box action-panel">
        <p>Nobody is here yet. Add a combatant for each side.</p>
        <${TypedLine} />
      </section>
      ${roster}`;
  }
  // The actions come first in the page, so that Tab reaches them before every card.
  return html`<section class="box action-panel ${sideClass(who.side)}" aria-label="Chosen combatant" aria-busy=${stale}>
      <header>
        <h2>${nameOf(who)}</h2>
        ${
          turn &&
          turn !== who.id &&
          html`<button onClick=${() => select(null)}>
            Back to ${nameIn(state, turn)}, whose turn it is
          </button>`
        }
      </header>
      <p class="help">${sheetSummary(who).join(" · ")}</p>
      ${
        error &&
        html`<${Failure} error=${error} />
        <button onClick=${() => setTries(tries + 1)}>Load the actions again</button>`
      }
      <${HeldSpell} who=${who} />
      ${value && html`<${ActionList} offers=${value} stale=${stale} />`}
      <div class="help-and-tools">
        <${TurnHelp} who=${who} />
        <${GmTools} who=${who} target=${target} />
      </div>
      <${FeatNotes} who=${who} />
    </section>
    ${roster}`;
}
