// Picks new commands out of the chat log, which also re-renders old ones whenever the page loads.

import { TO_THE_GM, chatBox, post } from "./chat.js";
import { pause } from "./common/http.js";
import { senderNamed } from "./senders.js";
import { heading } from "./template.js";

const COMMAND_START = /^\s*rules:/i;
const MESSAGE = ".message[data-messageid]";
const WHISPER = ".private, .whisper";
const SPEECH = `${WHISPER}, .general, .rollresult`;
const GREETING = "Listening";
const HANDLED_KEY = "handled/1";
const HANDLED_KEPT = 300;
const QUIET_MILLISECONDS = 1000;
const GREETING_MILLISECONDS = 15_000;
const GREETINGS = 4;
/** How many idle periods to wait for the page to show whether it is a GM's. */
const WAITS_FOR_PAGE = 30;
/** A sheet, a handout or a chat that is popped out has a longer path. */
const GAME_PATH = /^\/editor\/?$/;
/** Ids of this form sort by the time at which they were made, on Roll20's clock. */
const TIMED_ID = /^-[\w-]{19}$/;

/** @typedef {{text: string, sender: import("./senders.js").Sender}} Whisper */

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
 * The speaker's name, which consecutive messages have only on the first. It is null for the GM,
 * and empty if it cannot be told.
 * @param {Element | null} message
 */
function speakerOf(message) {
  // An emote, say, has no byline either, and may be another speaker's.
  while (message?.matches(SPEECH) && !message.querySelector(".by"))
    message = message.previousElementSibling;
  const byline = message?.querySelector(".by")?.textContent?.trim().replace(/:$/, "") ?? "";
  // A public byline is a bare name, which anyone can make read `(To GM)`.
  if (!message?.matches(WHISPER)) return byline && message?.matches(".you") ? null : byline;
  return byline.startsWith("(To ") ? null : (/^\(From (.*)\)$/s.exec(byline)?.[1] ?? "");
}

/**
 * @param {Element} message
 * @returns {Whisper | null}
 */
function commandIn(message) {
  const words = wordsOf(message);
  if (!COMMAND_START.test(words)) return null;
  const text = words.replace(COMMAND_START, "").trim().toWellFormed();
  // A GM who whispers a macro's text to a player is showing it, not running it.
  const isShown = /^\s*\(To (?!.*\bGM\b)/is.test(message.querySelector(".by")?.textContent ?? "");
  return isShown ? null : { text, sender: senderNamed(speakerOf(message)) };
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

/** @type {Element | null} Remembered, since a chat that is popped out moves to another window. */
let knownLog = null;

function chatLog() {
  return (knownLog = document.querySelector("#textchat") ?? knownLog);
}

/** Says why the script has not started. For a player, or in a pop-out, it is not meant to. */
function explainWait() {
  if (unsafeWindow.is_gm === false || !GAME_PATH.test(location.pathname)) return;
  const why =
    chatLog() && chatBox()
      ? "The script cannot tell whether this is the GM's tab: the page has no is_gm."
      : "The script cannot find the chat on this page.";
  const next =
    "It keeps waiting. Reload as the GM; if that does not help, Roll20 has changed its page.";
  if (chatBox())
    post(TO_THE_GM, "Not started", [
      ["Why", why],
      ["Next", next],
    ]);
  else alert(`Rulekeeper: ${why} ${next}`);
}

/** Waits until the page is a GM's and its chat log has stopped growing. */
export async function waitForPage() {
  for (let earlierCount = -1, waits = 0; ; await pause(QUIET_MILLISECONDS)) {
    const log = chatLog();
    if (!log || !chatBox() || !unsafeWindow.is_gm) {
      if (++waits === WAITS_FOR_PAGE) explainWait();
      continue;
    }
    const count = log.querySelectorAll(MESSAGE).length;
    if (count === earlierCount) return;
    earlierCount = count;
  }
}

/**
 * Whispers a greeting, and takes only what comes after it for new: however late the history is
 * drawn, it was sent before. A later greeting is another browser's, and this one gives way to it.
 * @param {(whisper: Whisper) => void} onCommand
 * @returns {() => boolean} Whether this is the tab that acts.
 */
export function listen(onCommand) {
  const stamp = crypto.randomUUID().slice(0, 8);
  const messages = () => [...(chatLog()?.querySelectorAll(MESSAGE) ?? [])];
  const seen = new Set(messages().map(idOf));
  /** @type {Element | undefined} */
  let greeting;
  let hasGivenWay = false;

  /** @param {Element} message */
  function consider(message) {
    // A log that is drawn again holds a new copy of the greeting.
    if (greeting && idOf(message) === idOf(greeting)) greeting = message;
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

  const observer = new MutationObserver((mutations) => {
    for (const added of mutations.flatMap(({ addedNodes }) => [...addedNodes])) {
      // Not `instanceof`, which fails for the elements of a chat that is popped out.
      if (added.nodeType !== Node.ELEMENT_NODE) continue;
      const node = /** @type {Element} */ (added);
      (node.matches(MESSAGE) ? [node] : [...node.querySelectorAll(MESSAGE)]).forEach(consider);
    }
  });

  /** The page may replace the log with a new element, which already holds messages. */
  async function watchLog() {
    for (let watched = null; ; await pause(QUIET_MILLISECONDS)) {
      const log = chatLog();
      if (!log || log === watched) continue;
      watched = log;
      observer.disconnect();
      observer.observe(log, { childList: true, subtree: true });
      messages().forEach(consider);
    }
  }

  async function greet() {
    for (let tries = 0; tries < GREETINGS && !greeting; tries += 1) {
      post(TO_THE_GM, GREETING, [
        ["Ready", "Commands from here on are resolved in this tab. Send any earlier one again."],
        ["Tab", stamp],
      ]);
      await pause(GREETING_MILLISECONDS);
    }
  }

  void watchLog();
  void greet();
  return () => Boolean(greeting) && !hasGivenWay;
}
