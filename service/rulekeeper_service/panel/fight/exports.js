/** What leaves the panel: a fight as a file, and a logged action as curl or as a scenario. */

import { find } from "../state/words.js";
import { address, hasKey } from "../transport/api.js";
import { documentOf } from "./file-format.js";
import { writtenPictures } from "./pictures.js";

/** @import {Entry, Fields, Fight, ResolveReply} from "../state/types.js" */
/** @typedef {NonNullable<Entry["action"]>} Action */

/**
 * The body goes in a quoted here-document, where a POSIX shell expands nothing, and as ASCII,
 * so that no name can steer a terminal. The key is named, never included.
 * @param {string} system
 * @param {Action} action
 */
export function curlOf(system, { request }) {
  const body = JSON.stringify(request)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replaceAll('{"id":', '\n{"id":');
  const url = address(`v1/${system}/resolve`).replaceAll("'", "%27");
  const key = hasKey() ? ' -H "Authorization: Bearer $RULEKEEPER_API_KEY"' : "";
  const headers = `-H 'Content-Type: application/json'${key}`;
  return `curl -sSg '${url}' ${headers} --data-binary @- <<'JSON'\n${body}\nJSON\n`;
}

/**
 * What a scenario of this action should hold the rules to. It leaves out the engine's
 * bookkeeping, which a later release may keep differently.
 * @param {ResolveReply} reply
 */
export function expectationOf({ results: [{ outcome, events }], changes, state, derived }) {
  /** @type {Map<string, Fields>} */
  const touched = new Map();
  for (const { combatant: id, field } of changes) {
    const combatant = find(state, id);
    const key = field?.split(".")[0] ?? "id";
    if (!combatant || key === "tracking" || !(key in combatant)) continue;
    touched.set(combatant.id, { ...touched.get(combatant.id), [key]: combatant[key] });
  }
  const conditions = [...touched.keys()].map((id) => [id, { conditions: derived[id].conditions }]);
  return {
    outcome,
    ...(touched.size && {
      combatants: Object.fromEntries(touched),
      derived: Object.fromEntries(conditions),
    }),
    encounter: state.encounter,
    ...(events.length && { cites: [...new Set(events.map((event) => event.rule))] }),
  };
}

/**
 * @param {string} system
 * @param {string} name
 * @param {Action} action
 */
export function scenarioOf(system, name, { request, dice, expect }) {
  const { rules, seed, state, commands } = request;
  const steps = [{ do: { ...commands[0], dice }, expect }];
  return { version: 1, system, rules, seed, state, scenarios: [{ name, steps }] };
}

/**
 * @param {string} fileName
 * @param {string | object} content
 */
export function download(fileName, content) {
  const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Fight} fight */
export async function downloadFight(fight) {
  const pictures = await writtenPictures(fight);
  download(`${fight.system}-fight.json`, { ...documentOf(fight), pictures });
}
