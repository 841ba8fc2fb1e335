// Form controls for any shape in the service's OpenAPI document. A blank control reads as undefined.

import { element, titled } from "./html.js";

/** @typedef {Rulekeeper.Schema} Schema */
/** @typedef {{node: HTMLElement, read: () => any}} Control */
/** @typedef {(schema: Schema, value: any, name: string) => Control} Maker */

/** @type {Maker} */
export function control(written, value, name) {
  const schema = simplified(written);
  if (schema.enum) return choice(schema, value, name);
  if (schema.properties) return record(schema, value, name);
  if (schema.type === "object") return mapping(schema, value, name);
  if (schema.type === "array") return (schema.items.enum ? ticks : list)(schema, value, name);
  return (schema.type === "boolean" ? tick : entry)(schema, value, name);
}

/**
 * Drops "or null", and offers the names that may stand for a whole object as that object's `name`.
 * @param {Schema} schema
 * @returns {Schema}
 */
function simplified({ anyOf, ...schema }) {
  const [main, shorthand] = (anyOf ?? []).filter(
    (/** @type {Schema} */ { type }) => type !== "null",
  );
  const whole = { ...main, ...schema };
  if (Array.isArray(whole.type)) {
    [whole.type] = whole.type;
    if (whole.type === "boolean") whole.enum = [true, false];
  }
  if (shorthand?.enum && whole.properties) {
    whole.properties = {
      ...whole.properties,
      name: { ...whole.properties.name, examples: shorthand.enum },
    };
  }
  if (whole.propertyNames?.enum) {
    const keys = /** @type {string[]} */ (whole.propertyNames.enum);
    whole.properties = Object.fromEntries(keys.map((key) => [key, whole.additionalProperties]));
  }
  return whole;
}

/** @type {(schema: Schema, option: any) => string} */
const labelOf = (schema, option) =>
  schema.labels?.[option] ??
  (typeof option === "boolean" ? (option ? "Yes" : "No") : titled(option));

/** @type {Maker} */
function choice(schema, value, name) {
  /** @type {any[]} */
  const options = schema.enum;
  const blank = element(
    "option",
    { value: "" },
    schema.default ? `(${labelOf(schema, schema.default)})` : "",
  );
  const listed = options.map((option) =>
    element(
      "option",
      { value: String(option), selected: option === value },
      labelOf(schema, option),
    ),
  );
  const node = element("select", { name }, blank, ...listed);
  return { node, read: () => options[node.selectedIndex - 1] };
}

/** @type {Maker} */
function tick(schema, value, name) {
  const usual = schema.default ?? false;
  const node = element("input", { type: "checkbox", name, checked: value ?? usual });
  return { node, read: () => (node.checked === usual ? undefined : node.checked) };
}

/** @type {Maker} */
function ticks({ items }, value, name) {
  /** @type {string[]} */
  const options = items.enum;
  const boxes = options.map((option) =>
    element("input", {
      type: "checkbox",
      name,
      value: option,
      checked: Boolean(value?.includes(option)),
    }),
  );
  const labels = boxes.map((box) => element("label", {}, box, labelOf(items, box.value)));
  const node = element("fieldset", { className: "rulekeeper-ticks" }, ...labels);
  return { node, read: () => unlessEmpty(options.filter((_, index) => boxes[index].checked)) };
}

/** @type {Maker} */
function entry(schema, value, name) {
  const isNumber = schema.type === "integer";
  const placeholder = String(schema.default ?? "");
  const input = element("input", {
    type: isNumber ? "number" : "text",
    name,
    placeholder,
    value: String(value ?? ""),
  });
  const node = element("span", {}, input);
  if (schema.examples?.length) {
    const id = foundry.utils.randomID();
    const suggestions = schema.examples.map((/** @type {string} */ text) =>
      element("option", { value: text }),
    );
    node.append(element("datalist", { id }, ...suggestions));
    input.setAttribute("list", id);
  }
  const read = () =>
    isNumber && input.value ? input.valueAsNumber : input.value.trim() || undefined;
  return { node, read };
}

/**
 * With `schema.first`, the other fields are folded away.
 * @type {Maker}
 */
function record(schema, value, name) {
  const fields = Object.entries(schema.properties).map(([key, field]) => {
    const { node, read } = control(field, value?.[key], name ? `${name}.${key}` : key);
    const title = field.description ?? "";
    if (node instanceof HTMLFieldSetElement)
      node.prepend(element("legend", { title }, titled(key)));
    const row =
      node instanceof HTMLFieldSetElement
        ? node
        : element(
            "label",
            { className: "rulekeeper-row", title },
            element("span", {}, titled(key)),
            node,
          );
    return { key, row, read, isFirst: schema.first?.includes(key) ?? true };
  });
  /** @param {boolean} first */
  const rows = (first) => fields.filter(({ isFirst }) => isFirst === first).map(({ row }) => row);
  const node = element("fieldset", {}, ...rows(true));
  if (rows(false).length)
    node.append(element("details", {}, element("summary", {}, "More"), ...rows(false)));
  return { node, read: () => objectOf(fields.map(({ key, read }) => [key, read()])) };
}

/** @type {Maker} */
function list(schema, value, name) {
  /** @type {Set<Control>} */
  const members = new Set();
  let made = 0;
  /** @param {any} [member] */
  const add = (member) => {
    const items = simplified(schema.items);
    const part = control(
      items.properties?.name ? { ...items, first: ["name", "turns", "rank", "equipped"] } : items,
      member,
      `${name}.${made++}`,
    );
    const onclick = () => {
      members.delete(part);
      row.remove();
    };
    const remove = element("button", { type: "button", ariaLabel: "Remove", onclick }, "×");
    const row = element("div", { className: "rulekeeper-member" }, part.node, remove);
    members.add(part);
    more.before(row);
  };
  const more = element(
    "button",
    { type: "button", name: `${name}.more`, onclick: () => add() },
    "Add",
  );
  const node = element("fieldset", {}, more);
  for (const member of value?.length ? value : [undefined]) add(member);
  const read = () =>
    [...members].map((part) => part.read()).filter((member) => member !== undefined);
  return { node, read: () => unlessEmpty(read()) };
}

/**
 * Names of the user's own, such as skills, each with a level.
 * @type {Maker}
 */
function mapping(schema, value, name) {
  const level = { ...schema.additionalProperties, default: 1 };
  const items = { properties: { key: { type: "string", ...schema.propertyNames }, level } };
  const pairs = Object.entries(value ?? {}).map(([key, held]) => ({ key, level: held }));
  const { node, read } = list({ items }, pairs, name);
  /** @type {() => Rulekeeper.Json[]} */
  const rows = () => read() ?? [];
  return {
    node,
    read: () => objectOf(rows().map((row) => [row.key ?? "", row.level ?? level.default])),
  };
}

/** @param {any[]} members */
const unlessEmpty = (members) => (members.length ? members : undefined);

/** @param {any[][]} entries */
function objectOf(entries) {
  const given = unlessEmpty(entries.filter(([, value]) => value !== undefined));
  return given && Object.fromEntries(given);
}
