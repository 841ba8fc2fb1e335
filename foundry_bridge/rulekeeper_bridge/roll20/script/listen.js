// Picks new commands out of the chat log, which also re-renders old ones whenever the page loads.

import { TO_THE_GM, chatBox, post } from "./chat.js";
import { isCommand } from "./parse.js";
import { heading } from "./template.js";
import { pause } from "./waiting.js";

const MESSAGE = ".message[data-messageid]";
const WHISPER = ".private, .whisper";
const GREETING = "Listening";
const HANDLED_KEY = "handled/1";
const HANDLED_KEPT = 300;
const QUIET_MILLISECONDS = 1000;
const GREETING_MILLISECONDS = 15_000;
const GREETINGS = 4;
/** Ids of this form sort by the time at which they were made, on Roll20's clock. */
const TIMED_ID = /^-[\w-]{19}$/;

/** @typedef {{text: string, sender: string}} Whisper */

/** @param {Element} message */
function idOf(message) {
  return message.getAttribute("data-messageid") ?? "";
}

/** @param {Element} message */
function wordsOf(message) {
  const copy = /** @type {Element} */ (message.cloneNode(true));
  copy.querySelectorAll(".by, .tstamp, .avatar, .spacer, .flyout").forEach((part) => part.remove());
  return copy.textContent ?? "";
}

/**
 * Such as `(From Ada):`. Consecutive messages of one speaker have it only on the first.
 * @param {Element | null} message
 */
function bylineOf(message) {
  while (message && !message.querySelector(".by")) message = message.previousElementSibling;
  return message?.querySelector(".by")?.textContent?.trim() ?? "";
}

/**
 * @param {Element} message
 * @returns {Whisper | null}
 */
function commandIn(message) {
  const text = wordsOf(message);
  if (!isCommand(text)) return null;
  const byline = bylineOf(message).replace(/:$/, "");
  const [, direction, name = byline] = /^\((From|To) (.*)\)$/s.exec(byline) ?? [];
  if (direction !== "To") return { text, sender: name || "someone (not named)" };
  // A GM who whispers a macro's text to a player is showing it, not running it.
  const isShown = message.querySelector(".by") && !/\bGM\b/i.test(name);
  return isShown ? null : { text, sender: "GM" };
}

/**
 * @param {Element} message
 * @param {Element} greeting
 */
function isLater(message, greeting) {
  const [id, start] = [idOf(message), idOf(greeting)];
  if (TIMED_ID.test(id) && TIMED_ID.test(start)) return id > start;
  return Boolean(greeting.compareDocumentPosition(message) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/** @param {string} id */
function isFirstHandling(id) {
  /** @type {string[]} */
  const handled = GM_getValue(HANDLED_KEY) ?? [];
  if (handled.includes(id)) return false;
  GM_setValue(HANDLED_KEY, [...handled, id].slice(-HANDLED_KEPT));
  return true;
}

/** The chat log, once the page is a GM's and the log has stopped growing. */
export async function loadedLog() {
  for (let earlierCount = -1; ; await pause(QUIET_MILLISECONDS)) {
    const log = document.querySelector("#textchat");
    if (!log || !chatBox() || !unsafeWindow.is_gm) continue;
    const count = log.querySelectorAll(MESSAGE).length;
    if (count === earlierCount) return log;
    earlierCount = count;
  }
}

/**
 * Whispers a greeting, and takes only what comes after it for new: however late the history is
 * drawn, it was sent before. A later greeting is another browser's, and this one gives way to it.
 * @param {Element} log
 * @param {(whisper: Whisper) => void} onCommand
 */
export async function listen(log, onCommand) {
  const stamp = crypto.randomUUID().slice(0, 8);
  const seen = new Set([...log.querySelectorAll(MESSAGE)].map(idOf));
  /** @type {Element | undefined} */
  let greeting;
  let hasGivenWay = false;

  /** @param {Element} message */
  function consider(message) {
    if (seen.has(idOf(message))) return;
    seen.add(idOf(message));
    if (!greeting) {
      if (message.textContent?.includes(stamp)) greeting = message;
      return;
    }
    if (hasGivenWay || !message.matches(WHISPER) || !isLater(message, greeting)) return;
    const words = wordsOf(message).trim();
    if (words.startsWith(heading(GREETING)) && !words.includes(stamp)) {
      hasGivenWay = true;
      post(TO_THE_GM, "Stopped", [
        ["Why", `Another browser is listening now, so tab ${stamp} is not. Reload to take over.`],
      ]);
    }
    const whisper = commandIn(message);
    if (whisper && isFirstHandling(idOf(message))) onCommand(whisper);
  }

  new MutationObserver((mutations) => {
    for (const added of mutations.flatMap(({ addedNodes }) => [...addedNodes])) {
      // Not `instanceof`, which fails for the elements of a chat that is popped out.
      if (added.nodeType !== Node.ELEMENT_NODE) continue;
      const node = /** @type {Element} */ (added);
      (node.matches(MESSAGE) ? [node] : [...node.querySelectorAll(MESSAGE)]).forEach(consider);
    }
  }).observe(log, { childList: true, subtree: true });

  for (let tries = 0; tries < GREETINGS && !greeting; tries += 1) {
    post(TO_THE_GM, GREETING, [
      ["Ready", "Commands from here on are resolved in this tab. Send any earlier one again."],
      ["Tab", stamp],
    ]);
    await pause(GREETING_MILLISECONDS);
  }
}
