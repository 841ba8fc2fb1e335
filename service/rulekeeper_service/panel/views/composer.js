/** The chosen action before it is committed: its fields, its odds, or why it cannot be done. */

import { consult } from "../api.js";
import { Failure, unfoldInvalid } from "../dialogs/dialog.js";
import { Members, withKey } from "../forms/fields.js";
import { commandHints } from "../forms/hints.js";
import { Checkbox } from "../forms/inputs.js";
import { commandSchema } from "../forms/schema.js";
import { perform } from "../play.js";
import { actor, aim, app, attempt } from "../store.js";
import { html, OriginTag, useLayoutEffect, useRef, useReply, useState } from "../ui.js";
import { find, nameIn } from "../words.js";
import { Chance, OddsView } from "./odds.js";

/** @import {Command, Fields, Option} from "../types.js" */

/** The fields that are shown without asking, where the command has them. */
const LEAD = [
  ...["target", "attack", "weapon", "with", "command", "trigger", "description", "kind", "days"],
  ...["care", "hexes", "to", "movement", "points", "side", "dc", "modifier"],
  ...["extra_strength", "stamina_penalty", "cancel"],
];
const CHECK_LEAD = ["stat", "skill", "dc", "modifier", "target", "against"];
const TYPING_MS = 150;

/**
 * What the GM has changed in the offered command. All but the weapon is for one use.
 * @param {string} subject
 * @returns {[Fields, (changes: Fields) => void]}
 */
function useChanges(subject) {
  const { step } = app.fight.state;
  const [draft, setDraft] = useState({ subject, step, changes: /** @type {Fields} */ ({}) });
  const lasting = Object.entries(draft.changes).filter(
    ([key]) =>
      draft.subject === subject && (draft.step === step || ["weapon", "with"].includes(key)),
  );
  return [Object.fromEntries(lasting), (changes) => setDraft({ subject, step, changes })];
}

/**
 * @param {{option: Option, offers: import("./desk.js").Offers, stale: boolean,
 *   clicks: number}} props `clicks` grows whenever an action's button is pressed.
 */
export function Composer({ option, offers, stale, clicks }) {
  const { state, rules } = app.fight;
  const subject = JSON.stringify([offers.actor, option.label]);
  const [changes, setChanges] = useChanges(subject);
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (clicks && button.current?.focus()), [clicks]);

  // An attack's target is shared with the roster; an ally to Inspire is this action's alone.
  const aimed = option.command.target === offers.target;
  const target = aimed && (find(state, app.targets.get(offers.actor))?.id ?? offers.target);
  /** @type {Command} */
  const command = { ...option.command, ...(target && { target }), ...changes };
  if (command.side) delete command.actor;
  const change = (/** @type {Fields} */ next) => {
    const keys = Object.keys({ ...command, ...next }).filter((key) => next[key] !== command[key]);
    if (aimed && keys.includes("target")) aim(offers.actor, next.target);
    else setChanges({ ...changes, ...Object.fromEntries(keys.map((key) => [key, next[key]])) });
  };

  const edited = Object.keys(changes).length > 0;
  const offered = !edited && option.refusal && new Error(option.refusal.detail);
  const ask = async (/** @type {AbortSignal} */ signal) =>
    offered ? null : { subject, ...(await consult("odds", { command }, signal)) };
  const asked = [state, rules, JSON.stringify(command), Boolean(offered)];
  const odds = useReply(stale ? null : ask, asked, edited ? TYPING_MS : 0);
  // The odds are a dry run too: what they refuse, `resolve` would.
  const ruledOut = odds.error && (odds.error.status === 409 || odds.error.faults.length > 0);
  const obstacle = offered || (edited && ruledOut && odds.error);
  const blocked = Boolean(offered ? !stale : obstacle && !odds.stale);
  const outlook = !obstacle && odds.value?.subject === subject && odds.value;

  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (blocked || app.busy || offers.actor !== actor()?.id) return;
    attempt(() => perform(option.label, command));
  };
  const listed = app.catalogue.actions.find(({ name }) => name === option.type);
  const schema = commandSchema(option.type);
  const required = [...schema.required, ...(aimed ? ["target"] : [])];
  const attacked = "thrown" in schema.properties ? find(state, command.target) : undefined;
  return html`<form
    class="composer"
    aria-label="Chosen action"
    aria-busy=${stale || odds.stale}
    onSubmit=${submit}
    onInvalidCapture=${unfoldInvalid}
  >
    ${
      listed &&
      html`<p><b>${listed.label}.</b> ${listed.summary} <${OriginTag} origin=${listed.origin} /></p>`
    }
    <${Members}
      key=${subject}
      schema=${{ ...schema, required }}
      lead=${option.type === "check" ? CHECK_LEAD : [...LEAD, ...(attacked ? [] : ["item"])]}
      hints=${commandHints(find(state, offers.actor), attacked)}
      value=${command}
      onChange=${change}
    />
    <${Failure} error=${obstacle} />
    <div class="buttons commit">
      <button
        ref=${button}
        class="primary"
        aria-keyshortcuts="A"
        aria-disabled=${blocked}
        onClick=${(/** @type {MouseEvent} */ event) => event.detail === 2 && event.preventDefault()}
      >
        ${option.label}${command.target && ` → ${nameIn(state, command.target)}`}
      </button>
      ${outlook && html`<${Chance} odds=${outlook} />`}
      ${
        (obstacle || changes.force) &&
        html`<${Checkbox}
          text="GM override"
          help="Waives turn order, blocking conditions and costs that cannot be met."
          checked=${Boolean(changes.force)}
          onChange=${(/** @type {boolean} */ on) => setChanges(withKey(changes, "force", on || undefined))}
        />`
      }
    </div>
    ${outlook && html`<${OddsView} odds=${outlook} />`}
    ${!obstacle && odds.error && !ruledOut && html`<p class="help">No odds: ${odds.error.message}</p>`}
  </form>`;
}
