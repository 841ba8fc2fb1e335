/** A button for each action that the service offers, and the form of the one that is chosen. */

import { costText } from "../common/words.js";
import { isDoneWithMap } from "../map/form-link.js";
import { app } from "../state/store.js";
import { inPlainWords } from "../transport/problems.js";
import { classes, html, useState } from "../widgets/ui.js";
import { ActionForm } from "./action-form.js";
import { buttonsOf, groupOf, groupsOf } from "./offers.js";

/** @import {Cost, Option, OptionsReply} from "../state/types.js" */

/** With more actions than this, they are shown a group at a time. */
const MANY_ACTIONS = 16;

/**
 * @param {{option: Option, chosen: boolean, formCost?: Cost, onClick: () => void}} props
 *   `formCost` is what it costs as its form is filled in.
 */
function ActionButton({ option, chosen, formCost, onClick }) {
  const { available, type, cost, refusal } = option;
  const flags = { unavailable: !available, lit: available && type === "extra_action" };
  const reason = refusal && inPlainWords(refusal.detail);
  return html`<button class="action ${classes(flags)}" aria-pressed=${chosen} title=${reason} onClick=${onClick}>
    <b>${option.label}</b> <small>${reason ?? (costText(formCost ?? cost) || "Free")}</small>
  </button>`;
}

/** @param {{offers: OptionsReply, stale: boolean}} props */
export function ActionList({ offers, stale }) {
  const options = buttonsOf(offers.options);
  const { ownEntries } = app;
  const [pick, setPick] = useState({ actor: "", label: "", clicks: 0, ownEntries, after: 0 });
  const [formCost, setFormCost] = useState(/** @type {Cost | undefined} */ (undefined));
  const { log } = app.fight;
  const since = log.filter(({ number }) => number > pick.after);
  const picked =
    pick.actor === offers.actor &&
    options.find((one) => one.label === pick.label && !isDoneWithMap(one.command, since));
  const chosen = picked || options[0];
  const groups = options.length > MANY_ACTIONS ? groupsOf(options) : [];
  const shown = options.filter((one) => !groups.length || groupOf(one) === groupOf(chosen));
  const choose = (/** @type {Option} */ option, clicks = pick.clicks) =>
    setPick({ actor: offers.actor, label: option.label, clicks, ownEntries, after: log.at(-1)?.number ?? 0 });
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
            formCost=${option === chosen ? formCost : undefined}
            onClick=${() => choose(option, pick.clicks + 1)}
          />`,
      )}
    </div>
    <${ActionForm}
      option=${chosen}
      offers=${offers}
      stale=${stale}
      clicks=${pick.clicks}
      asked=${Boolean(picked) && pick.ownEntries === ownEntries}
      onCost=${setFormCost}
    />`;
}
