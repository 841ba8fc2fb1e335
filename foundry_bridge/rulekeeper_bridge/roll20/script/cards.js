// What the table is told, and who is told it.

import { TO_EVERYONE, TO_THE_GM, post, toPlayer } from "./chat.js";
import { tagOf } from "./combatant.js";
import { titleCase } from "./common/words.js";
import { tacticInWords } from "./tactic.js";

/** @typedef {import("./template.js").Row} Row */

const UNOFFICIAL_ORIGINS = ["assumed", "house"];
/** @type {Row} */
const WENT_TO_THE_GM = ["Done", "The result went to the GM."];

/** @param {Change} change */
function changeText({ field, before, after }) {
  const [head, ...rest] = String(field).split(".");
  if (head === "at") return `Cell ${before ?? "none"} → ${after ?? "none"}`;
  const isDetailed = [before, after].some((value) => value && typeof value === "object");
  if (!rest.length && isDetailed) return `${titleCase(head)} changed`;
  if (!rest.length) return `${titleCase(head)} ${before ?? "none"} → ${after ?? "none"}`;
  return `${titleCase(rest.join("."))} ${before === null ? "on" : after === null ? "off" : "changed"}`;
}

/**
 * @param {Resolved} reply
 * @returns {Row[]}
 */
export function changeRows({ state, changes }) {
  return state.combatants.flatMap(({ id, name }) => {
    const own = changes.filter(
      (c) => c.combatant === id && c.field && !/^(tracking\.|position$)/.test(c.field),
    );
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
 * A row for each list that is not empty.
 * @param {[string, string[]][]} lists
 * @returns {Row[]}
 */
function listRows(lists) {
  return lists.flatMap(([label, list]) => (list.length ? [[label, list.join(", ")]] : []));
}

/**
 * A combatant as the service understood it, for the GM to check a set-up.
 * @param {import("./combatant.js").Context} context
 * @param {Resolved} reply
 * @returns {Row[]}
 */
export function statusRows({ game, catalogue }, { state, derived }) {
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
          return `${titleCase(field)} ${combatant[field]}${most === undefined ? "" : ` of ${most}`}`;
        }),
      ],
      ["Stats", pairs(combatant.stats)],
      ["Skills", pairs(combatant.skills ?? {})],
      ["Carries", items.flatMap((item) => item?.name ?? [])],
      ["Dropped", (combatant.dropped ?? []).map((/** @type {Fields} */ one) => one.weapon.name)],
      [
        "Feats",
        (combatant.feats ?? []).map((/** @type {Fields} */ feat) => titleCase(feat.name ?? feat)),
      ],
      ["Tactic", tacticInWords(catalogue, combatant)],
      ["Cell", combatant.at ? [String(combatant.at)] : []],
      ["Conditions", own.conditions.map(titleCase)],
    ]);
  });
}

/**
 * @param {{text: string}[]} lines
 * @returns {Row[]}
 */
function numberedRows(lines) {
  return lines.map(({ text }, place) => [`${place + 1}.`, text]);
}

/**
 * @param {Result} result
 * @returns {Row[]}
 */
function noteRows({ events, unused_dice = [] }) {
  const citations = events.flatMap((event) => [event, ...event.also]);
  /** @type {[string, string[]][]} */
  const notes = UNOFFICIAL_ORIGINS.map((origin) => [
    `${titleCase(origin)} rules`,
    [...new Set(citations.filter((cited) => cited.origin === origin).map(({ rule }) => rule))],
  ]);
  return listRows([...notes, ["Unused dice", unused_dice.map(({ key }) => key)]]);
}

/**
 * @param {import("./requests.js").ChatRequest} request
 * @param {string} sender
 * @param {Result} result
 * @param {{changes?: Row[], number?: number, forTheGm?: Row[], forPlayers?: PublicResult, isSecret?: boolean}} outcome
 *   `forPlayers` is what they see in place of the whole card.
 */
export function announce(request, sender, result, outcome) {
  const { changes = [], number, forPlayers, isSecret = false } = outcome;
  const title = titleCase(request.verb);
  /** @type {Row[]} */
  const rows = [
    ...numberedRows(result.events),
    ...changes,
    ...noteRows(result),
    ...listRows([
      ["Action", number ? [String(number)] : []],
      ["Read as", request.terms ? [request.terms] : []],
    ]),
    ["Sent by", sender],
  ];
  const forTheGm = [
    ...listRows([["Why", request.why ? [request.why] : []]]),
    ...(outcome.forTheGm ?? []),
  ];
  if (request.secret || isSecret || forPlayers?.events.length === 0) {
    post(TO_THE_GM, title, [...rows, ...forTheGm]);
    tellPlayer(sender, title, WENT_TO_THE_GM);
  } else if (forPlayers) {
    const brief = listRows([["In short", forPlayers.brief ? [forPlayers.brief] : []]]);
    post(TO_EVERYONE, title, [...numberedRows(forPlayers.events), ...brief]);
    post(TO_THE_GM, title, [...rows, ...forTheGm]);
  } else {
    post(TO_EVERYONE, title, rows);
    if (forTheGm.length) post(TO_THE_GM, title, forTheGm);
  }
}

/**
 * For the GM alone, as its reasons show the numbers of hidden foes.
 * @param {string} sender
 * @param {Advice[]} advice
 */
export function announceAdvice(sender, advice) {
  const rows = numberedRows(advice.map(({ label, why }) => ({ text: `${label}. ${why}` })));
  post(TO_THE_GM, "Advice", [...rows, ["Sent by", sender]]);
  tellPlayer(sender, "Advice", WENT_TO_THE_GM);
}

/**
 * @param {string} sender
 * @param {import("./common/errors.js").UserError} error
 */
export function announceError(sender, { message, forPlayers = message }) {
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
