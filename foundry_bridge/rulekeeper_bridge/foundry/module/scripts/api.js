// The macro API: game.modules.get("rulekeeper").api. Each function reports its own failure and
// resolves to a result; docs/foundry.md describes both.

import { commandDialog, menuDialog, sheetDialog } from "./forms.js";
import { installMacros } from "./macros.js";
import { send } from "./sending.js";
import { notify, reported } from "./trouble.js";

/** @typedef {Rulekeeper.Json} Fields */
/** @typedef {Rulekeeper.Options} Options */

/**
 * @param {string} type
 * @returns {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
 */
const runOrAsk = (type) => (fields, options) =>
  fields ? api.act(type, fields, options) : api.form(type, {}, options);

/** @param {() => Promise<Rulekeeper.Result>} work */
const announced = (work) =>
  reported(async () => {
    const result = await work();
    if (result.summary) notify("info", result.summary);
    return result;
  });

export const api = Object.freeze({
  check: runOrAsk("check"),
  damage: runOrAsk("damage"),
  conditions: runOrAsk("conditions"),

  /**
   * Any command, on the selected tokens and the targets. With no type, a menu of them.
   * @type {(type?: string, fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  act: (type, fields, options) =>
    reported(() =>
      type ? send("act", { command: { ...fields, type } }, options) : menuDialog(options),
    ),

  /**
   * The same, after a form that starts with `fields`.
   * @type {(type: string, fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  form: (type, fields, options) => reported(() => commandDialog({ ...fields, type }, options)),

  /**
   * Undoes a card's action, a result's, or the latest that is not yet undone.
   * @type {(which?: {id?: string | null} | string) => Promise<Rulekeeper.Result>}
   */
  undo: (which) => {
    const message = typeof which === "object" ? (which?.id ?? "none") : which;
    return reported(() => send("undo", { message }));
  },

  /**
   * Changes a combatant's sheet. With no fields but `actor`, in a dialog.
   * @type {(fields?: Fields) => Promise<Rulekeeper.Result>}
   */
  edit: ({ actor, ...fields } = {}) =>
    announced(() =>
      Object.keys(fields).length ? send("save", { actor, fields }) : sheetDialog(actor),
    ),

  testConnection: () => announced(() => send("connection", {})),

  /** Creates any ready macro that the world lacks. */
  installMacros: () => announced(installMacros),
});
