// Posts cards through Roll20's chat box.

import { templateLines } from "./template.js";

export const TO_EVERYONE = "";
export const TO_THE_GM = "/w gm ";

/** @type {Element | null} Remembered, since a chat that is popped out moves to another window. */
let chatArea = null;

/** The parts of the page that send chat, once it has them. */
export function chatBox() {
  chatArea = document.querySelector("#textchat-input") ?? chatArea;
  const [input, button] = [chatArea?.querySelector("textarea"), chatArea?.querySelector("button")];
  return input && button ? { input, button } : null;
}

/**
 * How to whisper to a sender; null for a name that would be chat syntax.
 * @param {string} sender
 */
export function toPlayer(sender) {
  return /^[\p{L}\p{N}][\p{L}\p{N} .'_-]{0,49}$/u.test(sender) && !/^gm$/i.test(sender)
    ? `/w "${sender}" `
    : null;
}

/**
 * @param {string} audience
 * @param {string} title
 * @param {import("./template.js").Row[]} rows
 */
export function post(audience, title, rows) {
  const box = chatBox();
  if (!box) throw new Error("Roll20's chat box is not on the page.");
  /** @type {HTMLSelectElement | null} */
  const speakers = box.input.ownerDocument.querySelector("#speakingas");
  const { value: draft, selectionStart, selectionEnd } = box.input;
  const speaker = speakers?.selectedIndex ?? 0;
  // The GM may be speaking as a character whom the players have yet to meet.
  if (speakers) speakers.selectedIndex = 0;
  for (const line of templateLines(title, rows)) {
    box.input.value = audience + line;
    box.button.click();
  }
  if (speakers) speakers.selectedIndex = speaker;
  box.input.value = draft;
  box.input.setSelectionRange(selectionStart, selectionEnd);
}
