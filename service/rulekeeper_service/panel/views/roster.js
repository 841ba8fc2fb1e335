/** The combatants in turn order, each with its bars, counters and conditions. */

import { counted, label, titleCase } from "../common/words.js";
import { BestiaryDialog } from "../dialogs/bestiary.js";
import { AddDialog } from "../dialogs/combatant.js";
import { lookalikeSides, mergeLookalikeSides } from "../fight/sheets.js";
import { itemName } from "../forms/feats.js";
import { aim, clickCard } from "../state/selection.js";
import { app, openDialog } from "../state/store.js";
import { find, nameIn, nameOf } from "../state/words.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { FightDifficulty } from "../widgets/difficulty.js";
import { PromptSettings } from "../widgets/prompt-settings.js";
import { sideClass } from "../widgets/side-colours.js";
import { classes, html, useEffect, useRef, width } from "../widgets/ui.js";
import { ExtraAction, extraActionPrice } from "./extra-action.js";
import { Reminders } from "./feat-notes.js";

/** @import {Combatant, Fields} from "../state/types.js" */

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

/** @param {Combatant} who Its badges, each as a text, a tone and an explanation. */
function badges(who) {
  const { conditions, morale_due } = app.derived[who.id];
  const { prepared, concealed_from, mount } = who.tracking;
  const condition = (/** @type {string} */ name) => {
    const listed = app.catalogue.conditions.find((one) => one.name === name);
    const held = who.conditions.find((one) => one.name === name);
    // With several sources, it lasts as long as the longest.
    const turns = Math.max(
      ...[held, ...(held?.earlier ?? [])].map((one) => one?.turns ?? Infinity),
    );
    const text = [
      listed?.label ?? name,
      held?.rank,
      held?.parameter &&
        `(${find(app.fight.state, held.parameter)?.name ?? titleCase(held.parameter)})`,
      turns < Infinity && `(${counted(turns, "turn")})`,
    ];
    const tone = listed?.helpful ? "good" : listed?.helpful === false ? "bad" : "";
    return [text.filter(Boolean).join(" "), tone, listed?.summary];
  };
  // A condition that another only implies, as Incapacitated does Prone, would crowd the card.
  // An aura's is not stored either, but is never one of the book's.
  const isOwn = (/** @type {string} */ name) =>
    who.conditions.some((one) => one.name === name) ||
    app.catalogue.conditions.some(
      (one) => one.name === name && (one.derived || ["house", "assumed"].includes(one.origin)),
    );
  const unseenBy = concealed_from?.map((/** @type {string} */ id) => nameIn(app.fight.state, id));
  return [
    who.withheld && ["Withheld", "house", "The players do not know that it is there"],
    who.dead && ["Dead", "bad"],
    ...conditions.filter(isOwn).map(condition),
    who.exhaustion && [`Exhaustion ${who.exhaustion}`, "bad"],
    who.poisoned && [`Poisoned ${who.poisoned}`, "bad"],
    morale_due && ["Morale roll due", "assumed"],
    who.guard && [`Guard: ${label(who.guard)}`, "good"],
    ...(who.dropped ?? []).map((/** @type {Fields} */ { weapon }) => [
      `Dropped: ${itemName(weapon)}`,
      "bad",
    ]),
    who.extra_actions && [counted(who.extra_actions, "extra action"), "good"],
    prepared && [`Prepared: ${label(prepared.command.type)}`, "good", prepared.trigger],
    unseenBy?.length && ["Concealed", "good", `From ${unseenBy.join(", ")}`],
    mount && ["Mounted", "good"],
    who.elevation && [`Elevation ${who.elevation}`, "", "Levels above the ground"],
  ].filter(Boolean);
}

/** @param {{who: Combatant}} props A foe's Heroism is left out while it is full, to save room. */
function Counters({ who }) {
  const { counters = {}, max_heroism } = app.derived[who.id];
  const held = app.catalogue.counters
    .filter(({ name }) => Object.hasOwn(counters, name))
    .map(({ name, max }) => [label(name), `${counters[name]}/${max}`]);
  if (max_heroism && (who.player || who.heroism !== max_heroism)) {
    held.unshift(["Heroism", `${who.heroism}/${max_heroism}`]);
  }
  return html`<p class="counters">
    ${held.map(([name, amount]) => html`<span>${name} <b>${amount}</b></span>`)}
  </p>`;
}

/** @param {{who: Combatant}} props */
function CardStatus({ who }) {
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
    <div class="status">
      <${Counters} who=${who} />
      <div class="badges">
        ${badges(who).map(
          ([text, tone, help]) => html`<span class="tag ${tone}" title=${help}>${text}</span>`,
        )}
      </div>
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
      <button class="name" aria-pressed=${selected} onClick=${() => clickCard(who.id)}>
        ${nameOf(who)}
      </button>
      <small>${who.side}</small>
      <${ExtraAction} who=${who} />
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
    <${CardStatus} who=${who} />
    <${Reminders} who=${who} />
  </li>`;
}

function LookalikeSides() {
  const names = lookalikeSides().map((side) => `"${side}"`);
  if (!names.length) return null;
  return html`<p class="note">
    The sides ${names.join(", ")} are spelt differently, so they count as foes.${" "}
    <button onClick=${onClickAttempt(mergeLookalikeSides)}>Merge them</button>
  </p>`;
}

/** @param {{actor?: Combatant, target?: string | null}} props */
export function Roster({ actor, target }) {
  const { combatants, encounter } = app.fight.state;
  const place = (/** @type {Combatant} */ { id }) =>
    encounter?.order.includes(id) ? encounter.order.indexOf(id) : combatants.length;
  return html`<section class="roster" aria-label="Combatants">
    <header>
      <h2>${encounter ? "Turn order" : "Combatants"}</h2>
      <div class="buttons">
        <button onClick=${() => openDialog(html`<${AddDialog} />`)}>Add combatant</button>
        <button onClick=${() => openDialog(html`<${BestiaryDialog} />`)}>Add foes</button>
      </div>
    </header>
    <${LookalikeSides} />
    <ol>
      ${combatants
        .toSorted((one, other) => place(one) - place(other))
        .map(
          (who) =>
            html`<${Card} key=${who.id} who=${who} actor=${actor} targeted=${who.id === target} />`,
        )}
    </ol>
    ${!encounter && html`<${FightDifficulty} key=${app.fight.seed} />`}
    ${actor && html`<${PromptSettings} />`}
  </section>`;
}
