/** What has happened, newest first, with the rule behind every sentence. */

import { CopyDialog } from "../dialogs/small.js";
import { canUndo } from "../entries.js";
import { curlOf, download, scenarioOf } from "../exports.js";
import { undo } from "../play.js";
import { app, attempt, openDialog, update } from "../store.js";
import { html, once, OriginTag, useMemo, useState } from "../ui.js";
import { label, nameIn, slug } from "../words.js";

/** @import {Change, Entry, Line, Origin} from "../types.js" */

/** The newest entries are open until the GM closes them. */
const OPEN_ENTRIES = 2;
/** @type {Origin[]} */
const UNOFFICIAL = ["assumed", "house"];

/** @param {{line: Line}} props */
function Sentence({ line: { text, cites, faces } }) {
  if (!cites.length) return html`<li>${text}</li>`;
  const marks = UNOFFICIAL.filter((origin) => cites.some((cite) => cite.origin === origin));
  const summaryOf = (/** @type {string} */ rule) =>
    app.catalogue.rules.find(({ id }) => id === rule)?.summary;
  return html`<li>
    <details>
      <summary>
        ${
          faces.length > 0 &&
          html`<span class="dice" aria-hidden="true">${faces.map((face) => html`<i>${face}</i>`)}</span>`
        }
        ${text} ${marks.map((origin) => html`<${OriginTag} origin=${origin} />`)}
      </summary>
      ${cites.map(
        ({ rule, origin }) =>
          html`<p class="help">
            <${OriginTag} origin=${origin} /> ${origin === "house" && "By default: "}
            ${summaryOf(rule)} <code>${rule}</code>
          </p>`,
      )}
    </details>
  </li>`;
}

/** @param {{lines: Line[]}} props */
export const Lines = ({ lines }) =>
  html`<ul class="lines">
    ${lines.map((line) => html`<${Sentence} line=${line} />`)}
  </ul>`;

/**
 * An entry in a few words: how it came out, and whose points moved.
 * @param {{entry: Entry, terse?: boolean}} props `terse` is for where its lines are shown too.
 */
export function Gist({ entry: { action, lines }, terse }) {
  const rolled = lines.some(({ faces }) => faces.length);
  const success = rolled ? action?.expect.outcome?.success : null;
  // Damage matters more than what the actor paid, and a narrow screen shows only the start.
  const isCost = (/** @type {Change} */ change) =>
    Number(change.combatant === action?.request.commands[0].actor);
  const changes = (action?.changes ?? []).toSorted((one, other) => isCost(one) - isCost(other));
  const moved = changes.flatMap(({ combatant, field, before, after }) =>
    action && combatant && field && app.catalogue.pools.includes(field)
      ? [`${nameIn(action.request.state, combatant)} ${label(field)} ${before} → ${after}`]
      : [],
  );
  return html`<span class="gist">
    ${
      typeof success === "boolean" &&
      html`<span class="tag ${success ? "good" : "bad"}">${success ? "Success" : "Failure"}</span> `
    }
    ${moved.join(" · ") || (!terse && lines.at(-1)?.text)}
  </span>`;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    update({ notice: { text: "The curl command is on the clipboard." } });
  } catch {
    openDialog(html`<${CopyDialog} text=${text} />`);
  }
}

/** @param {{entry: Entry}} props */
function EntryButtons({ entry }) {
  const { action, title, number } = entry;
  const { system } = app.fight;
  const fileName = `${number}-${slug(title)}.scenario.json`;
  return html`<div class="buttons">
    ${
      canUndo(entry) &&
      html`<button onClick=${once(() => attempt(() => undo(entry)))}>Undo this</button>`
    }
    ${
      action &&
      html`<button onClick=${() => copy(curlOf(system, action))}>Copy as curl</button>
      <button onClick=${() => download(fileName, scenarioOf(system, title, action))}>
        Save as scenario
      </button>`
    }
  </div>`;
}

/** @param {{entry: Entry, recent: boolean}} props */
function LogEntry({ entry, recent }) {
  const [chosen, setChosen] = useState(/** @type {boolean | null} */ (null));
  const open = chosen ?? (recent && !entry.undone);
  return html`<li class="box entry ${entry.undone ? "undone" : ""}">
    <button class="heading" aria-expanded=${open} onClick=${() => setChosen(!open)}>
      <b>${entry.title}</b>
      <small>${entry.undone && "undone · "}#${entry.number}</small>
      <${Gist} entry=${entry} terse=${open} />
    </button>
    ${open && html`<${Lines} lines=${entry.lines} /><${EntryButtons} entry=${entry} />`}
  </li>`;
}

const Welcome = () =>
  html`<div class="box welcome">
    <p><b>Roll Initiative</b> starts the fight. Then pick an action, see its odds, and roll it.</p>
    <p>
      Every roll is explained here, and a click on a sentence shows the rule behind it. A rule that
      the book does not give is marked <${OriginTag} origin="assumed" />.
    </p>
    <p class="keys">
      Keys: <kbd>A</kbd> act, <kbd>N</kbd> next turn, <kbd>U</kbd> undo, <kbd>T</kbd> take
      damage,${" "}<kbd>H</kbd> heal, <kbd>C</kbd> conditions.
    </p>
  </div>`;

export function Log() {
  const { log, seed } = app.fight;
  const draw = (/** @type {Entry} */ entry, /** @type {number} */ at) =>
    html`<${LogEntry} key=${entry.number} entry=${entry} recent=${at < OPEN_ENTRIES} />`;
  const entries = useMemo(() => log.toReversed().map(draw), [log]);
  return html`<section class="log" aria-label="Log">
    <header><h2>Log</h2></header>
    ${!log.length && html`<${Welcome} />`}
    <ol key=${seed}>
      ${entries}
    </ol>
  </section>`;
}
