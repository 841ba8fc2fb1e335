/** The chosen action before it is committed: its fields, its odds, or why it cannot be done. */

import { withKey } from "../common/forms/fields.js";
import { Checkbox } from "../common/forms/inputs.js";
import { perform } from "../fight/play.js";
import { withoutInapplicable } from "../forms/applicable.js";
import { listingOf } from "../forms/magic-and-feats.js";
import { commandSchema } from "../forms/schema.js";
import { MapFields, withAreaAsTarget } from "../map/form-link.js";
import { useDraft } from "../state/drafts.js";
import { actor, aim, chooseWeapon } from "../state/selection.js";
import { app } from "../state/store.js";
import { find, nameIn, nameOf } from "../state/words.js";
import { consult } from "../transport/api.js";
import { attempt, problemText } from "../transport/problems.js";
import { Failure, unfoldInvalid } from "../widgets/dialog.js";
import { html, OriginTag, useEffect, useLayoutEffect, useRef, useReply } from "../widgets/ui.js";
import { CommandFields } from "./command-fields.js";
import { Chance, OddsView } from "./odds.js";
import { nameAsFilledIn, optionsSuiting } from "./offers.js";

/** @import {Combatant, Command, Cost, Fields, Odds, Option, OptionsReply} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

const WEAPON_FIELDS = ["weapon", "with"];
const TYPING_MS = 150;

/**
 * The GM's edits to an offered command. They last until it is played, or the turn ends.
 * @param {string} subject
 * @param {string} actor
 * @param {string} type
 * @returns {[Fields, (changes: Fields) => void]}
 */
function useEdits(subject, actor, type) {
  const [forms = {}, setForms] = useDraft("forms");
  // JSON has no undefined, which here is a field that the GM has emptied.
  const { set = {}, emptied = [] } = forms[subject] ?? {};
  const change = (/** @type {Fields} */ set) => {
    const emptied = Object.keys(set).filter((key) => set[key] === undefined);
    setForms({ ...forms, [subject]: { actor, type, set, emptied } });
  };
  const blanks = emptied.map((/** @type {string} */ key) => [key, undefined]);
  return [{ ...set, ...Object.fromEntries(blanks) }, change];
}

/**
 * The weapon last chosen for this action, while the actor still has it.
 * @param {string} subject
 * @param {Combatant} [who]
 */
function lastWeapon(subject, who) {
  const fields = app.weapons.get(subject) ?? {};
  const name = fields.weapon ?? fields.with;
  const carried =
    ["unarmed", "shield_bash"].includes(name) ||
    (who?.equipment
      ? who.equipment.some((/** @type {Fields} */ item) => item.id === name)
      : who?.[name]);
  return carried ? fields : {};
}

/**
 * The actor's allies whom a harmful action names, or whom the odds find it may hurt.
 * @param {Command} command
 * @param {Odds} [odds]
 */
function alliesAtRisk(command, odds) {
  const { state } = app.fight;
  const isHurt = (/** @type {string} */ id) =>
    Object.values(odds?.damage[id] ?? {}).some(({ mean }) => mean > 0);
  const isCaught = (/** @type {string} */ id) =>
    [command.target, ...(command.targets ?? [])].includes(id) ||
    Object.keys(odds?.conditions[id] ?? {}).some((name) => !app.derived[id].conditions.includes(name));
  const side = find(state, command.actor)?.side;
  const harmful = listingOf(command)?.harmful;
  return state.combatants
    .filter((one) => side && one.side === side && one.id !== command.actor)
    .filter(({ id }) => isHurt(id) || (harmful && isCaught(id)));
}

/**
 * Says who acts when it is not the one whose turn it is.
 * @param {string} name
 * @param {Command} command
 * @param {Combatant[]} atRisk
 */
function commitText(name, command, atRisk) {
  const { state } = app.fight;
  const [who, target] = [find(state, command.actor), find(state, command.target)];
  const outOfTurn = who && state.encounter && state.encounter.turn !== who.id;
  const warning = target && atRisk.includes(target) ? " (an ally)" : "";
  const aimed = target && target !== who ? ` → ${nameOf(target)}${warning}` : "";
  return `${outOfTurn ? `${nameOf(who)}: ` : ""}${name}${aimed}`;
}

/**
 * @param {{option: Option, offers: OptionsReply, stale: boolean, clicks: number, asked: boolean,
 *   onCost: (cost?: Cost) => void}} props `clicks` grows whenever an action's button is pressed.
 *   `asked` says that the GM has picked this action since last acting.
 */
export function ActionForm({ option, offers, stale, clicks, asked, onCost }) {
  const { state, rules } = app.fight;
  const who = find(state, offers.actor);
  const subject = JSON.stringify([offers.actor, option.label]);
  const [draft, setDraft] = useEdits(subject, offers.actor, option.type);
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (clicks && button.current?.focus()), [clicks]);

  // An attack's target is shared with the roster; an ally to Inspire is this action's alone.
  const aimed = option.command.target === offers.target;
  const target = aimed && (find(state, app.targets.get(offers.actor))?.id ?? offers.target);
  const changes = { ...lastWeapon(subject, who), ...draft };
  const command = withoutInapplicable(
    withAreaAsTarget({ ...option.command, ...(target && { target }), ...changes }),
    who,
  );
  if (command.side) delete command.actor;
  const change = (/** @type {Fields} */ next) => {
    const keys = Object.keys({ ...command, ...next }).filter((key) => next[key] !== command[key]);
    const changed = Object.fromEntries(keys.map((key) => [key, next[key]]));
    // A field that has stopped applying must not come back, unseen, with its old value.
    const kept = Object.fromEntries(Object.entries(draft).filter(([key]) => key in command));
    if (aimed && "target" in changed) aim(offers.actor, next.target);
    else if (WEAPON_FIELDS.some((key) => key in changed)) chooseWeapon(subject, changed);
    else setDraft({ ...kept, ...changed });
  };

  const edited = Object.keys(changes).length > 0;
  const { code, detail } = option.refusal ?? {};
  const offered = !edited && code && /** @type {Problem} */ ({ code, message: detail });
  const ask = async (/** @type {AbortSignal} */ signal) =>
    offered ? null : { subject, ...(await consult("odds", { command }, signal)) };
  const inputs = [state, rules, JSON.stringify(command), Boolean(offered)];
  const odds = useReply(stale ? null : ask, inputs, edited ? TYPING_MS : 0);
  // The odds are a dry run too: what they refuse, `resolve` would.
  const ruledOut = odds.error && (odds.error.status === 409 || odds.error.faults.length > 0);
  const refusal = offered || (edited && ruledOut && odds.error) || null;
  const blocked = Boolean(offered ? !stale : refusal && !odds.stale);
  const forecast = !refusal && odds.value?.subject === subject && odds.value;
  const name = nameAsFilledIn(option, offers.options, command);
  // The button of an option keeps its own cost while the option is not ticked.
  const isAsOffered = name.startsWith(option.label);
  const cost = (isAsOffered && forecast && forecast.cost) || undefined;
  const atRisk = alliesAtRisk(command, (!odds.stale && forecast) || undefined);
  const unnamed = atRisk.filter(({ id }) => id !== command.target).map(nameOf);
  useEffect(() => onCost(cost), [JSON.stringify(cost)]);

  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (blocked || app.busy || offers.actor !== actor()?.id) return;
    attempt(() => perform(name, command));
  };
  const listed = listingOf(option.command);
  const noFoe = offers.target === null && command.target === offers.actor;
  // Having spent one's action is no mistake: red is for what the GM has asked for.
  const isDrafted = Object.keys(draft).length > 0;
  const calm = noFoe || !(asked || isDrafted);
  const spent = refusal?.code === "cannot_pay" && state.encounter?.turn === offers.actor;
  const reason = noFoe
    ? `${nameIn(state, offers.actor)} has no foe yet. Add a combatant on another side.`
    : refusal && problemText(refusal) + (spent ? ". Pick another action, or end the turn." : "");
  // One schema serves every `use`, whether it rolls or not.
  const isSure = option.type === "use" && forecast && forecast.success?.value === 1;
  const rolls = !isSure && "modifier" in commandSchema(option.type).properties;
  return html`<form
    class="action-form"
    aria-label="Chosen action"
    aria-busy=${stale || odds.stale}
    onSubmit=${submit}
    onInvalidCapture=${unfoldInvalid}
  >
    ${
      listed &&
      html`<p><b>${listed.label}.</b> ${listed.summary} <${OriginTag} origin=${listed.origin} /></p>`
    }
    <${CommandFields} key=${subject} command=${command} actor=${who} aimed=${aimed} suited=${optionsSuiting(option, offers.options)} onChange=${change} />
    <div class="buttons commit">
      ${refusal && (calm ? html`<p class="note">${reason}</p>` : html`<${Failure} error=${refusal} />`)}
      ${unnamed.length > 0 && html`<p class="note warning">It may harm allies: ${unnamed.join(", ")}.</p>`}
      <button
        ref=${button}
        class="primary"
        aria-keyshortcuts="A"
        aria-disabled=${blocked}
        onClick=${(/** @type {MouseEvent} */ event) => event.detail === 2 && event.preventDefault()}
      >
        ${commitText(name, command, atRisk)}
      </button>
      ${forecast && rolls && html`<${Chance} odds=${forecast} />`}
      ${
        ((refusal && !noFoe) || draft.force) &&
        html`<${Checkbox}
          text="GM override"
          help="Waives turn order, blocking conditions and costs that cannot be met."
          checked=${Boolean(draft.force)}
          onChange=${(/** @type {boolean} */ on) => setDraft(withKey(draft, "force", on || undefined))}
        />`
      }
      ${refusal && isDrafted && html`<button type="button" onClick=${() => setDraft({})}>Clear the form</button>`}
    </div>
    <${MapFields} option=${option} offers=${offers} command=${command} change=${change} button=${{ text: commitText(name, command, atRisk), blocked, press: () => button.current?.click() }} />
    ${forecast && html`<${OddsView} odds=${forecast} />`}
    ${!refusal && odds.error && !ruledOut && html`<p class="help">No odds: ${problemText(odds.error)}</p>`}
  </form>`;
}
