/** The roster, and beside it what the chosen combatant can do. The service says what that is. */

import { consult } from "../api.js";
import { AddDialog, EditDialog } from "../dialogs/combatant.js";
import { Failure } from "../dialogs/dialog.js";
import { AdjustDialog, ConditionsDialog, DamageDialog, damageName } from "../dialogs/rulings.js";
import { actor, app, openDialog, update } from "../store.js";
import { classes, html, useReply, useState } from "../ui.js";
import { costText, counted, find, label, nameIn, nameOf } from "../words.js";
import { Composer } from "./composer.js";
import { Roster, sideClass } from "./roster.js";
import { sending } from "./turn.js";

/** @import {Combatant, Fields, Option} from "../types.js" */
/** @typedef {{actor: string, target: string | null, options: Option[]}} Offers */

/** With more actions than this, they are shown a group at a time. */
const MANY_ACTIONS = 16;

/** @param {Option} option */
const groupOf = ({ kind }) => ({ attack: "Attacks", movement: "Movement" })[kind] ?? "Other";

/** @param {Combatant} who */
function particulars(who) {
  const { movement, max_heroism } = app.derived[who.id];
  const carried = (who.equipment ?? [who.weapon, who.off_hand]).filter(Boolean);
  const item = (/** @type {Fields} */ { name, equipped, loaded }) =>
    label(name) + (equipped === false ? " (put away)" : loaded === false ? " (unloaded)" : "");
  return [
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

/** @param {{who: Combatant}} props */
function Tools({ who }) {
  const open = (/** @type {unknown} */ dialog) => () => openDialog(html`<${dialog} who=${who} />`);
  return html`<div class="buttons tools" role="group" aria-label="GM tools">
    <button aria-keyshortcuts="T" onClick=${open(DamageDialog)}>${damageName()}</button>
    <button aria-keyshortcuts="H" onClick=${open(AdjustDialog)}>Heal or adjust</button>
    <button aria-keyshortcuts="C" onClick=${open(ConditionsDialog)}>Conditions</button>
    <button onClick=${open(EditDialog)}>Edit</button>
    <button onClick=${() => openDialog(html`<${AddDialog} like=${who} />`)}>Duplicate</button>
    <button onClick=${sending("Leave", { type: "leave", actor: who.id })}>Remove</button>
    ${
      !app.fight.state.encounter &&
      html`<button
        title="Does what the end of its turn would: refills and countdowns."
        onClick=${sending("End turn", { type: "end_turn", actor: who.id })}
      >
        Pass a turn
      </button>`
    }
  </div>`;
}

/** @param {{option: Option, chosen: boolean, reason?: string, onClick: () => void}} props */
function ActionButton({ option, chosen, reason, onClick }) {
  const { available, type, cost, refusal } = option;
  const flags = { unavailable: !available, lit: available && type === "extra_action" };
  return html`<button
    class="action ${classes(flags)}"
    aria-pressed=${chosen}
    title=${refusal?.detail}
    onClick=${onClick}
  >
    <b>${option.label}</b> <small>${reason ?? (costText(cost) || "Free")}</small>
  </button>`;
}

/** @param {{offers: Offers, stale: boolean}} props */
function Actions({ offers, stale }) {
  const { options } = offers;
  const [pick, setPick] = useState({ actor: "", label: "", clicks: 0 });
  const picked = pick.actor === offers.actor && options.find((one) => one.label === pick.label);
  const chosen = picked || options[0];
  const groups = options.length > MANY_ACTIONS ? [...new Set(options.map(groupOf))] : [];
  const shown = options.filter((one) => !groups.length || groupOf(one) === groupOf(chosen));
  const choose = (/** @type {Option} */ option, clicks = pick.clicks) =>
    setPick({ actor: offers.actor, label: option.label, clicks });
  const tab = (/** @type {string} */ group) => {
    const members = options.filter((one) => groupOf(one) === group);
    const open = () => choose(members.find((one) => one.available) ?? members[0]);
    return html`<button aria-pressed=${group === groupOf(chosen)} onClick=${open}>${group}</button>`;
  };
  return html`${
    groups.length > 0 &&
    html`<div class="switch" role="group" aria-label="Kind of action">${groups.map(tab)}</div>`
  }
    <div class="actions" role="group" aria-label="Actions" aria-busy=${stale}>
      ${shown.map(
        (option) =>
          html`<${ActionButton}
            key=${option.label}
            option=${option}
            chosen=${option === chosen}
            reason=${option.refusal?.detail}
            onClick=${() => choose(option, pick.clicks + 1)}
          />`,
      )}
    </div>
    <${Composer} option=${chosen} offers=${offers} stale=${stale} clicks=${pick.clicks} />`;
}

export function Desk() {
  const who = actor();
  const { state, rules } = app.fight;
  const [tries, setTries] = useState(0);
  const wanted = find(state, who && app.targets.get(who.id))?.id;
  const { value, error, stale } = useReply(
    /** @returns {Promise<Offers | undefined>} */
    async (signal) => who && consult("options", { actor: who.id, target: wanted }, signal),
    [state, rules, who?.id, wanted, tries],
  );
  const turn = state.encounter?.turn;
  const roster = html`<${Roster} actor=${who} target=${wanted ?? value?.target} />`;
  if (!who) {
    return html`${roster}
      <section class="box desk"><p>Nobody is here yet. Add a combatant for each side.</p></section>`;
  }
  return html`${roster}
    <section class="box desk ${sideClass(who.side)}" aria-label="Chosen combatant">
      <header>
        <h2>${nameOf(who)}</h2>
        ${
          turn &&
          turn !== who.id &&
          html`<button onClick=${() => update({ selected: null })}>
            Back to ${nameIn(state, turn)}, whose turn it is
          </button>`
        }
      </header>
      <p class="help">${particulars(who).join(" · ")}</p>
      <${Tools} who=${who} />
      ${
        error &&
        html`<${Failure} error=${error} />
        <button onClick=${() => setTries(tries + 1)}>Load the actions again</button>`
      }
      ${value && html`<${Actions} offers=${value} stale=${stale} />`}
    </section>`;
}
