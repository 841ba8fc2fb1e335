// The dialogs that a macro opens when it is given no fields.

import { UserError } from "../common/errors.js";
import { Members } from "../common/forms/fields.js";
import { TacticField } from "../common/forms/tactic.js";
import { html, render } from "../common/preact.js";
import { plain } from "../common/schema.js";
import { localize } from "../storage/language.js";
import { currentSelection, send, withIds } from "../transport/send.js";
import { showDialog } from "../widgets/dialog.js";
import { element } from "../widgets/html.js";

/** Shown with a command's required fields; the rest are folded away. */
const USUAL = [
  ...["dc", "modifier", "skill", "weapon", "item", "hexes", "kind", "moves", "pool"],
  ...["amount", "damage_class", "damage_type", "add", "remove", "by", "days"],
  ...["spell", "action", "ap", "fp", "wish", "using"],
];
export const CANCELLED = /** @type {const} */ ({ status: "cancelled" });

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {Rulekeeper.Schema} schema
 * @property {Rulekeeper.Hints} hints
 * @property {Rulekeeper.Json} values
 * @property {string[]} [lead] The fields that are not folded away.
 * @property {string[]} [notes]
 */

/**
 * Shows a form until what it holds is accepted, so that a slip does not cost what was typed.
 * @param {Form} form
 * @param {string} label of its button
 * @param {(fields: Rulekeeper.Json) => Promise<Rulekeeper.Result>} submit
 */
async function showForm({ title, values, notes = [], ...form }, label, submit) {
  const node = element("div");
  /** @param {Rulekeeper.Json} next */
  const draw = (next) => {
    values = next;
    render(html`<${Members} ...${form} value=${values} onChange=${draw} />`, node);
  };
  draw(values);
  const fault = element("p", { className: "rulekeeper-fault", role: "alert" });
  const hints = notes.map((note) => element("p", { className: "hint" }, note));
  const body = element("div", {}, fault, node, ...hints);
  while (await showDialog({ title, body, label })) {
    try {
      return await submit(values);
    } catch (error) {
      if (!(error instanceof UserError) || error.code === "gm_lost") throw error;
      fault.textContent = error.message;
    }
  }
  return CANCELLED;
}

/**
 * A list of plain ids, such as `flankers`, is picked from the tokens that this user can see.
 * @param {Rulekeeper.Schema} schema
 * @returns {Rulekeeper.Hints}
 */
function tokenHints({ properties }) {
  const seen = (canvas?.tokens?.placeables ?? []).filter((token) => token.visible);
  const choices = [
    ...new Map(seen.flatMap(({ actor, name }) => (actor ? [[actor.uuid, name]] : []))),
  ];
  const lists = Object.keys(properties).filter((key) => {
    const { items } = plain(properties[key]);
    return items?.type === "string" && !items.enum;
  });
  return Object.fromEntries(lists.map((key) => [key, { choices }]));
}

/**
 * @param {Rulekeeper.Json} command its type, and any fields to start the form with
 * @param {Rulekeeper.Options} [options]
 * @param {Rulekeeper.Selection} [selection] as it was when the form's title was written
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function commandDialog(command, options, selection = currentSelection()) {
  const { title, schema, hints } = await send("form", { ...selection, command });
  const values = withIds(command);
  // A form shows a condition in full, where a macro may give its name alone.
  if (Array.isArray(values.add)) {
    values.add = values.add.map((/** @type {unknown} */ one) =>
      typeof one === "string" ? { name: one } : one,
    );
  }
  const form = { title, schema, hints: { ...tokenHints(schema), ...hints }, values, lead: USUAL };
  return showForm(form, localize("button.resolve"), (fields) =>
    send("act", { ...selection, command: fields }, options),
  );
}

/**
 * Only what was changed is sent, so that damage taken while the dialog was open stays.
 * @param {unknown} [who]
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function sheetDialog(who) {
  /** @type {{actor: string, form: Form, surroundings: Rulekeeper.Json}} */
  const { actor, form, surroundings } = await send("sheet", { actor: who });
  /** @param {Rulekeeper.Json} props */
  const control = (props) => html`<${TacticField} ...${props} ...${surroundings} />`;
  return showForm(
    { ...form, hints: { ...form.hints, tactic: { control } } },
    localize("button.save"),
    (now) => {
      const changed = Object.keys({ ...form.values, ...now }).filter(
        (key) => JSON.stringify(now[key]) !== JSON.stringify(form.values[key]),
      );
      const fields = Object.fromEntries(changed.map((key) => [key, now[key] ?? null]));
      return send("save", { actor, fields });
    },
  );
}
