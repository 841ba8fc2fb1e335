/** What has happened, newest first, with the rule behind every sentence. */

import { copy } from "../dialogs/copy.js";
import { onClickUndo } from "../dialogs/undo.js";
import { curlOf, download, scenarioOf } from "../fight/exports.js";
import { canUndo } from "../fight/log-entries.js";
import { app } from "../state/store.js";
import { slug } from "../state/words.js";
import { consult } from "../transport/api.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { EntrySummary } from "../widgets/entry-summary.js";
import { Lines } from "../widgets/lines.js";
import { html, OriginTag, useMemo, useState } from "../widgets/ui.js";

/** @import {Entry} from "../state/types.js" */

/** The newest entries are open until the GM closes them. */
const OPEN_ENTRIES = 2;

/** @param {{entry: Entry}} props */
function EntryButtons({ entry }) {
  const { action, title, number } = entry;
  const { system } = app.fight;
  const fileName = `${number}-${slug(title)}.scenario.json`;
  return html`<div class="buttons">
    ${
      canUndo(entry) && html`<button type="button" onClick=${onClickUndo(entry)}>Undo this</button>`
    }
    ${
      action &&
      html`<button type="button" onClick=${() => copy("curl command", curlOf(system, action))}>Copy as curl</button>`
    }
    ${
      action?.request.commands.length === 1 &&
      html`<button type="button" onClick=${() => download(fileName, scenarioOf(system, title, action))}>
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
    <button type="button" class="heading" aria-expanded=${open} onClick=${() => setChosen(!open)}>
      <b>${entry.title}</b>
      <small>${entry.undone && "undone · "}#${entry.number}</small>
      <${EntrySummary} entry=${entry} />
    </button>
    ${open && entry.why && html`<p class="help why">Why: ${entry.why}</p>`}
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
      Keys: <kbd>A</kbd> act, <kbd>N</kbd> next turn, <kbd>U</kbd> undo, <kbd>R</kbd> redo,${" "}
      <kbd>T</kbd> take damage, <kbd>H</kbd> heal, <kbd>C</kbd> conditions.
    </p>
  </div>`;

async function copyForPlayers() {
  const { text } = await consult("view", { player: { controls: [] }, fog: true });
  await copy("players’ view", text);
}

export function Log() {
  const { log, seed } = app.fight;
  const draw = (/** @type {Entry} */ entry, /** @type {number} */ at) =>
    html`<${LogEntry} key=${entry.number} entry=${entry} recent=${at < OPEN_ENTRIES} />`;
  const entries = useMemo(() => log.toReversed().map(draw), [log]);
  return html`<section class="log" aria-label="Log">
    <header>
      <h2>Log</h2>
      <button type="button" onClick=${onClickAttempt(copyForPlayers)}>Copy table for players</button>
    </header>
    ${!log.length && html`<${Welcome} />`}
    <ol key=${seed}>
      ${entries}
    </ol>
  </section>`;
}
