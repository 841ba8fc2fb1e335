// Finds shapes in the service's OpenAPI document.

/** @typedef {Record<string, any>} Schema */

/** Stands where a shape contains itself, which no form can draw to the end. */
const RECURSION = { type: "object", properties: {} };

/**
 * The body of an operation, with every reference replaced by what it names.
 * @param {Schema} document
 * @param {string} system
 * @param {string} operation
 * @returns {Schema}
 */
export function operationSchema({ paths, components }, system, operation) {
  /** @type {Map<string, Schema>} */
  const inlined = new Map();
  /** @type {(node: any) => any} */
  const inline = (node) => {
    if (Array.isArray(node)) return node.map(inline);
    if (node?.constructor !== Object) return node;
    const { $ref, ...own } = node;
    if ($ref && !inlined.has($ref)) {
      inlined.set($ref, RECURSION);
      inlined.set($ref, inline(components.schemas[$ref.split("/").at(-1)]));
    }
    const members = Object.entries(own).map(([key, member]) => [key, inline(member)]);
    return { ...inlined.get($ref), ...Object.fromEntries(members) };
  };
  const { content } = paths[`/v1/${system}/${operation}`].post.requestBody;
  return inline(content["application/json"].schema);
}

/**
 * One plain schema: null set aside as `nullable`, and of a shorthand and its full form, the
 * full form.
 * @param {Schema} schema
 * @returns {Schema}
 */
export function plain(schema) {
  const { anyOf, ...own } = schema;
  if ("x-default" in own) own.default = own["x-default"];
  if (anyOf) {
    const nullable = anyOf.some((/** @type {Schema} */ one) => one.type === "null");
    return { ...plain(anyOf[0]), nullable, ...own };
  }
  return Array.isArray(own.type) ? { ...own, type: own.type[0], nullable: true } : own;
}

/**
 * As `plain`, but in the form that this value has, such as dice where a number is usual.
 * @param {Schema} schema
 * @param {unknown} value
 */
export function plainFor(schema, value) {
  const type = Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
  const form = schema.anyOf?.find(
    (/** @type {Schema} */ one) => one.type === type && (one.enum?.includes(value) ?? true),
  );
  return plain(form ? { ...schema, anyOf: [form, ...schema.anyOf] } : schema);
}

/**
 * @param {Schema} schema
 * @param {string[]} keys
 * @returns {Schema}
 */
export function without(schema, ...keys) {
  const kept = Object.entries(schema.properties).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

/**
 * Each command's schema, by its type.
 * @param {Schema} resolve The schema of that operation.
 * @returns {Map<string, Schema>}
 */
export function commandSchemas(resolve) {
  /** @type {Schema[]} */
  const shapes = resolve.properties.commands.items.oneOf;
  return new Map(
    shapes.flatMap((shape) =>
      shape.properties.type.enum.map((/** @type {string} */ type) => [type, shape]),
    ),
  );
}
