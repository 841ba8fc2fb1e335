/** The form of a list of effects: when each applies, and what it does. */

import { AddListed, withKey } from "../common/forms/fields.js";
import { Single } from "../common/forms/inputs.js";
import { without } from "../common/schema.js";
import { label, squeezed } from "../common/words.js";
import { html } from "../widgets/ui.js";
import { blankOf, Rows, Shape } from "./controls.js";
import { Faults, outside, under } from "./faults.js";
import { Tests } from "./tests.js";

/** @import {Fields, Schema} from "../state/types.js" */
/** @import {Fault} from "./faults.js" */
/** @typedef {import("./controls.js").Part & {faults: Fault[]}} Part */

/** Folded away while they are empty. */
const SELDOM_USED = ["per", "half", "parameter", "min"];

/** @param {Schema} operation Its verb is the one field that it requires. */
const verbOf = (operation) => operation.required[0];

/**
 * One member of a value, to draw by itself.
 * @param {Part} whole
 * @param {string} key
 * @returns {Part}
 */
export const partOf = ({ value, onChange, faults, scope }, key) => ({
  scope,
  value: value[key],
  onChange: (next) => onChange(withKey(value, key, next)),
  faults: under(faults, key),
});

/** @param {Part & {shapes: Schema[]}} props */
function Operation({ value, onChange, faults, scope, shapes }) {
  const whole = shapes.find((one) => verbOf(one) in value && value[verbOf(one)] !== null);
  if (!whole) return null;
  const verb = verbOf(whole);
  const isAimed = scope.vocabulary.consequences.includes(verb);
  const schema = isAimed ? whole : without(whole, "to");
  const usual = Object.keys(schema.properties).filter((key) => !SELDOM_USED.includes(key));
  // The verb stays while its field is empty, since it says which operation this is.
  return html`<${Shape}
      schema=${schema}
      lead=${[verb, ...usual]}
      scope=${scope}
      value=${value}
      onChange=${(/** @type {Fields} */ next) => onChange({ [verb]: undefined, ...next })}
    />
    <${Faults} faults=${value[verb] === undefined ? [] : faults} schema=${schema} />`;
}

/** @param {Part & {schema: Schema}} props */
function Effect({ schema, ...given }) {
  const { value, onChange, faults } = given;
  const { vocabulary } = given.scope;
  const trigger = vocabulary.triggers.find(({ name }) => squeezed(name) === squeezed(value.trigger));
  const scope = { vocabulary, trigger };
  const part = (/** @type {string} */ key) => partOf({ ...given, scope }, key);
  /** @type {Schema[]} */
  const shapes = schema.properties.do.items.oneOf;
  const offered = shapes.filter((one) => trigger?.operations.includes(verbOf(one)));
  const choices = offered
    .map((one) => [verbOf(one), one.properties[verbOf(one)].title ?? label(verbOf(one))])
    .sort(([, one], [, other]) => one.localeCompare(other));
  const draw = (/** @type {object} */ row) =>
    html`<${Operation} ...${row} scope=${scope} shapes=${shapes} />`;
  const add = (/** @type {string} */ verb) =>
    part("do").onChange([...value.do, blankOf(offered.find((one) => verbOf(one) === verb) ?? {})]);
  return html`<${Single}
      label="When"
      required
      schema=${{}}
      hint=${{ choices: vocabulary.triggers.map(({ name, summary }) => [name, summary]) }}
      value=${trigger?.name}
      onChange=${part("trigger").onChange}
    />
    ${
      trigger &&
      html`<${Tests} ...${part("when")} />
        <fieldset>
          <legend>It does</legend>
          <${Rows} what="operation" ...${part("do")} draw=${draw} />
          <${AddListed} what="It does" choices=${choices} onAdd=${add} />
        </fieldset>
        <${Shape}
          schema=${without(schema, "trigger", "when", "do")}
          lead=${["pay"]}
          scope=${scope}
          value=${value}
          onChange=${onChange}
        />
        <${Faults} faults=${outside(faults, "when", "do")} schema=${schema} />`
    }`;
}

/** @param {Part & {schema: Schema}} props `schema` is that of one effect. */
export function Effects({ schema, scope, value = [], onChange, faults }) {
  const draw = (/** @type {object} */ row) =>
    html`<fieldset class="effect"><${Effect} ...${row} schema=${schema} scope=${scope} /></fieldset>`;
  const change = (/** @type {unknown[]} */ effects) => onChange(effects.length ? effects : undefined);
  return html`<${Rows} what="effect" value=${value} onChange=${change} faults=${faults} draw=${draw} />
    <button type="button" onClick=${() => onChange([...value, { do: [] }])}>Add an effect</button>`;
}
