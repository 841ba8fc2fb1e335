// What the table is told, and who is told it.

import { TO_EVERYONE, TO_THE_GM, post, toPlayer } from "./chat.js";
import { tagOf } from "./combatant.js";
import { titleCase } from "./common/words.js";
import { tacticInWords } from "./tactic.js";
import { pageTokens } from "./tokens.js";
import { sameJson } from "./values.js";

/**
 * @typedef {import("./template.js").Row} Row
 * @typedef {import("./senders.js").Sender} Sender
 */

const UNOFFICIAL_ORIGINS = ["assumed", "house"];

/**
 * @param {string} label
 * @param {Played} reply
 * @param {import("./tokens.js").Edit[]} edits
 * @returns {Row[]}
 */
export function editRows(label, { state }, edits) {
  return edits.flatMap(({ token, bars, markers, move }) => {
    /** @type {(these: string[], those: string[]) => string[]} */
    const missing = (these, those) => these.filter((one) => !those.includes(one)).map(tagOf);
    const steps = [
      ...bars.map(({ bar, value, max }) => `bar ${bar + 1} to ${value}${max && ` of ${max}`}`),
      ...missing(markers, token.markers).map((tag) => `marker ${tag} on`),
      ...missing(token.markers, markers).map((tag) => `marker ${tag} off`),
      ...(move ? [`move to cell ${move.cell}`] : []),
    ];
    const name = state.combatants.find(({ id }) => id === token.id)?.name;
    return steps.length ? [[label, `${name}: ${steps.join(", ")}`]] : [];
  });
}

/**
 * A row for each list that has something in it.
 * @param {Record<string, unknown[]>} lists By label.
 * @returns {Row[]}
 */
export function listRows(lists) {
  return Object.entries(lists).flatMap(([label, list]) =>
    list.some(Boolean) ? [[label, list.join(", ")]] : [],
  );
}

/**
 * A combatant as the service understood it, for the GM to check a set-up.
 * @param {import("./combatant.js").Context} context
 * @param {Played} reply
 * @returns {Row[]}
 */
export function statusRows({ game, catalogue }, { state, derived }) {
  /** @param {Fields} fields */
  const pairs = (fields) => Object.entries(fields).map(([key, value]) => `${key} ${value}`);
  return state.combatants.flatMap((combatant) => {
    const own = derived[combatant.id];
    const shield = combatant.shield && { name: "shield" };
    const items = [...(combatant.equipment ?? []), combatant.weapon, combatant.off_hand, shield];
    return listRows({
      Token: [combatant.name],
      Points: game.counters.map((field) => {
        const most = own[`max_${field}`];
        return `${titleCase(field)} ${combatant[field]}${most === undefined ? "" : ` of ${most}`}`;
      }),
      Counters: pairs(own.counters ?? {}).map(titleCase),
      Stats: pairs(combatant.stats),
      Skills: pairs(combatant.skills ?? {}),
      Carries: items.flatMap((item) => item?.name ?? []),
      Dropped: (combatant.dropped ?? []).map((/** @type {Fields} */ one) => one.weapon.name),
      Feats: (combatant.feats ?? []).map((/** @type {Fields} */ one) => titleCase(one.name ?? one)),
      Tactic: tacticInWords(catalogue, combatant),
      Cell: [combatant.at],
      Conditions: own.conditions.map(titleCase),
    });
  });
}

/**
 * What happened, with the later commands that an undo has made go differently.
 * @param {Result} result
 * @returns {Row[]}
 */
export function eventRows({ events, replayed, brief }) {
  const told = [...events, ...(replayed ?? []).flatMap((one) => (one.differs ? one.events : []))];
  const citations = told.flatMap((event) => [event, ...(event.also ?? [])]);
  const unofficial = UNOFFICIAL_ORIGINS.map((origin) => [
    `${titleCase(origin)} rules`,
    [...new Set(citations.filter((cited) => cited.origin === origin).map(({ rule }) => rule))],
  ]);
  return [
    ...told.map(({ text }, place) => /** @type {Row} */ ([`${place + 1}.`, text])),
    ...listRows({ "In short": [brief], ...Object.fromEntries(unofficial) }),
  ];
}

/**
 * Whether the GM's words name a token on the GM layer, which "Read as" would repeat.
 * @param {import("./requests.js").ChatRequest} request
 */
function namesUnseen({ sender, tokens, terms }) {
  const unseen = sender.role === "gm" ? pageTokens().filter(({ hidden }) => hidden) : [];
  const words = terms.toLowerCase();
  return unseen.some(
    ({ id, name }) => tokens.includes(id) || (name && words.includes(name.toLowerCase())),
  );
}

/**
 * The table is told only the service's public form. Where that is the whole, one card does for all.
 * @param {import("./requests.js").ChatRequest} request
 * @param {Result} result
 * @param {Result | null} [shown] Its public form, if it has one.
 * @param {{number?: number, forTheGm?: Row[]}} [extras]
 */
export function announce(request, result, shown, { number, forTheGm = [] } = {}) {
  const { verb, secret, terms, sender, resume } = request;
  const title = titleCase(verb);
  const footer = listRows({
    "Unused dice": (result.unused_dice ?? []).map(({ key }) => key),
    Action: [number],
    "Read as": [terms],
    "Sent by": [sender.name],
    "Answered by": [resume?.sender.name],
  });
  const isOpen = !secret && !namesUnseen(request);
  if (isOpen && shown?.outcome && sameJson(eventRows(shown), eventRows(result))) {
    post(TO_EVERYONE, title, [...eventRows(shown), ...footer]);
    if (forTheGm.length) post(TO_THE_GM, title, forTheGm);
    return;
  }
  // The command's name would tell what someone unseen has done.
  if (shown && !secret) post(TO_EVERYONE, "Result", eventRows(shown));
  else tellItWentToTheGm((resume ?? request).sender, "Result");
  post(TO_THE_GM, title, [...eventRows(result), ...forTheGm, ...footer]);
}

/**
 * @param {Sender} sender
 * @param {import("./common/errors.js").UserError} error
 */
export function announceError(sender, { code, message, forPlayers = message }) {
  const title = code === "cut_short" ? "The rest was not played" : "Nothing changed";
  post(TO_THE_GM, title, listRows({ Why: [message], "Sent by": [sender.name] }));
  tellPlayer(sender, title, ["Why", forPlayers]);
}

/** @type {(sender: Sender, what: string) => void} */
export const tellItWentToTheGm = (sender, what) =>
  tellPlayer(sender, what, ["Done", `The ${what.toLowerCase()} went to the GM.`]);

/** @type {(sender: Sender, title: string, row: Row) => void} */
function tellPlayer({ name, role }, title, row) {
  const audience = role !== "gm" && toPlayer(name);
  if (audience) post(audience, title, [row]);
}
