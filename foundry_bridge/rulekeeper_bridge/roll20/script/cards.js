// What the table is told, and who is told it.

import { TO_EVERYONE, TO_THE_GM, post, toPlayer } from "./chat.js";
import { tagOf } from "./combatant.js";

/** @typedef {import("./template.js").Row} Row */

const UNOFFICIAL_ORIGINS = ["assumed", "house"];

/** @param {string} name */
function titled(name) {
  if (/^[vfsa]p$/.test(name)) return name.toUpperCase();
  return name.replaceAll("_", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** @param {any} value */
function shownValue(value) {
  return value?.name ?? String(value ?? "none");
}

/** @param {Change} change */
function changeText({ field, before, after }) {
  const [head, ...rest] = String(field).split(".");
  if (!rest.length) return `${titled(head)} ${shownValue(before)} → ${shownValue(after)}`;
  return `${titled(rest.join("."))} ${before === null ? "on" : after === null ? "off" : "changed"}`;
}

/**
 * @param {Resolved} reply
 * @returns {Row[]}
 */
export function changeRows({ state, changes }) {
  return state.combatants.flatMap(({ id, name }) => {
    const own = changes.filter((c) => c.combatant === id && !c.field?.startsWith("tracking."));
    return own.length ? [["Change", `${name}: ${own.map(changeText).join(", ")}`]] : [];
  });
}

/**
 * @param {string} label
 * @param {Resolved} reply
 * @param {import("./tokens.js").Edit[]} edits
 * @returns {Row[]}
 */
export function editRows(label, { state }, edits) {
  return edits.flatMap(({ token, bars, markers }) => {
    /** @type {(these: string[], those: string[]) => string[]} */
    const missing = (these, those) => these.filter((one) => !those.includes(one)).map(tagOf);
    const steps = [
      ...bars.map(({ bar, value, max }) => `bar ${bar + 1} to ${value}${max && ` of ${max}`}`),
      ...missing(markers, token.markers).map((tag) => `marker ${tag} on`),
      ...missing(token.markers, markers).map((tag) => `marker ${tag} off`),
    ];
    const name = state.combatants.find(({ id }) => id === token.id)?.name;
    return steps.length ? [[label, `${name}: ${steps.join(", ")}`]] : [];
  });
}

/**
 * A row for each list that is not empty.
 * @param {[string, string[]][]} lists
 * @returns {Row[]}
 */
function listRows(lists) {
  return lists.flatMap(([label, list]) => (list.length ? [[label, list.join(", ")]] : []));
}

/**
 * A combatant as the service understood it, for the GM to check a set-up.
 * @param {import("./games.js").Game} game
 * @param {Resolved} reply
 * @returns {Row[]}
 */
export function standingRows(game, { state, derived }) {
  /** @param {Fields} fields */
  const pairs = (fields) => Object.entries(fields).map(([key, value]) => `${key} ${value}`);
  return state.combatants.flatMap((combatant) => {
    const own = derived[combatant.id];
    const shield = combatant.shield && { name: "shield" };
    const items = [...(combatant.equipment ?? []), combatant.weapon, combatant.off_hand, shield];
    return listRows([
      ["Token", [combatant.name]],
      [
        "Points",
        game.counters.map((field) => {
          const most = own[`max_${field}`];
          return `${titled(field)} ${combatant[field]}${most === undefined ? "" : ` of ${most}`}`;
        }),
      ],
      ["Stats", pairs(combatant.stats)],
      ["Skills", pairs(combatant.skills ?? {})],
      ["Carries", items.flatMap((item) => item?.name ?? [])],
      ["Conditions", own.conditions.map(titled)],
    ]);
  });
}

/**
 * @param {(string | null)[]} texts
 * @returns {Row[]}
 */
function numberedRows(texts) {
  return texts.flatMap((text) => text ?? []).map((text, place) => [`${place + 1}.`, text]);
}

/**
 * @param {Told} told
 * @returns {Row[]}
 */
function noteRows({ events, unused_dice = [] }) {
  const citations = events.flatMap((event) => [event, ...event.also]);
  /** @type {[string, string[]][]} */
  const notes = UNOFFICIAL_ORIGINS.map((origin) => [
    `${titled(origin)} rules`,
    [...new Set(citations.filter((cited) => cited.origin === origin).map(({ rule }) => rule))],
  ]);
  return listRows([...notes, ["Unused dice", unused_dice.map(({ key }) => key)]]);
}

/**
 * @param {import("./order.js").Order} order
 * @param {string} sender
 * @param {Told} told
 * @param {{changes?: Row[], forTheGm?: Row[], hasHidden?: boolean, isSecret?: boolean}} outcome
 */
export function announce(order, sender, told, outcome) {
  const { changes = [], forTheGm = [], hasHidden = false, isSecret = false } = outcome;
  const title = titled(order.verb);
  /** @type {Row[]} */
  const rows = [
    ...numberedRows(told.events.map(({ text }) => text)),
    ...changes,
    ...noteRows(told),
    ["Sent by", order.terms ? `${sender}, with ${order.terms}` : sender],
  ];
  const discreet = numberedRows(told.events.map(({ public_text }) => public_text));
  if (order.secret || isSecret || (hasHidden && !discreet.length)) {
    post(TO_THE_GM, title, [...rows, ...forTheGm]);
    tellPlayer(sender, title, ["Done", "The result went to the GM."]);
  } else if (hasHidden) {
    post(TO_EVERYONE, title, discreet);
    post(TO_THE_GM, title, [...rows, ...forTheGm]);
  } else {
    post(TO_EVERYONE, title, rows);
    if (forTheGm.length) post(TO_THE_GM, title, forTheGm);
  }
}

/**
 * @param {string} sender
 * @param {import("./trouble.js").Trouble} trouble
 */
export function announceTrouble(sender, { message, forPlayers }) {
  post(TO_THE_GM, "Nothing changed", [
    ["Why", message],
    ["Sent by", sender],
  ]);
  tellPlayer(sender, "Nothing changed", ["Why", forPlayers]);
}

/**
 * @param {string} sender
 * @param {string} title
 * @param {Row} row
 */
function tellPlayer(sender, title, row) {
  const audience = toPlayer(sender);
  if (audience) post(audience, title, [row]);
}
