/** The whole page. */

import { PromptDialog } from "../dialogs/prompt.js";
import { KeyDialog } from "../dialogs/small.js";
import { download } from "../exports.js";
import { openExample } from "../session.js";
import { app, attempt, update } from "../store.js";
import { html } from "../ui.js";
import { Desk } from "./desk.js";
import { Header } from "./header.js";
import { Log } from "./log.js";
import { TurnBar } from "./turn.js";

/** @param {import("../types.js").Notice} notice */
const NoticeBar = ({ text, failure, retry }) =>
  html`<div class="notice ${failure ? "failure" : ""}" role=${failure ? "alert" : "status"}>
    <p>${text}</p>
    ${retry && html`<button onClick=${() => attempt(retry)}>Try again</button>`}
    ${app.ready && html`<button onClick=${() => update({ notice: null })}>Dismiss</button>`}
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
  return html`<${TurnBar} />
    <main class="table" aria-busy=${app.busy}>
      <${Desk} key=${app.fight.system} />
      <${Log} />
    </main>`;
}

export const Page = () =>
  html`<${Header} />
    ${
      app.unsaved &&
      html`<p class="failure" role="alert">
        This browser is not storing the fight, so a reload would lose it. Use Export to keep it.
      </p>`
    }
    <${Body} />
    ${app.notice && html`<${NoticeBar} ...${app.notice} />`}
    <div>${app.dialog}</div>
    <div>${app.asking && !app.dialog && html`<${PromptDialog} ...${app.asking} />`}</div>
    <div>${app.keyRequest && html`<${KeyDialog} ...${app.keyRequest} />`}</div>`;
