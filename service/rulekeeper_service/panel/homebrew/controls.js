/** Draws any shape of homebrew from its schema. The catalogue supplies the names on offer. */

import { AddListed, AddNamed, Members, Remove, withKey } from "../common/forms/fields.js";
import { Checkbox, choicesOf, helpOf, Single } from "../common/forms/inputs.js";
import { plain } from "../common/schema.js";
import { label } from "../common/words.js";
import { only } from "../forms/applicable.js";
import { html, useState } from "../widgets/ui.js";
import { under } from "./faults.js";

/** @import {Catalogue, Fields, Schema} from "../state/types.js" */
/** @import {Fault} from "./faults.js" */
/**
 * @typedef {{vocabulary: Catalogue["vocabulary"], trigger?: Fields}} Scope What can be named here.
 * @typedef {{value: any, onChange: (value: any) => void, scope: Scope}} Part
 * @typedef {Part & {schema: Schema, label: string, required?: boolean, path?: string}} Control
 */

/** What a summoned creature's sheet cannot use. */
const NOT_SUMMONED_WITH = ["tracking", "meta", "at", "elevation"];

/** @type {(scope: Scope, name: string) => string} */
export const wordFor = ({ vocabulary: { labels } }, name) =>
  Object.hasOwn(labels, name) ? labels[name] : label(name);

/** @type {(scope: Scope, list?: string) => [string, string][] | undefined} */
function namesIn(scope, list) {
  const { vocabulary, trigger } = scope;
  const names = list === "figures" ? trigger?.figures : vocabulary.names[list ?? ""];
  // Where the figures are costs, a counter can be one too.
  const isCost = list === "figures" && vocabulary.names.costs.some((one) => names?.includes(one));
  return names
    ?.concat(isCost ? vocabulary.names.counters : [])
    .map((/** @type {string} */ name) => [name, wordFor(scope, name)]);
}

/** @type {(schema: Schema) => Schema[]} The forms that a value may take, null aside. */
const formsOf = (schema) =>
  (schema.anyOf ?? [schema])
    .map(plain)
    .filter((/** @type {Schema} */ form) => form.type !== "null");

/**
 * @param {Schema} whole
 * @returns {any} What a new value starts as. A name is left for the GM to choose.
 */
export function blankOf(whole) {
  const schema = plain(whole);
  if (formsOf(whole).some((form) => form.enum)) return schema.enum?.[0];
  if (schema.type === "integer") return Math.max(1, schema.minimum ?? 1);
  if (schema.type !== "object") return { array: [], boolean: true }[String(schema.type)];
  /** @type {string[]} */
  const required = schema.required ?? [];
  return Object.fromEntries(required.map((key) => [key, blankOf(schema.properties[key])]));
}

/**
 * @param {{what: string, value?: any[], onChange: (value: any[]) => void, faults?: Fault[],
 *   draw: (row: {value: any, onChange: (value: any) => void, faults: Fault[]}) => unknown}} props
 */
export function Rows({ what, value = [], onChange, faults = [], draw }) {
  // A row holds what is being typed in it, which must not pass to the next when one is removed.
  return value.map(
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

/** @param {Control} props */
function NumberOrDice({ value, onChange, ...props }) {
  const read = (text = "") => (/^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : text || undefined);
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const enter = (/** @type {string | undefined} */ text) => {
    setTyped(text);
    onChange(read(text));
  };
  return html`<${Single}
    ...${props}
    schema=${{ ...props.schema, type: "string" }}
    hint=${{ blank: "2, or 1d4" }}
    value=${read(typed) === value ? typed : value}
    onChange=${enter}
  />`;
}

/** @param {Control} props */
function SummonedSheet({ schema, value, onChange }) {
  return html`<fieldset>
    <${Members}
      schema=${only(schema, (key) => key in value || !NOT_SUMMONED_WITH.includes(key))}
      lead=${["id", "template"]}
      showsSet
      hints=${{ id: { label: "Short name" } }}
      value=${value}
      onChange=${onChange}
    />
  </fieldset>`;
}

/** @param {Control} props One of some names, or else a number, a group within reach or a sheet. */
function NameOrMore({ schema, value, onChange, ...props }) {
  const forms = formsOf(schema);
  const [named, other] = [true, false].map((is) => forms.find((form) => Boolean(form.enum) === is));
  if (!named || !other) return null;
  const isSheet = Boolean(other.required);
  const groups = isSheet ? [] : Object.keys(other.properties ?? {});
  const usual = plain(schema).default;
  const held = value ?? usual;
  const isOther = held !== undefined && typeof held !== "string";
  const group = isOther ? groups.find((key) => held[key] !== null && key in held) : undefined;
  const others = groups.length
    ? groups.map((key) => [`+${key}`, other.properties[key].title ?? label(key)])
    : [["+", isSheet ? "A sheet of your own" : "A number"]];
  const pick = (/** @type {string | undefined} */ choice) => {
    if (!choice?.startsWith("+")) return onChange(choice === usual ? undefined : choice);
    if (isSheet) return onChange(withKey({ id: held ?? "creature" }, "template", held));
    onChange(groups.length ? { [choice.slice(1)]: (group && held[group]) ?? 1 } : 1);
  };
  const number = (/** @type {Fields} */ fields) =>
    html`<${Single} required hint=${{}} ...${fields} />`;
  const details = () => {
    if (isSheet) return html`<${SummonedSheet} schema=${other} value=${held} onChange=${onChange} />`;
    if (other.type === "integer") {
      const count = { ...other, default: usual };
      return number({ label: "How many", required: false, schema: count, value, onChange });
    }
    if (!group) return null;
    return number({
      label: "Cells",
      schema: plain(other.properties[group]),
      value: held[group],
      onChange: (/** @type {unknown} */ cells) => onChange({ [group]: cells }),
    });
  };
  return html`<${Single}
      ...${props}
      required
      schema=${{ description: helpOf(schema) }}
      hint=${{ open: true, choices: [...choicesOf({ ...schema, ...named }), ...others] }}
      value=${isOther ? `+${group ?? ""}` : held}
      onChange=${pick}
    />${isOther && details()}`;
}

/** @param {Control} props Amounts by name, or names that stand for others. */
function ByName({ schema, value, onChange, scope, path, label: what }) {
  const member = { ...schema.additionalProperties, "x-names": schema["x-value-names"] };
  // A number that is being retyped is empty for a moment, and must not lose its row.
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ next) =>
    onChange({ ...value, [key]: next });
  const keys = Object.keys(value ?? {});
  const unused = namesIn(scope, schema["x-names"])?.filter(([name]) => !keys.includes(name));
  const add = (/** @type {string} */ key) => keys.includes(key) || set(key)(blankOf(member));
  return html`<div class="fields">
    ${keys.map(
      (key) =>
        html`<div key=${key} class="cell">
          <${Value} label=${wordFor(scope, key)} path="${path}.${key}" required schema=${member} scope=${scope} value=${value[key]} onChange=${set(key)} />
          <${Remove} what=${wordFor(scope, key)} onClick=${() => onChange(withKey(value, key, undefined))} />
        </div>`,
    )}
    <${unused ? AddListed : AddNamed} what=${what} choices=${unused} onAdd=${add} />
  </div>`;
}

/** @param {Control} props */
function Names({ schema, value, onChange, scope, label: what }) {
  /** @type {string[]} */
  const held = value ?? [];
  const unused = namesIn(scope, schema["x-names"])?.filter(([name]) => !held.includes(name));
  const add = (/** @type {string} */ name) => held.includes(name) || onChange([...held, name]);
  return html`<div class="fields">
    ${held.map(
      (name, at) =>
        html`<span class="chip">
          ${wordFor(scope, name)}
          <${Remove} what=${wordFor(scope, name)} onClick=${() => onChange(held.toSpliced(at, 1))} />
        </span>`,
    )}
    <${unused ? AddListed : AddNamed} what=${what} choices=${unused} onAdd=${add} />
  </div>`;
}

/** @param {Control} props */
function Shapes({ schema, value, onChange, scope, label: what }) {
  const draw = (/** @type {Fields} */ row) =>
    html`<${Shape} ...${row} schema=${plain(schema.items)} scope=${scope} />`;
  const add = () => onChange([...(value ?? []), blankOf(schema.items)]);
  return html`<${Rows} what=${what} value=${value} onChange=${onChange} draw=${draw} />
    <button type="button" aria-label="Add to ${what}" onClick=${add}>Add</button>`;
}

/** @param {Control} props Whatever holds several values. An optional one has a box to tick. */
function Several({ onChange, ...props }) {
  const { schema, value, required } = props;
  const isPresent = !schema.nullable || Boolean(value);
  const isNames = schema.items && plain(schema.items).type === "string";
  const list = isNames ? Names : Shapes;
  const members = schema.properties ? Shape : ByName;
  const change = (/** @type {Fields} */ next) =>
    onChange(schema.nullable || required || Object.keys(next).length ? next : undefined);
  const tick = (/** @type {boolean} */ on) => onChange(on ? blankOf(schema) : undefined);
  return html`<fieldset class=${isPresent ? "" : "absent"} title=${helpOf(schema)}>
    <legend>
      ${schema.nullable ? html`<${Checkbox} text=${props.label} checked=${isPresent} onChange=${tick} />` : props.label}
    </legend>
    ${isPresent && html`<${schema.items ? list : members} ...${props} onChange=${change} />`}
  </fieldset>`;
}

/** @param {Control} props */
function Value(props) {
  const [schema, forms] = [plain(props.schema), formsOf(props.schema)];
  const isText = forms.every(({ type }) => type === "string");
  if (forms.length > 1 && !isText) {
    return forms.some((form) => form.enum)
      ? html`<${NameOrMore} ...${props} />`
      : html`<${NumberOrDice} ...${props} schema=${schema} />`;
  }
  if (schema.type === "object" || schema.type === "array")
    return html`<${Several} ...${props} schema=${schema} />`;
  const isOpen = forms.some((form) => !form.enum);
  const choices = isOpen ? namesIn(props.scope, schema["x-names"]) : undefined;
  // What was pasted may be spelt otherwise than the choices, and must stay as it is.
  const hint = { choices, open: true, blank: schema["x-blank"] };
  return html`<${Single} ...${props} schema=${schema} hint=${hint} />`;
}

/** @param {Control & {hint: Pick<Control, "schema" | "scope">}} props */
const Member = ({ hint: { schema, scope }, ...props }) =>
  html`<${Value} ...${props} schema=${schema} scope=${scope} />`;

/** @param {Part & {schema: Schema, lead?: string[]}} props With `lead`, empty others are folded. */
export function Shape({ schema, scope, lead, value, onChange }) {
  const hints = Object.entries(schema.properties).map(([key, member]) => [
    key,
    { control: Member, schema: member, scope },
  ]);
  return html`<${Members}
    schema=${schema}
    lead=${lead}
    showsSet
    hints=${Object.fromEntries(hints)}
    value=${value}
    onChange=${onChange}
  />`;
}
