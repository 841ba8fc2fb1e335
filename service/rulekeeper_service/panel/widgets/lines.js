/** The sentences of the log, each opening on the rules behind it. */

import { app } from "../state/store.js";
import { html, OriginTag } from "./ui.js";

/** @import {Line, Origin} from "../state/types.js" */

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
