/** Starts the panel. */

import { followOtherTab, start } from "./session.js";
import { attempt, onUpdate } from "./store.js";
import { html } from "./ui.js";
import { render } from "./vendor/preact.js";
import { applyTheme } from "./views/header.js";
import { Page } from "./views/page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("panel"));

/**
 * A letter presses the button that names it in `aria-keyshortcuts`.
 * @param {KeyboardEvent} event
 */
function pressShortcut(event) {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  const typing = /** @type {Element} */ (target).closest("input, select, textarea");
  if (typing || ctrlKey || metaKey || altKey || repeat || !/^[a-z]$/i.test(key)) return;
  if (document.querySelector("dialog[open]")) return;
  const button = document.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

applyTheme();
onUpdate(() => render(html`<${Page} />`, root));
addEventListener("keydown", pressShortcut);
addEventListener("storage", followOtherTab);
attempt(start);
