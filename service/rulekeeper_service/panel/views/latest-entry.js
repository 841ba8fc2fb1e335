/** What has just happened, kept in sight. Where the log is far down the page, it opens here. */

import { openDialog } from "../state/store.js";
import { Dialog } from "../widgets/dialog.js";
import { EntrySummary } from "../widgets/entry-summary.js";
import { html } from "../widgets/ui.js";
import { Log } from "./log.js";

const LogDialog = () => html`<${Dialog} title="Log" closeText="Close"><${Log} /><//>`;

/** @param {{entry?: import("../state/types.js").Entry, notice: unknown}} props */
export const LatestEntry = ({ entry, notice }) =>
  html`<div class="latest">
    ${notice}
    <p role="status" hidden=${Boolean(notice)}>${entry && html`<b>${entry.title}</b> · <${EntrySummary} entry=${entry} />`}</p>
    ${entry && html`<button class="open-log" onClick=${() => openDialog(html`<${LogDialog} />`)}>Log</button>`}
  </div>`;
