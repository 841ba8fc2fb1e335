/** Starts an encounter with some combatants surprised. */

import { perform } from "../fight/play.js";
import { Members } from "../common/forms/fields.js";
import { commandHints } from "../forms/hints.js";
import { commandSchema } from "../forms/schema.js";
import { html, useState } from "../ui.js";
import { FormDialog } from "./dialog.js";

export function SurpriseDialog() {
  const [fields, setFields] = useState({});
  const save = () => perform("Initiative", { type: "start_encounter", ...fields });
  return html`<${FormDialog} title="Start with surprise" verb="Roll Initiative" save=${save} draft=${fields}>
    <${Members}
      schema=${commandSchema("start_encounter")}
      hints=${commandHints()}
      value=${fields}
      onChange=${setFields}
    />
  <//>`;
}
