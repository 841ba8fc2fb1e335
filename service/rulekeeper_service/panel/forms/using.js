/** The paid options that feats add to an action or to a reaction. */

import { withKey } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { costText, titleCase } from "../common/words.js";
import { spelling } from "../state/words.js";
import { html } from "../widgets/ui.js";
import { paidOptionsOf } from "./feats.js";

/** @import {Combatant, Fields, PaidOption} from "../state/types.js" */

/**
 * @param {{who: Combatant, suited: string[], value?: Fields,
 *   onChange: (levels: Fields | undefined) => void}} props The options that are `suited` are in
 *   sight. The rest may apply with another weapon or target, and are folded away.
 */
export function Using({ who, suited, value = {}, onChange }) {
  const known = paidOptionsOf(who);
  const named = (/** @type {string} */ name) =>
    known.find((one) => spelling(one.name) === spelling(name));
  const first = suited.map((name) => ({ label: titleCase(name), levels: 1, ...named(name), name }));
  const rest = known.filter((one) => !suited.map(named).includes(one));
  const set = (/** @type {string} */ name, /** @type {number | undefined} */ level) => {
    const next = withKey(value, name, level || undefined);
    onChange(Object.keys(next).length ? next : undefined);
  };
  const row = (/** @type {typeof first[0]} */ { name, label, summary, pay, levels }) => {
    const price = pay && costText(pay);
    const text = price ? `${label}, ${price}${levels > 1 ? " a level" : ""}` : label;
    const control =
      levels > 1
        ? html`<${Single}
            label=${text}
            schema=${{ type: "integer", minimum: 0, maximum: levels }}
            hint=${{ blank: "Not used" }}
            value=${value[name]}
            onChange=${(/** @type {number | undefined} */ level) => set(name, level)}
          />`
        : html`<${Checkbox}
            text=${text}
            checked=${Object.hasOwn(value, name)}
            onChange=${(/** @type {boolean} */ on) => set(name, Number(on))}
          />`;
    return html`<li key=${name}>${control}<p class="help">${summary}</p></li>`;
  };
  const ticked = rest.filter(({ name }) => Object.hasOwn(value, name)).map(({ label }) => label);
  return html`${first.length > 0 && html`<ul class="settings using" aria-label="Feats to use">${first.map(row)}</ul>`}
    ${
      rest.length > 0 &&
      html`<details class="several">
        <summary><b>Other feats</b>${ticked.length > 0 && `: ${ticked.join(", ")}`}</summary>
        <ul class="settings">${rest.map(row)}</ul>
      </details>`
    }`;
}

/**
 * The options whose terms name a decision, or one of its answers.
 * @param {Combatant} who
 * @param {import("../state/types.js").Prompt} prompt
 */
export function suitedTo(who, { decision, options }) {
  const tags = [decision, ...options.map(({ value }) => value)].map((name) => `action:${name}`);
  const suits = (/** @type {PaidOption} */ option) => option.tags.some((tag) => tags.includes(tag));
  return paidOptionsOf(who)
    .filter(suits)
    .map(({ name }) => name);
}
