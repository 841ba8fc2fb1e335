/** The form of a list of effects. Its words are the catalogue's `vocabulary`. */

import { AddListed, Field, Members, Remove, withKey } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { without } from "../common/schema.js";
import { label, labelled, prose } from "../common/words.js";
import { only } from "../forms/applicable.js";
import { app } from "../state/store.js";
import { html, useState } from "../widgets/ui.js";
import { Faults, outside, under } from "./faults.js";

/** @import {Fields, Hints, Schema} from "../state/types.js" */
/** @import {Fault} from "./faults.js" */
/** @typedef {{value: any, onChange: (value: any) => void, faults: Fault[]}} Part */

/** The operations whose `to` is shown without asking. */
const USUALLY_AIMED = ["damage", "heal", "inflict", "clear", "change_rank"];
const OPTION_KEYS = ["pay", "levels", "ask", "name"];
const OR = " or ";

/** @param {Fields} effect */
const withoutOption = (effect) =>
  Object.fromEntries(Object.entries(effect).filter(([key]) => !OPTION_KEYS.includes(key)));

/**
 * @param {Part & {what: string, draw: (part: Part) => unknown}} props
 */
function Rows({ what, value = [], onChange, faults, draw }) {
  // A row holds what is being typed in it, which must not pass to the next when one is removed.
  return /** @type {unknown[]} */ (value).map(
    (item, at) =>
      html`<div class="row" key="${at}/${value.length}">
        <div class="part">
          ${draw({
            value: item,
            onChange: (next) => onChange(value.with(at, next)),
            faults: under(faults, at),
          })}
        </div>
        <${Remove} what="${what} ${at + 1}" onClick=${() => onChange(value.toSpliced(at, 1))} />
      </div>`,
  );
}

/** @param {Part & {kinds: Fields[]}} props */
function Predicate({ value, onChange, faults, kinds }) {
  const negated = value?.not !== undefined;
  const tags = negated ? value.not : value;
  const [text, setText] = useState(tags?.any?.join?.(OR) ?? String(tags));
  const change = (/** @type {string} */ typed, /** @type {boolean} */ not) => {
    const any = typed.split(OR).map((tag) => tag.trim());
    const next = any.length > 1 ? { any } : any[0];
    setText(typed);
    onChange(not ? { not: next } : next);
  };
  const suggestions = kinds.flatMap(({ kind, values }) =>
    (values ?? []).map((/** @type {string} */ one) => `${kind}:${one}`),
  );
  const { summary = "" } = kinds.find(({ kind }) => text.startsWith(`${kind}:`)) ?? {};
  return html`<div class="fields">
      <${Single}
        label="Only if"
        schema=${{ type: "string" }}
        hint=${{ suggestions, blank: "Such as target:prone" }}
        value=${text}
        onChange=${(typed = "") => change(typed, negated)}
      />
      <${Checkbox} text="Not" checked=${negated} onChange=${(/** @type {boolean} */ on) => change(text, on)} />
    </div>
    <p class="help">${prose(summary)}</p>
    <${Faults} faults=${faults.map(({ detail }) => ({ path: [], detail }))} />`;
}

/** @param {Part & {trigger?: Fields}} props */
export function Predicates({ trigger, ...part }) {
  const kinds = app.catalogue.vocabulary.tags.filter(
    ({ kind }) => trigger?.tags.includes(kind) ?? true,
  );
  const draw = (/** @type {Part} */ one) => html`<${Predicate} ...${one} kinds=${kinds} />`;
  return html`<${Rows} what="test" ...${part} draw=${draw} />
    <button type="button" onClick=${() => part.onChange([...(part.value ?? []), ""])}>Only if…</button>`;
}

/** @param {Part & {shapes: Schema[], hints: Hints}} props Each shape requires only its verb. */
function Operation({ value, onChange, faults, shapes, hints }) {
  // Kept, since emptying the verb's field takes its key out of the value.
  const [schema] = useState(shapes.find(({ required }) => required[0] in value) ?? shapes[0]);
  const [verb] = schema.required;
  const usual = [verb, USUALLY_AIMED.includes(verb) && "to", "turns", "away"];
  return html`<${Members}
      schema=${schema}
      lead=${usual.filter((key) => key && key in schema.properties)}
      showsSet
      hints=${hints}
      value=${value}
      onChange=${onChange}
    />
    <${Faults} faults=${faults} />`;
}

/** @param {Part & {schema: Schema, conditions: string[]}} props */
function Effect({ value, onChange, faults, schema, conditions }) {
  const { vocabulary, pools } = app.catalogue;
  const trigger = vocabulary.triggers.find(({ name }) => name === value.trigger);
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ next) =>
    onChange(withKey(value, key, next));
  const part = (/** @type {string} */ key) => ({
    value: value[key],
    onChange: set(key),
    faults: under(faults, key),
  });
  const [figures, points] = [trigger?.figures ?? [], pools].map((names) => ({
    choices: labelled(names),
  }));
  const condition = { suggestions: conditions };
  /** @type {Hints} */
  const hints = {
    ...{ add: figures, set: figures, damage: points, heal: points },
    ...{ inflict: condition, clear: condition, prevent: condition, change_rank: condition },
    pay: { label: "Cost", suggestions: pools },
    trigger: { label: "When", choices: labelled(vocabulary.triggers.map(({ name }) => name)) },
    turns: { blank: "No end" },
    ask: { label: "Ask each time" },
    name: { label: "The option's name" },
  };
  const shapes = schema.properties.do.items.oneOf;
  const draw = (/** @type {Part} */ one) =>
    html`<${Operation} ...${one} shapes=${shapes} hints=${hints} />`;
  const add = (/** @type {string} */ name) =>
    set("do")([...(value.do ?? []), { [name]: undefined }]);
  return html`<div class="fields">
      <${Field} name="trigger" required schema=${schema.properties.trigger} hints=${hints} ...${part("trigger")} />
      <p class="help">${prose(trigger?.summary ?? "")}</p>
    </div>
    <${Faults} faults=${outside(faults, "when", "do")} />
    <${Predicates} ...${part("when")} trigger=${trigger} />
    <fieldset>
      <legend>It does</legend>
      <${Rows} what="operation" ...${part("do")} draw=${draw} />
      <${AddListed}
        what="It does"
        choices=${(trigger?.operations ?? []).map((/** @type {string} */ name) => [name, label(name)])}
        onAdd=${add}
      />
    </fieldset>
    <${Members}
      schema=${without(schema, "trigger", "when", "do", ...OPTION_KEYS)}
      lead=${[]}
      showsSet
      hints=${hints}
      value=${value}
      onChange=${onChange}
    />
    <${Checkbox}
      text="Used by choice, at a cost or for free"
      checked=${Boolean(value.pay)}
      onChange=${(/** @type {boolean} */ on) => onChange(on ? { ...value, pay: {} } : withoutOption(value))}
    />
    ${
      value.pay &&
      html`<${Members}
        schema=${only(schema, (key) => OPTION_KEYS.includes(key))}
        lead=${["pay"]}
        showsSet
        hints=${hints}
        value=${value}
        onChange=${(/** @type {Fields} */ next) => onChange({ pay: {}, ...next })}
      />`
    }`;
}

/** @param {Part & {schema: Schema, conditions: string[]}} props `schema` is that of one effect. */
export function Effects({ schema, conditions, ...part }) {
  const draw = (/** @type {Part} */ one) =>
    html`<fieldset class="effect"><${Effect} ...${one} schema=${schema} conditions=${conditions} /></fieldset>`;
  const add = () => part.onChange([...(part.value ?? []), { trigger: "roll", do: [] }]);
  return html`<${Rows} what="effect" ...${part} draw=${draw} />
    <button type="button" onClick=${add}>Add an effect</button>`;
}
