/** Starts the panel. */

import { followOtherTabs } from "./fight/current.js";
import { start } from "./fight/opening.js";
import { listenForInput } from "./input-events.js";
import { attempt } from "./problems.js";
import { onUpdate } from "./store.js";
import { html, render } from "./ui.js";
import { applyTheme } from "./views/header.js";
import { Page } from "./views/page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("panel"));

applyTheme();
onUpdate(() => render(html`<${Page} />`, root));
listenForInput();
// A tab that was asleep may have missed a storage event.
for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, followOtherTabs);
attempt(start);
