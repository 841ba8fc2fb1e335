/** A combatant's tactic: its style, what that does, and the settings that adjust it. */

import { html, useState } from "../preact.js";
import { plain } from "../schema.js";
import { label, prose, titleCase } from "../words.js";
import { AddListed, Members, Remove } from "./fields.js";
import { helpOf, Single } from "./inputs.js";

/** @import {Fields, Hints, Schema, Tactics} from "./types.js" */
/** @import {Props} from "./inputs.js" */
/** @typedef {[string, string][]} Choices */

/** A sheet is a copy of its template, and does not record which that was. */
const NOT_RESTORED = "A foe from the bestiary does not go back to its first style.";

/** @type {Record<string, string>} In the order of the form. */
const LABELS = {
  target: "Attacks the",
  stance: "Stance",
  protect: "Protects",
  defend: "Defends",
  spend: "Spends points",
  flee_below: "Flees below (%)",
  heal_below: "Heals below (%)",
  never: "Never uses",
  only: "Attacks only with",
  first: "Uses first",
  moves: "May use the moves",
  focus: "Attacks first",
  attack: "A favourite attack",
  reserve: "Leaves unspent",
};

/** @type {(fields: Fields, keeps: (key: string) => boolean) => Fields} */
const only = (fields, keeps) =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => keeps(key)));

/** @type {(choices: Choices, id: string) => string} */
const textOf = (choices, id) => choices.find(([choice]) => choice === id)?.[1] ?? id;

/**
 * Names in order. It starts as the style's list, since a combatant's own list replaces that.
 * @param {Props} props
 */
function Names({ schema, value, onChange, hint: { choices = [], shown = [] }, ...props }) {
  /** @type {string[]} */
  const held = value ?? shown;
  const set = (/** @type {string[]} */ next) =>
    onChange(JSON.stringify(next) === JSON.stringify(shown) ? undefined : next);
  const chip = (/** @type {string} */ name) =>
    html`<span key=${name} class="chip">
      ${textOf(choices, name)}
      <${Remove}
        what="${textOf(choices, name)} from ${props.label}"
        onClick=${() => set(held.filter((one) => one !== name))}
      />
    </span>`;
  return html`<fieldset>
    <legend>${props.label}</legend>
    <p class="help">${helpOf(schema)}</p>
    <div class="fields">
      ${held.map(chip)}
      <${AddListed}
        what=${props.label}
        choices=${choices.filter(([name]) => !held.includes(name))}
        onAdd=${(/** @type {string} */ name) => set([...held, name])}
      />
      ${
        value &&
        shown.length > 0 &&
        html`<button type="button" onClick=${() => set(shown)}>As the style</button>`
      }
    </div>
  </fieldset>`;
}

/**
 * @typedef {object} Surroundings
 * @property {Tactics} tactics
 * @property {string[]} pools
 * @property {Choices} allies
 * @property {Choices} foes
 */

/**
 * @param {Surroundings} surroundings
 * @param {Fields} settings The style's.
 * @param {Fields} own
 * @returns {Hints}
 */
function hintsFor({ tactics, pools, allies, foes }, settings, own) {
  /** @type {Hints} */
  const hints = {};
  for (const [key, text] of Object.entries(LABELS)) {
    const [names, usual] = [tactics.names[key], settings[key]];
    const blank = usual && `${label(String(usual))} (style)`;
    hints[key] = names
      ? { control: Names, choices: names.map((name) => [name, titleCase(name)]), shown: usual }
      : { blank };
    hints[key].label = text;
  }
  // Someone who has left or changed sides stays listed, so that the choice can be taken back.
  /** @type {(choices: Choices, ids: string[]) => Choices} */
  const including = (choices, ids) =>
    choices.concat(
      ids
        .filter((id) => !choices.some(([choice]) => choice === id))
        .map((id) => [id, `${textOf([...allies, ...foes], id)} (no effect)`]),
    );
  hints.target.blank ??= "Usual target";
  if (own.protect) hints.stance.blank = "Beside its ward";
  hints.protect.blank = "Nobody";
  hints.protect.choices = including(allies, own.protect ? [own.protect] : []);
  hints.focus.choices = including(foes, own.focus ?? []);
  hints.reserve.suggestions = pools;
  return hints;
}

/**
 * @param {Surroundings & {schema: Schema, value?: string | Fields | null,
 *   onChange: (value: unknown) => void}} props
 */
export function TacticField({ schema, value, onChange, ...surroundings }) {
  const { bases, names, unset } = surroundings.tactics;
  const { base: named, ...own } = typeof value === "string" ? { base: value } : (value ?? {});
  const takesOwn = (/** @type {Tactics["bases"][0]} */ { refuses }) =>
    !refuses.some((key) => key in own);
  const base = value ? bases.find((one) => (named ? one.name === named : takesOwn(one))) : null;
  // Kept while the form is open, so that stepping past `basic` in the list loses nothing.
  const [dropped, setDropped] = useState(/** @type {Fields} */ ({}));
  /** @type {(name: string | undefined, keys: Fields) => void} */
  const change = (name, keys) =>
    onChange(Object.keys(keys).length ? { base: name, ...keys } : name);
  const pick = (/** @type {string | undefined} */ name) => {
    const refuses = bases.find((one) => one.name === name)?.refuses;
    const takes = (/** @type {string} */ key) => Boolean(refuses && !refuses.includes(key));
    const all = { ...dropped, ...own };
    setDropped(only(all, (key) => !takes(key)));
    change(name, only(all, takes));
  };
  const properties = only(
    schema.properties,
    (key) => key !== "base" && !base?.refuses.includes(key) && names[key]?.length !== 0,
  );
  const hints = hintsFor(surroundings, base?.settings ?? {}, own);
  const brief = (/** @type {Fields} */ keys) =>
    Object.entries(keys)
      .map(([key, held]) => {
        const text = LABELS[key] ?? label(key);
        if (typeof held === "object") return text;
        const choices = hints[key]?.choices;
        return `${text} ${choices ? textOf(choices, held) : String(held).replaceAll("_", " ")}`;
      })
      .join(", ");
  const order = [...new Set([...Object.keys(LABELS), ...Object.keys(properties)])];
  return html`<div class="fields tactic">
    <${Single}
      label="Tactic"
      path="tactic.base"
      schema=${{ ...plain(schema.properties.base), description: undefined }}
      hint=${{ blank: "None", choices: bases.map((one) => [one.name, one.label]) }}
      value=${base?.name}
      onChange=${pick}
    />
    <div class="meaning" aria-live="polite">
      <p class="help">${base ? prose(base.summary) : `${prose(unset)} ${NOT_RESTORED}`}</p>
      ${Object.keys(dropped).length > 0 && html`<p class="help"><b>Saving drops: ${brief(dropped)}</b></p>`}
    </div>
    ${
      base &&
      html`<details class="several">
        <summary><b>Adjust the tactic</b>${Object.keys(own).length > 0 && `: ${brief(own)}`}</summary>
        <${Members}
          schema=${{ properties }}
          lead=${order}
          path="tactic"
          hints=${hints}
          value=${own}
          onChange=${(/** @type {Fields} */ keys) => change(base.name, keys)}
        />
      </details>`
    }
  </div>`;
}
