// The dialogs that a macro opens when it is given no fields.

import { control } from "./controls.js";
import { showDialog } from "./dialog.js";
import { costText, element, titled } from "./html.js";
import { pointing, send } from "./sending.js";
import { Trouble } from "./trouble.js";

/** Shown with a command's required fields; the rest are folded away. */
const USUAL = [
  ...["dc", "modifier", "skill", "weapon", "item", "hexes", "kind", "moves", "pool"],
  ...["amount", "damage_class", "damage_type", "add", "remove", "by", "days"],
];
const CANCELLED = /** @type {const} */ ({ status: "cancelled" });

/**
 * Shows a form until what it holds is accepted, so that a slip does not cost what was typed.
 * @param {{title: string, label: string, schema: Rulekeeper.Schema, values: Rulekeeper.Json, notes?: string[]}} form
 * @param {(fields: Rulekeeper.Json, initial: Rulekeeper.Json) => Promise<Rulekeeper.Result>} submit
 */
async function untilAccepted({ title, label, schema, values, notes = [] }, submit) {
  const { node, read } = control(schema, values, "");
  const initial = read() ?? {};
  const fault = element("p", { className: "rulekeeper-fault", role: "alert" });
  const hints = notes.map((note) => element("p", { className: "hint" }, note));
  const body = element("div", {}, fault, node, ...hints);
  while (await showDialog({ title, body, label })) {
    try {
      return await submit(read() ?? {}, initial);
    } catch (error) {
      if (!(error instanceof Trouble) || error.code === "gm_lost") throw error;
      fault.textContent = error.message;
    }
  }
  return CANCELLED;
}

/**
 * A list of plain ids, such as `flankers`, is picked from the tokens that this user can see.
 * @param {Rulekeeper.Schema} field
 * @returns {Rulekeeper.Schema}
 */
function withTokens(field) {
  if (field.items?.type !== "string" || field.items.enum) return field;
  const seen = (canvas?.tokens?.placeables ?? []).filter((token) => token.visible);
  const labels = Object.fromEntries(
    seen.flatMap(({ actor, name }) => (actor ? [[actor.uuid, name]] : [])),
  );
  return { ...field, items: { enum: Object.keys(labels), labels } };
}

/**
 * @param {Rulekeeper.Json} command its type, and any fields to start the form with
 * @param {Rulekeeper.Options} [options]
 * @param {Rulekeeper.Pointing} [aimed] as it was when the form's title was written
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function commandDialog(command, options, aimed = pointing()) {
  const { title, schema } = await send("form", { ...aimed, command });
  const entries = Object.entries(schema.properties).map(([key, field]) => [key, withTokens(field)]);
  const form = { properties: Object.fromEntries(entries), first: [...schema.required, ...USUAL] };
  const unasked = Object.fromEntries(
    Object.entries(command).filter(([key]) => !(key in form.properties)),
  );
  return untilAccepted({ title, label: "Resolve", schema: form, values: command }, (fields) =>
    send("act", { ...aimed, command: { ...unasked, ...fields } }, options),
  );
}

/**
 * @param {Rulekeeper.Options} [options]
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function menuDialog(options) {
  const aimed = pointing();
  /** @type {{title: string, offers: Rulekeeper.Json[]}} */
  const { title, offers } = await send("menu", aimed);
  const closer = new AbortController();
  const body = element("div", { className: "rulekeeper-menu" });
  for (const kind of new Set(offers.map((offer) => offer.kind))) {
    body.append(element("strong", {}, titled(kind)));
    for (const { type, presets, label, cost, why } of offers.filter(
      (offer) => offer.kind === kind,
    )) {
      // The service tried each with default fields only, so a refused one can still be picked.
      const onclick = () => closer.abort({ ...presets, type });
      const reason = why ? [element("small", {}, why)] : [];
      const className = why ? "unavailable" : "";
      body.append(
        element(
          "button",
          { type: "button", name: type, className, onclick },
          label + costText(cost),
          ...reason,
        ),
      );
    }
  }
  await showDialog({ title, body, label: "Cancel", signal: closer.signal });
  return closer.signal.aborted ? commandDialog(closer.signal.reason, options, aimed) : CANCELLED;
}

/**
 * Only what was changed is sent, so that damage taken while the dialog was open stays.
 * @param {unknown} [who]
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function sheetDialog(who) {
  const { actor, title, schema, values, warnings } = await send("sheet", { actor: who });
  return untilAccepted(
    { title, label: "Save", schema, values, notes: warnings },
    (now, initial) => {
      const changed = Object.keys({ ...initial, ...now }).filter(
        (key) => JSON.stringify(now[key]) !== JSON.stringify(initial[key]),
      );
      return send("save", {
        actor,
        fields: Object.fromEntries(changed.map((key) => [key, now[key] ?? null])),
      });
    },
  );
}
