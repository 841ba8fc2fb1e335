/** Requests to the service that served this page. */

import { requestJson } from "../common/http.js";
import { keep, recall } from "../state/storage.js";
import { app, update } from "../state/store.js";

/** @import {UserError} from "../common/errors.js" */
/** @import {Cell, GameMap} from "../state/map-types.js" */
/** @import {Command, Fight, PlayReply, ResolveReply} from "../state/types.js" */
/** @typedef {Pick<Fight, "system" | "rules" | "seed" | "state">} Table */
/** @typedef {UserError & {passing: boolean}} Problem `passing`: the same request may work later. */

const TIMEOUT_SECONDS = 60;
/** The words for players go to their screen, which shows only what the party can see. */
const IN_THE_FOG = { fog: true };

let key = recall("key", "sessionStorage") ?? recall("key");
/** @type {Promise<void> | null} */
let awaitedKey = null;

export const hasKey = () => key !== null;

/**
 * @param {string | null} given
 * @param {boolean} [remember] Keeps it after the tab is closed.
 */
export function setKey(given, remember = false) {
  key = given;
  keep("key", given, "sessionStorage");
  keep("key", remember ? given : null);
}

/** All the requests that were turned away wait on one dialog. */
function askForKey() {
  awaitedKey ??= new Promise((resolve) => {
    const supply = () => {
      awaitedKey = null;
      update({ keyRequest: null });
      resolve();
    };
    update({ keyRequest: { refused: hasKey(), supply } });
  });
  return awaitedKey;
}

/** @param {string} path Relative, so that a proxy may serve the panel under a prefix. */
export const address = (path) => new URL(path, document.baseURI).href;

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(path, body, signal) {
  const offered = key;
  const connection = { url: address(".").slice(0, -1), key, timeoutSeconds: TIMEOUT_SECONDS };
  try {
    return await requestJson(connection, `/${path}`, body, signal);
  } catch (thrown) {
    const error = /** @type {Problem} */ (thrown);
    const { code, status } = error;
    if (code === "unauthorized") {
      if (key === offered) await askForKey();
      return request(path, body, signal);
    }
    if (!status) error.message = "The service did not answer.";
    if (!status || code === "unreadable") error.message += " Nothing was changed.";
    error.passing = status < 400 || status === 429 || status >= 500;
    throw error;
  }
}

/**
 * With no commands, the service only checks the fight, spells it out and derives its figures.
 * @param {Table} fight
 * @param {Command[]} [commands]
 * @returns {Promise<ResolveReply>}
 */
export const resolve = ({ system, rules, seed, state }, commands) =>
  request(`v1/${system}/resolve`, { rules, seed, state, commands, public: IN_THE_FOG });

/**
 * @param {"change-rules" | "undo"} operation
 * @param {Pick<Fight, "system" | "rules"> & Partial<Pick<Fight, "state">>} fight
 * @param {object} fields
 */
export const revise = (operation, { system, rules, state }, fields) =>
  request(`v1/${system}/${operation}`, { rules, state, public: IN_THE_FOG, ...fields });

/**
 * @param {Table} fight
 * @param {object} fields
 * @returns {Promise<PlayReply>}
 */
export const play = ({ system, rules, seed, state }, fields) =>
  request(`v1/${system}/play`, { rules, seed, state, events: true, public: IN_THE_FOG, ...fields });

/**
 * Asks about the open fight, under its house rules.
 * @param {"options" | "odds" | "measure" | "advise" | "simulate" | "difficulty" | "view"} operation
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
export function consult(operation, fields, signal) {
  const { system, rules, state } = app.fight;
  return request(`v1/${system}/${operation}`, { rules, state, ...fields }, signal);
}

/**
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<{map: GameMap, places: Record<string, Cell[]>, warnings: string[]}>}
 */
export const importMap = (fields, signal) =>
  request(`v1/${app.fight.system}/import-map`, fields, signal);

/**
 * @param {string} system
 * @param {import("../state/types.js").Fields} rules
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("../state/types.js").Catalogue>}
 */
export const catalogueOf = (system, rules, signal) =>
  request(`v1/${system}/rules`, { rules }, signal);
