import { registerBars } from "./actors/bars.js";
import { registerIcons } from "./actors/icons.js";
import { api } from "./api.js";
import { registerTracker } from "./combat/tracker.js";
import { installMacrosOnce } from "./macros.js";
import { registerDragging } from "./map/dragging.js";
import { registerRequests } from "./requests/handlers.js";
import { registerRests } from "./sheets/rests.js";
import { ID, registerSettings } from "./storage/settings.js";
import { listen } from "./transport/socket.js";
import { registerCards } from "./ui/cards.js";
import { registerChatCommand } from "./ui/chat-command.js";
import { registerPrompts } from "./ui/prompts.js";

Hooks.once("init", () => {
  registerSettings(installMacrosOnce);
  registerBars();
  registerIcons();
  registerRests();
  registerTracker();
  registerDragging();
  registerCards(api.undo);
  registerChatCommand(api.run);
  registerPrompts();
  registerRequests();
  game.modules.get(ID).api = api;
});

Hooks.once("ready", () => {
  listen();
  return installMacrosOnce();
});
