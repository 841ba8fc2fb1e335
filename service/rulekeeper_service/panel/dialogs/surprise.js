/** Starts an encounter with some combatants surprised. */

import { Members } from "../common/forms/fields.js";
import { without } from "../common/schema.js";
import { perform } from "../fight/play.js";
import { commandHints } from "../forms/hints.js";
import { commandSchema } from "../forms/schema.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

export function SurpriseDialog() {
  const [fields, setFields] = useState({});
  const save = () => perform("Initiative", { type: "start_encounter", ...fields });
  return html`<${FormDialog} title="Start with surprise" verb="Roll Initiative" save=${save} draft=${fields}>
    <${Members}
      schema=${without(commandSchema("start_encounter"), "affected")}
      hints=${commandHints()}
      value=${fields}
      onChange=${setFields}
    />
  <//>`;
}
