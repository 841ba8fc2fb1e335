/** Starts the panel. */

import { followOtherTabs } from "./fight/current.js";
import { start } from "./fight/opening.js";
import { keepFocus } from "./focus.js";
import { listenForInput } from "./input-events.js";
import { followScreens } from "./screen/broadcast.js";
import { onUpdate } from "./state/store.js";
import { attempt } from "./transport/problems.js";
import { listenForDrops } from "./views/files.js";
import { applyTheme } from "./views/header.js";
import { Page } from "./views/page.js";
import { html, render } from "./widgets/ui.js";
import { tellOfLostDialog } from "./widgets/unsaved.js";

const root = /** @type {HTMLElement} */ (document.getElementById("panel"));

applyTheme();
onUpdate(() => render(html`<${Page} />`, root));
listenForInput();
keepFocus(root);
listenForDrops();
followScreens();
// A tab that was asleep may have missed a storage event.
for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, followOtherTabs);
attempt(start).then(tellOfLostDialog);
