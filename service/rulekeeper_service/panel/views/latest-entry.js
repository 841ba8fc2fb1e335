/** What has just happened, kept in sight. Where the log is far down the page, it opens here. */

import { Dialog } from "../dialogs/dialog.js";
import { openDialog } from "../store.js";
import { html } from "../ui.js";
import { EntrySummary } from "./entry-summary.js";
import { Log } from "./log.js";

const LogDialog = () => html`<${Dialog} title="Log" closeText="Close"><${Log} /><//>`;

/** @param {{entry?: import("../types.js").Entry}} props */
export const LatestEntry = ({ entry }) =>
  html`<div class="latest">
    <p role="status">${entry && html`<b>${entry.title}</b> · <${EntrySummary} entry=${entry} />`}</p>
    ${entry && html`<button onClick=${() => openDialog(html`<${LogDialog} />`)}>Log</button>`}
  </div>`;
