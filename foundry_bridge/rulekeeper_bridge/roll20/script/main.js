import { play } from "./actions.js";
import { announceError } from "./cards.js";
import { TO_THE_GM, post } from "./chat.js";
import { UserError } from "./common/errors.js";
import { pause } from "./common/http.js";
import { restoreHistory } from "./history.js";
import { listen, waitForPage } from "./listen.js";
import { TRACKER } from "./senders.js";
import { offerSettings } from "./settings.js";
import { loadEncounter, loadQuestion } from "./storage.js";
import { trackedTokens, trackerText } from "./tracker.js";
import { followTracker } from "./turns.js";

const TRACKER_MILLISECONDS = 300;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The tracker as it was when it was last followed, or failed to be. */
let followed = "";

/**
 * One at a time, so that each command reads what the one before it wrote.
 * @param {import("./senders.js").Sender} sender
 * @param {() => Promise<void>} work
 */
function enqueue(sender, work) {
  queue = queue
    .then(work)
    .catch((error) => report(sender, error))
    .catch(console.error);
  return queue;
}

/**
 * @param {import("./senders.js").Sender} sender
 * @param {unknown} error
 */
function report(sender, error) {
  if (error instanceof UserError) return announceError(sender, error);
  console.error("Rulekeeper failed.", error);
  post(TO_THE_GM, "Fault", [
    ["What", `The script failed: ${error}. Roll20 may have changed its page.`],
    ["Next", "Check the tokens of the last command, and apply it by hand if need be."],
  ]);
}

/** A failure is reported once. It is tried again at the next click or command. */
async function followChangedTracker() {
  if (!loadEncounter() || loadQuestion()) return;
  // Deleting a token, or turning to its page, changes the tokens and not the text.
  const now = trackerText() + trackedTokens(trackerText());
  if (now === followed) return;
  followed = now;
  await followTracker();
  if (!now.startsWith(trackerText())) followed = "";
}

/** @param {string} defaultUrl */
export async function start(defaultUrl) {
  offerSettings(defaultUrl);
  await waitForPage();
  // The lock is held until the tab closes; then another tab of this game, if any, takes over.
  await navigator.locks.request(`rulekeeper/${unsafeWindow.campaign_id ?? ""}`, async () => {
    restoreHistory();
    const isListening = listen((whisper) => {
      enqueue(TRACKER, followTracker);
      enqueue(whisper.sender, () => play(whisper));
    });
    for (; ; await pause(TRACKER_MILLISECONDS)) {
      if (isListening()) await enqueue(TRACKER, followChangedTracker);
    }
  });
}
