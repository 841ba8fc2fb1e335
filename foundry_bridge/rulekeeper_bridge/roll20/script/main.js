import { announceTrouble } from "./cards.js";
import { TO_THE_GM, post } from "./chat.js";
import { listen, loadedLog } from "./listen.js";
import { play } from "./play.js";
import { offerSettings } from "./settings.js";
import { Trouble } from "./trouble.js";

/** @param {import("./listen.js").Whisper} whisper */
async function answer(whisper) {
  try {
    await play(whisper);
  } catch (error) {
    if (error instanceof Trouble) return announceTrouble(whisper.sender, error);
    console.error("Rulekeeper failed.", error);
    post(TO_THE_GM, "Fault", [
      ["What", `The script failed: ${error}. Roll20 may have changed its page.`],
      ["Next", "Check the tokens of the last command, and apply it by hand if need be."],
    ]);
  }
}

/** @param {string} defaultUrl */
export async function start(defaultUrl) {
  offerSettings(defaultUrl);
  const log = await loadedLog();
  // The lock is held until the tab closes; then another tab of this game, if any, takes over.
  await navigator.locks.request(`rulekeeper/${unsafeWindow.campaign_id ?? ""}`, () => {
    // One at a time, so that each command reads what the one before it wrote.
    let queue = Promise.resolve();
    listen(log, (whisper) => {
      queue = queue.then(() => answer(whisper)).catch(console.error);
    });
    return new Promise(() => {});
  });
}
