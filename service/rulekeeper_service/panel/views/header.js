/** The choice of game, and what concerns the fight as a whole. */

import { RulesDialog } from "../dialogs/house-rules.js";
import { NewFightDialog } from "../dialogs/new-fight.js";
import { SimulateDialog } from "../dialogs/simulate.js";
import { downloadFight } from "../fight/exports.js";
import { houseRuleCount } from "../fight/house-rules.js";
import { openStored } from "../fight/opening.js";
import { HomebrewDialog } from "../homebrew/dialog.js";
import { MAP_FILES } from "../map/import-map.js";
import { MapDialog } from "../map/map-dialog.js";
import { ScreenButton } from "../screen/controls.js";
import { keep, recall } from "../state/storage.js";
import { app, openDialog } from "../state/store.js";
import { hasKey, setKey } from "../transport/api.js";
import { attempt } from "../transport/problems.js";
import { FileButton } from "../widgets/file-button.js";
import { html, useLayoutEffect, useState } from "../widgets/ui.js";
import { openFile } from "./files.js";

const { dataset } = document.documentElement;

export function applyTheme() {
  dataset.theme = recall("theme") ?? "";
}

function switchTheme() {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || preferred) === "dark" ? "light" : "dark";
  dataset.theme = next;
  keep("theme", next === preferred ? null : next);
}

function forgetKey() {
  setKey(null);
  location.reload();
}

function FightButtons() {
  const { fight } = app;
  const changed = houseRuleCount(fight.rules);
  const open = (/** @type {unknown} */ dialog) => () => openDialog(html`<${dialog} />`);
  const take = (/** @type {File} */ file) => attempt(() => openFile(file));
  return html`<${ScreenButton} />
    <button onClick=${open(SimulateDialog)}>Simulate this fight</button>
    <button onClick=${open(RulesDialog)}>House rules${changed > 0 && ` (${changed})`}</button>
    ${!fight.state.map && html`<button onClick=${open(MapDialog)}>Add a map</button>`}
    <button onClick=${open(HomebrewDialog)}>Homebrew</button>
    <button onClick=${open(NewFightDialog)}>New fight</button>
    <${FileButton} accept=".json,application/json,${MAP_FILES}" onFile=${take}>Import<//>
    <button onClick=${() => attempt(() => downloadFight(fight))}>
      Export
    </button>`;
}

export function Header() {
  const [unfolded, setUnfolded] = useState(false);
  const current = app.unreadable?.system ?? app.fight.system;
  // A game that is chosen while a fight loads or an action is resolved waits for that to end.
  const [wanted, setWanted] = useState(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    if (wanted === null || app.busy) return;
    // Opening a fight draws the page again, which must not begin inside this drawing.
    const timer = setTimeout(() => {
      setWanted(null);
      if (wanted !== current) attempt(() => openStored(wanted));
    });
    return () => clearTimeout(timer);
  });
  return html`<header class="top">
    <h1><img src="panel/icon.svg" alt="" width="26" height="26" /><span>Rulekeeper</span></h1>
    <div class="switch" role="group" aria-label="Game" aria-busy=${wanted !== null}>
      ${app.systems.map(
        ({ id, name }) =>
          html`<button aria-pressed=${id === (wanted ?? current)} onClick=${() => setWanted(id)}>${name}</button>`,
      )}
    </div>
    <button class="menu" aria-expanded=${unfolded} onClick=${() => setUnfolded(!unfolded)}>
      Menu
    </button>
    <nav class=${unfolded ? "unfolded" : ""} aria-label="Fight">
      ${app.ready && !app.unreadable && html`<${FightButtons} />`}
      <button onClick=${switchTheme}>Light / dark</button>
      ${hasKey() && html`<button onClick=${forgetKey}>Forget key</button>`}
      <a href="docs/">API</a>
    </nav>
  </header>`;
}
