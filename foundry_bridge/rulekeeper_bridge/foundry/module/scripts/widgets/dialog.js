// Foundry's dialog, around elements of our own.

import { localize } from "../storage/language.js";
import { element } from "./html.js";

/**
 * @param {object} options
 * @param {string} options.title
 * @param {HTMLElement} options.body
 * @param {string} options.label of the one button
 * @param {AbortSignal} [options.signal] closes the dialog
 * @returns {Promise<boolean>} whether the button was pressed
 */
export async function showDialog({ title, body, label, signal }) {
  /** @type {ResizeObserver | undefined} */
  let resizes;
  const pressed = await foundry.applications.api.DialogV2.wait({
    window: { title, resizable: true },
    position: { width: 460 },
    // Foundry copies `content` as markup, which would lose the listeners.
    content: '<div class="rulekeeper-dialog"></div>',
    buttons: [{ action: "ok", label, default: true }],
    rejectClose: false,
    render: (_event, dialog) => {
      dialog.element.querySelector(".rulekeeper-dialog")?.append(body);
      // Foundry places a window once. One that grows would push its button off the screen.
      resizes = new ResizeObserver(
        () => body.isConnected && dialog.setPosition({ height: "auto" }),
      );
      resizes.observe(body);
      // Foundry acts on the click, before the browser would have checked what was typed.
      const form = body.closest("form");
      form?.querySelector('[data-action="ok"]')?.addEventListener("click", (click) => {
        if (form.reportValidity()) return;
        click.preventDefault();
        click.stopPropagation();
      });
      if (signal?.aborted) void dialog.close();
      signal?.addEventListener("abort", () => void dialog.close());
    },
  });
  resizes?.disconnect();
  return pressed === "ok";
}

/**
 * Closing the window means no.
 * @param {{title: string, lines: string[], label: string}} question
 */
export function confirmDialog({ title, lines, label }) {
  const hint = element("p", { className: "hint" }, localize("undo.closeHint"));
  const body = element("div", {}, ...lines.map((text) => element("p", {}, text)), hint);
  return showDialog({ title, body, label });
}
