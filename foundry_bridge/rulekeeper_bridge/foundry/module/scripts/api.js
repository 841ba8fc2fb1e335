// The macro API: game.modules.get("rulekeeper").api. Each function reports its own failure and
// resolves to a result; docs/foundry.md describes both. The reference is made from these comments.

import { installMacros } from "./macros.js";
import { send } from "./transport/send.js";
import { commandDialog, sheetDialog } from "./ui/forms.js";
import { adviceDialog, bestiaryDialog, menuDialog } from "./ui/menus.js";
import { notify, reportErrors } from "./widgets/notifications.js";

/** @typedef {Rulekeeper.Json} Fields */
/** @typedef {Rulekeeper.Options} Options */

/**
 * @param {string} type
 * @returns {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
 */
const runOrAsk = (type) => (fields, options) =>
  fields ? api.act(type, fields, options) : api.form(type, {}, options);

/**
 * @param {string} type
 * @param {"spells" | "feats"} menu
 * @returns {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
 */
const runOrPick = (type, menu) => (fields, options) =>
  fields ? api.act(type, fields, options) : reportErrors(() => menuDialog(options, menu));

/** @param {() => Promise<Rulekeeper.Result>} work */
const announced = (work) =>
  reportErrors(async () => {
    const result = await work();
    if (result.summary) notify("info", result.summary);
    return result;
  });

export const api = Object.freeze({
  /**
   * A check, with a target only if it is `against` one. With no fields, its form.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  check: runOrAsk("check"),

  /**
   * Damage to every target, or else to the selected tokens. With no fields, its form.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  damage: runOrAsk("damage"),

  /**
   * Adds or removes conditions, on the same tokens as `damage`. With no fields, its form.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  conditions: runOrAsk("conditions"),

  /**
   * Casts a spell. An area is centred on the target. With no fields, a menu of spells.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  cast: runOrPick("cast", "spells"),

  /**
   * Uses a feat, as in `use({ action: "rage" })`. With no fields, a menu of feats.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  use: runOrPick("use", "feats"),

  /**
   * Commands in words, as after /rk in the chat.
   * @type {(text: string, options?: Options) => Promise<Rulekeeper.Result>}
   */
  run: (text, options) => reportErrors(() => send("typed", { text }, options)),

  /**
   * Lists the best commands of `actor`, or of whoever has the turn.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  advise: (fields, options) => reportErrors(() => adviceDialog(fields ?? {}, options)),

  /**
   * Plays the current turn by its tactic; a player's character's only if it is given as `actor`.
   * @type {(fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  playTurn: (fields, options) =>
    reportErrors(() => send("playTurn", { actor: fields?.actor }, options)),

  /**
   * Gives the selected tokens a foe's stats, or makes an actor of it. With no `template`, a menu.
   * @type {(template?: string) => Promise<Rulekeeper.Result>}
   */
  bestiary: (template) => announced(() => bestiaryDialog(template)),

  /**
   * Any command, on the selected tokens and the targets. With no type, a menu of them.
   * @type {(type?: string, fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  act: (type, fields, options) =>
    reportErrors(() =>
      type ? send("act", { command: { ...fields, type } }, options) : menuDialog(options),
    ),

  /**
   * The same, after a form that starts with `fields`.
   * @type {(type: string, fields?: Fields, options?: Options) => Promise<Rulekeeper.Result>}
   */
  form: (type, fields, options) => reportErrors(() => commandDialog({ ...fields, type }, options)),

  /**
   * Undoes a card's action, a result's, or the latest that is not yet undone. With
   * `confirm: false` the GM is not shown what else changes.
   * @type {(which?: {id?: string | null} | string, options?: {confirm?: boolean}) => Promise<Rulekeeper.Result>}
   */
  undo: (which, options) => {
    const message = typeof which === "object" ? (which?.id ?? "none") : which;
    return reportErrors(() => send("undo", { message, confirm: options?.confirm }));
  },

  /**
   * Changes a combatant's sheet; `null` clears a field. With no fields but `actor`, in a dialog.
   * @type {(fields?: Fields) => Promise<Rulekeeper.Result>}
   */
  edit: ({ actor, ...fields } = {}) =>
    announced(() =>
      Object.keys(fields).length ? send("save", { actor, fields }) : sheetDialog(actor),
    ),

  /** Tries the address, the key, the house rules and what is open to players. */
  testConnection: () => announced(() => send("connection", {})),

  /** Creates any ready macro that the world lacks. */
  installMacros: () => announced(() => installMacros()),
});
