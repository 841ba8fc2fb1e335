import { api } from "./api.js";
import { registerBars } from "./bars.js";
import { registerCards } from "./cards.js";
import { registerIcons } from "./icons.js";
import { installMacrosOnce } from "./macros.js";
import { registerPrompts } from "./prompts.js";
import { registerRequests } from "./requests.js";
import { ID, registerSettings } from "./settings.js";
import { registerTracker } from "./tracker.js";
import { listen } from "./wire.js";

Hooks.once("init", () => {
  registerSettings(installMacrosOnce);
  registerBars();
  registerIcons();
  registerTracker();
  registerCards(api.undo);
  registerPrompts();
  registerRequests();
  game.modules.get(ID).api = api;
});

Hooks.once("ready", () => {
  listen();
  return installMacrosOnce();
});
