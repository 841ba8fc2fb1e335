/** The combatants in turn order, each with its bars, counters and conditions. */

import { AddDialog } from "../dialogs/combatant.js";
import { sides } from "../forms/hints.js";
import { aim, app, openDialog, update } from "../store.js";
import { classes, html, useEffect, useRef, width } from "../ui.js";
import { counted, label, nameIn, nameOf } from "../words.js";
import { Habits } from "./habits.js";
import { sending } from "./turn.js";

/** @import {Combatant} from "../types.js" */

const SIDE_COLOURS = 5;

/** @param {string | null} side */
export const sideClass = (side) =>
  side === null ? "" : `side-${sides().indexOf(side) % SIDE_COLOURS}`;

/** @param {{field: string, value: number, most: number, text?: string}} props */
const Bar = ({ field, value, most, text = `${value}/${most}` }) =>
  html`<div
    class="bar ${field} ${value <= 0 ? "empty" : ""}"
    role="meter"
    aria-label=${label(field)}
    aria-valuemin=${Math.min(0, value)}
    aria-valuemax=${Math.max(most, value)}
    aria-valuenow=${value}
    aria-valuetext=${text}
  >
    <span>${label(field)}</span><b>${text}</b>
    <span class="track"><span class="fill" style=${{ width: width(value / most) }}></span></span>
  </div>`;

/** @param {Combatant} who What is worth a word, each as its text, its tone and its explanation. */
function badges(who) {
  const { conditions, morale_due } = app.derived[who.id];
  const { prepared, concealed_from, mount } = who.tracking;
  const condition = (/** @type {string} */ name) => {
    const listed = app.catalogue.conditions.find((one) => one.name === name);
    const { rank, turns } = who.conditions.find((one) => one.name === name) ?? {};
    const text = [listed?.label ?? name, rank, turns && `(${counted(turns, "turn")})`];
    return [text.filter(Boolean).join(" "), "bad", listed?.summary];
  };
  // A condition that another only implies, as Incapacitated does Prone, would crowd the card.
  const isOwn = (/** @type {string} */ name) =>
    who.conditions.some((one) => one.name === name) ||
    app.catalogue.conditions.some((one) => one.name === name && one.derived);
  const unseenBy = concealed_from?.map((/** @type {string} */ id) => nameIn(app.fight.state, id));
  return [
    who.dead && ["Dead", "bad"],
    ...conditions.filter(isOwn).map(condition),
    who.exhaustion && [`Exhaustion ${who.exhaustion}`, "bad"],
    who.poisoned && [`Poisoned ${who.poisoned}`, "bad"],
    morale_due && ["Morale roll due", "assumed"],
    who.guard && [`Guard: ${label(who.guard)}`, "good"],
    who.extra_actions && [counted(who.extra_actions, "extra action"), "good"],
    prepared && [`Prepared: ${label(prepared.command.type)}`, "good", prepared.trigger],
    unseenBy?.length && ["Concealed", "good", `From ${unseenBy.join(", ")}`],
    mount && ["Mounted", "good"],
  ].filter(Boolean);
}

const extraActionPrice = () =>
  app.catalogue.actions.find(({ name }) => name === "extra_action")?.cost.speed_bank;

/** @param {{who: Combatant}} props */
function Vitals({ who }) {
  const derived = app.derived[who.id];
  const price = extraActionPrice();
  const bar = (/** @type {string} */ field) =>
    html`<${Bar} field=${field} value=${who[field]} most=${derived[`max_${field}`]} />`;
  return html`<div class="bars">
      ${app.catalogue.pools.map(bar)} ${"ap" in who && bar("ap")}
      ${
        price &&
        html`<${Bar}
          field="speed_bank"
          value=${who.speed_bank}
          most=${price}
          text=${String(who.speed_bank)}
        />`
      }
    </div>
    <div class="badges">
      ${badges(who).map(
        ([text, tone, help]) => html`<span class="tag ${tone}" title=${help}>${text}</span>`,
      )}
    </div>`;
}

/** @param {{who: Combatant, actor: Combatant, targeted: boolean}} props */
function Card({ who, actor, targeted }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const onTurn = app.fight.state.encounter?.turn === who.id;
  const selected = who === actor;
  useEffect(() => {
    // Scrolls the list alone: on a phone, the page must stay where the GM is working.
    const card = element.current;
    const list = card?.parentElement;
    if (!selected || !card || !list) return;
    const top = card.offsetTop - (list.clientHeight - card.offsetHeight) / 2;
    const left = card.offsetLeft - (list.clientWidth - card.offsetWidth) / 2;
    list.scrollTo({ top, left });
  }, [selected]);
  const flags = { selected, "on-turn": onTurn, down: app.derived[who.id].down };
  return html`<li
    ref=${element}
    class="card ${sideClass(who.side)} ${classes(flags)}"
    aria-label=${nameOf(who)}
    aria-current=${onTurn}
  >
    <div class="who">
      ${who.initiative !== null && html`<span class="rank" title="Initiative">${who.initiative}</span>`}
      <button class="name" aria-pressed=${selected} onClick=${() => update({ selected: who.id })}>
        ${nameOf(who)}
      </button>
      <small>${who.side}</small>
      ${
        !flags.down &&
        who.speed_bank >= (extraActionPrice() ?? Infinity) &&
        html`<button
          class="lit"
          aria-label="Use Extra Action for ${nameOf(who)}"
          onClick=${sending("Extra Action", { type: "extra_action", actor: who.id })}
        >
          Extra
        </button>`
      }
      ${
        !selected &&
        html`<button
          class="aim"
          aria-label="Target ${nameOf(who)}"
          aria-pressed=${targeted}
          onClick=${() => aim(actor.id, who.id)}
        >
          Target
        </button>`
      }
    </div>
    <${Vitals} who=${who} />
  </li>`;
}

/** @param {{actor?: Combatant, target?: string | null}} props */
export function Roster({ actor, target }) {
  const { combatants, encounter } = app.fight.state;
  const place = (/** @type {Combatant} */ { id }) =>
    encounter?.order.includes(id) ? encounter.order.indexOf(id) : combatants.length;
  return html`<section class="roster" aria-label="Combatants">
    <header>
      <h2>${encounter ? "Turn order" : "Combatants"}</h2>
      <button onClick=${() => openDialog(html`<${AddDialog} />`)}>Add combatant</button>
    </header>
    <ol>
      ${combatants
        .toSorted((one, other) => place(one) - place(other))
        .map(
          (who) =>
            html`<${Card} key=${who.id} who=${who} actor=${actor} targeted=${who.id === target} />`,
        )}
    </ol>
    ${actor && html`<${Habits} />`}
  </section>`;
}
