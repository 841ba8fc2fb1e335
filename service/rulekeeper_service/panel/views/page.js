/** The whole page. */

import { KeyDialog } from "../dialogs/api-key.js";
import { PromptDialog } from "../dialogs/prompt.js";
import { download } from "../fight/exports.js";
import { openExample } from "../fight/opening.js";
import { BattleMap } from "../map/battle-map.js";
import { app, update } from "../state/store.js";
import { attempt } from "../transport/problems.js";
import { html, useLayoutEffect, useRef } from "../widgets/ui.js";
import { ActionPanel } from "./action-panel.js";
import { Header } from "./header.js";
import { Log } from "./log.js";
import { TurnBar } from "./turn-bar.js";

/** @param {import("../state/types.js").Notice} notice */
const NoticeBar = ({ text, failure, retry }) =>
  html`<div class="notice ${failure ? "failure" : ""}" role=${failure ? "alert" : "status"}>
    <div class="text" tabindex="0">${text}</div>
    ${retry && html`<button onClick=${() => attempt(retry)}>Try again</button>`}
    ${
      app.ready &&
      html`<button aria-label="Dismiss" title="Dismiss" onClick=${() => update({ notice: null })}>×</button>`
    }
  </div>`;

/** @param {NonNullable<typeof app.unreadable>} stored */
const Unreadable = ({ system, text, cause }) =>
  html`<main class="box alone">
    <h2>The stored fight cannot be opened</h2>
    <p role="alert">${cause}</p>
    <p>It stays in this browser, untouched, until you replace it.</p>
    <div class="buttons">
      <button onClick=${() => download(`${system}-fight.json`, text)}>Download it</button>
      <button onClick=${() => attempt(() => openExample(system))}>Replace it with the example</button>
    </div>
  </main>`;

function Body() {
  if (app.unreadable) return html`<${Unreadable} ...${app.unreadable} />`;
  if (!app.ready) return app.notice ? null : html`<p class="alone">Setting the table…</p>`;
  const { system, seed, state } = app.fight;
  return html`<main class="columns" aria-busy=${app.busy}>
      <${ActionPanel} key=${system} />
      ${state.map && html`<${BattleMap} key=${seed + state.map.grid} stored=${state.map} />`}
      <${Log} />
    </main>`;
}

/** Stays at the top of the window. The page is told its height, to scroll nothing behind it. */
function PinnedBars() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const bars = /** @type {HTMLElement} */ (element.current);
    const { style } = document.documentElement;
    new ResizeObserver(() => style.setProperty("--pinned", `${bars.offsetHeight}px`)).observe(bars);
  }, []);
  const notice = app.notice && html`<${NoticeBar} ...${app.notice} />`;
  return html`<div class="pinned" ref=${element}>
    ${app.ready && !app.unreadable ? html`<${TurnBar} notice=${notice} />` : notice}
  </div>`;
}

function skipToActions() {
  /** @type {HTMLElement | null} */ (document.querySelector(".action"))?.focus();
}

export const Page = () =>
  html`<button class="skip" onClick=${skipToActions}>Skip to the actions</button>
    <${Header} />
    ${
      app.unsaved &&
      html`<p class="failure" role="alert">
        This browser is not storing the fight, so a reload would lose it. Use Export to keep it.
      </p>`
    }
    <${PinnedBars} />
    <${Body} />
    <div>${app.dialog && html`<${app.dialog.type} ...${app.dialog.props} />`}</div>
    <div>${app.question && !app.dialog && html`<${PromptDialog} ...${app.question} />`}</div>
    <div>${app.keyRequest && html`<${KeyDialog} ...${app.keyRequest} />`}</div>`;
