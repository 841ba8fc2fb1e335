/** The exact odds of an action, as the service worked them out. */

import { label } from "../common/words.js";
import { app } from "../state/store.js";
import { chance, find, nameIn } from "../state/words.js";
import { Assumptions, html, width } from "../widgets/ui.js";

/** @import {DamageOdds, Odds} from "../state/types.js" */

/** A chart with more columns than this labels only some, and gives their chances on hover. */
const MANY_COLUMNS = 10;
const MOST_COLUMNS = 120;
/** That of 2d12 against 2d12, in characters. Nobody reads a longer one. */
const LONGEST_FRACTION = 11;

/** @param {{who: string, pool: string, odds: DamageOdds}} props */
function DamageChart({ who, pool, odds: { mean, distribution } }) {
  const first = distribution[0].amount;
  const span = distribution[distribution.length - 1].amount - first + 1;
  const amounts =
    span > MOST_COLUMNS
      ? distribution.map(({ amount }) => amount)
      : Array.from({ length: span }, (_, at) => first + at);
  const tallest = Math.max(...distribution.map(({ value }) => value));
  const every = Math.ceil(amounts.length / MANY_COLUMNS);
  const column = (/** @type {number} */ amount, /** @type {number} */ at) => {
    const odds = distribution.find((one) => one.amount === amount) ?? { value: 0, exact: "0/1" };
    const text = `${amount} ${label(pool)}: ${chance(odds)}`;
    return html`<li class=${amount ? "" : "none"} title=${text} aria-label=${text}>
      <span class="column">
        <span class="fill" style=${{ height: width(odds.value / tallest) }}>
          ${every === 1 && odds.value >= 0.005 && html`<small>${Math.round(odds.value * 100)}%</small>`}
        </span>
      </span>
      <small>${at % every === 0 && String(amount)}</small>
    </li>`;
  };
  return html`<figure class="chart ${pool}">
    <figcaption>
      ${label(pool)} damage to ${nameIn(app.fight.state, who)}, mean <b>${mean.toFixed(1)}</b>
    </figcaption>
    <ol>
      ${amounts.map(column)}
    </ol>
  </figure>`;
}

/**
 * The conditions that someone may gain. Those that are equally likely share a line.
 * @param {string} who
 * @param {Odds["conditions"][string]} chances
 */
function gains(who, chances) {
  const { state } = app.fight;
  if (!find(state, who)) return [];
  const names = Object.keys(chances).filter((name) => !app.derived[who].conditions.includes(name));
  return [...new Set(names.map((name) => chances[name].exact))].map((exact) => {
    const alike = names.filter((name) => chances[name].exact === exact);
    const gained = alike.map(label).join(", ");
    return `${chance(chances[alike[0]])} that ${nameIn(state, who)} is left ${gained}`;
  });
}

/** @param {{odds: Odds}} props */
export const Chance = ({ odds: { success } }) =>
  success &&
  html`<p class="chance">
    <b>${chance(success)}</b>${" "}
    <small>to succeed${success.exact.length <= LONGEST_FRACTION && html`, <span>exactly ${success.exact}</span>`}</small>
  </p>`;

/** @param {{odds: Odds}} props */
export function OddsView({ odds: { success, damage, conditions, assumptions } }) {
  const charts = Object.entries(damage).flatMap(([who, pools]) =>
    Object.entries(pools)
      .filter(([, { distribution }]) => distribution.some(({ amount }) => amount))
      .map(([pool, odds]) => html`<${DamageChart} who=${who} pool=${pool} odds=${odds} />`),
  );
  const gained = Object.entries(conditions).flatMap(([who, chances]) => gains(who, chances));
  if (!success && !charts.length && !gained.length) return null;
  return html`<section class="odds" aria-label="Odds">
    <div class="charts">${charts}</div>
    ${gained.map((text) => html`<p class="gain">${text}</p>`)}
    <${Assumptions} items=${assumptions} />
  </section>`;
}
