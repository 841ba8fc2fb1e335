/** A log entry in one line. */

import { summaryOfEntry } from "../fight/summary.js";
import { html } from "./ui.js";

/** @param {{entry: import("../state/types.js").Entry}} props */
export function EntrySummary({ entry }) {
  const { success, parts } = summaryOfEntry(entry);
  return html`<span class="entry-summary">
    ${
      typeof success === "boolean" &&
      html`<span class="tag ${success ? "good" : "bad"}">${success ? "Success" : "Failure"}</span> `
    }
    ${parts.map((part) => part.replace(/\.$/, "")).join(" · ")}
  </span>`;
}
