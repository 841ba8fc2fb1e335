/** A button for each action that the service offers, and the form of the one that is chosen. */

import { costText } from "../common/words.js";
import { HandOverButtons } from "../dialogs/hand-over.js";
import { takesOverTheMap } from "../map/form-link.js";
import { useDraft } from "../state/drafts.js";
import { actor } from "../state/selection.js";
import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { inPlainWords } from "../transport/problems.js";
import { classes, html, useState } from "../widgets/ui.js";
import { ActionForm } from "./action-form.js";
import { buttonsOf, groupOf, groupsOf } from "./offers.js";
import { TypedLine } from "./typed-line.js";

/** @import {Cost, Option, OptionsReply} from "../state/types.js" */

/** With more actions than this, they are shown a group at a time. */
const MANY_ACTIONS = 16;

/**
 * @param {{option: Option, chosen: boolean, formCost?: Cost, told?: string, onClick: () => void}} props
 *   `formCost` is what it costs as its form is filled in, and `told` a reason given above it.
 */
function ActionButton({ option, chosen, formCost, told, onClick }) {
  const { available, type, cost, refusal } = option;
  const flags = { unavailable: !available, lit: available && type === "extra_action" };
  const reason = refusal && inPlainWords(refusal.detail);
  const terms = (refusal?.detail !== told && reason) || costText(formCost ?? cost) || "Free";
  return html`<button class="action ${classes(flags)}" aria-pressed=${chosen} title=${reason} onClick=${onClick}>
    <b>${option.label}</b> <small>${terms}</small>
  </button>`;
}

/**
 * The reason that most of them are refused for, if it would otherwise fill the list.
 * @param {Option[]} options
 */
function commonReason(options) {
  const reasons = options.flatMap(({ refusal }) => refusal?.detail ?? []);
  const count = (/** @type {string} */ reason) => reasons.filter((one) => one === reason).length;
  return reasons.toSorted((one, other) => count(other) - count(one)).find((one) => count(one) > 2);
}

/**
 * Whether the list leaves it once it is played: a second press must not buy a second extra action,
 * and the map must not go on picking a route or an area.
 * @param {Option} option
 */
const isForOneUse = ({ type, command }) => type === "extra_action" || takesOverTheMap(command);

/** @param {{offers: OptionsReply, stale: boolean}} props */
export function ActionList({ offers, stale }) {
  const options = buttonsOf(offers.options);
  const { ownEntries } = app;
  const [pick = {}, setPick] = useDraft("pick");
  const [pressed, setPressed] = useState({ clicks: 0, ownEntries: -1 });
  const [formCost, setFormCost] = useState(/** @type {Cost | undefined} */ (undefined));
  const picked = pick.actor === offers.actor && options.find((one) => one.label === pick.label);
  const chosen = picked || options[0];
  const groups = options.length > MANY_ACTIONS ? groupsOf(options) : [];
  const shown = options.filter((one) => !groups.length || groupOf(one) === groupOf(chosen));
  const told = commonReason(shown);
  const choose = (/** @type {Option} */ option, clicks = pressed.clicks) => {
    const { label, type } = option;
    // An extra action is bought for the action that was being filled in.
    const next = type === "extra_action" ? (pick.type === type ? pick.next : pick) : undefined;
    setPick({ actor: offers.actor, label, type, isForOneUse: isForOneUse(option), next });
    setPressed({ clicks, ownEntries });
  };
  // The offers are the last actor's until the next have come.
  const who = actor();
  const target = find(app.fight.state, app.targets.get(who?.id ?? ""))?.id ?? (stale ? null : offers.target);
  const tab = (/** @type {string} */ group) => {
    const members = options.filter((one) => groupOf(one) === group);
    const open = () => choose(members.find((one) => one.available) ?? members[0]);
    return html`<button aria-pressed=${group === groupOf(chosen)} onClick=${open}>${group}</button>`;
  };
  return html`${
    groups.length > 0 &&
    html`<div class="switch" role="group" aria-label="Kind of action">${groups.map(tab)}</div>`
  }
    ${told && html`<p class="dashed-reason">Dashed: ${inPlainWords(told)}</p>`}
    <div class="actions" role="group" aria-label="Actions" aria-busy=${stale}>
      ${shown.map(
        (option) =>
          html`<${ActionButton}
            key=${option.label}
            option=${option}
            chosen=${option === chosen}
            formCost=${option === chosen ? formCost : undefined}
            told=${told}
            onClick=${() => choose(option, pressed.clicks + 1)}
          />`,
      )}
      ${who && (!groups.length || groupOf(chosen) === "Other") && html`<${HandOverButtons} who=${who} />`}
    </div>
    <${ActionForm}
      option=${chosen}
      offers=${offers}
      stale=${stale}
      clicks=${pressed.clicks}
      asked=${Boolean(picked) && pressed.ownEntries === ownEntries}
      onCost=${setFormCost}
    />
    <${TypedLine} actor=${who?.id} target=${target} />`;
}
