/** The players' screen: the order, the map and the public log. */

import { label, titleCase } from "../common/words.js";
import { classes, html, useLayoutEffect, useRef, width } from "../widgets/ui.js";
import { ScreenMap } from "./screen-map.js";

/** @import {SeenCombatant, Table} from "./types.js" */

/** @param {{who: SeenCombatant, colour: string, acting: boolean}} props */
function Place({ who: { name, cell, conditions, down, points, maxima }, colour, acting }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (acting) element.current?.scrollIntoView({ block: "nearest" });
  }, [acting]);
  // All the conditions of the fallen would push those who still fight off the screen.
  const badges = down ? [conditions.includes("dead") ? "dead" : "down"] : conditions;
  const bar = (/** @type {[string, number]} */ [pool, most]) =>
    html`<div class=${pool}>
      <small>${label(pool)} <b>${points?.[pool]}</b>/${most}</small>
      <span class="track"><span class="fill" style=${{ width: width((points?.[pool] ?? 0) / most) }}></span></span>
    </div>`;
  return html`<li ref=${element} class="${colour} ${classes({ down })}" aria-current=${acting} aria-label=${name}>
    <p><b>${name}</b> <small>${cell}</small></p>
    ${maxima && !down && html`<div class="pools">${Object.entries(maxima).map(bar)}</div>`}
    <div class="badges">${badges.map((one) => html`<span class="tag">${titleCase(one)}</span>`)}</div>
  </li>`;
}

/** @param {Table} table */
function Order({ view: { combatants, order, turn }, colours }) {
  const rank = (/** @type {SeenCombatant} */ { id }) =>
    order.includes(id) ? order.indexOf(id) : order.length;
  const place = (/** @type {SeenCombatant} */ who) =>
    html`<${Place}
      key=${who.id}
      who=${who}
      colour=${colours[combatants.indexOf(who)]}
      acting=${who.id === turn}
    />`;
  return html`<ol class="order" aria-label="Turn order">
    ${combatants.toSorted((one, other) => rank(one) - rank(other)).map(place)}
  </ol>`;
}

/** @param {{table: Table | null}} props */
export function Screen({ table }) {
  if (!table) return html`<main class="waiting"><h1>Waiting for the GM</h1></main>`;
  const { view, log } = table;
  const acting = view.combatants.find(({ id }) => id === view.turn);
  const hasMap = Boolean(view.explored?.length);
  return html`<main class=${classes({ table: true, mapped: hasMap })}>
    <h1>
      ${view.round && html`<small>Round ${view.round}</small>`}
      ${acting ? `${acting.name}’s turn` : "No encounter yet"}
    </h1>
    <${Order} ...${table} />
    ${hasMap && html`<${ScreenMap} ...${table} />`}
    <ol class="told" aria-label="What has happened">
      ${log.toReversed().map((text) => html`<li>${text}</li>`)}
    </ol>
  </main>`;
}
