// Starts the module. Each of its folders imports only those after it in this list:
//
//   requests/   what the GM's client answers to macros, with the contents of menus and forms
//   sheets/     edits of a sheet, foes from the bestiary, and rests
//   combat/     an action from start to end, the tracker, and undo
//   ui/         cards, the chat command, forms, menus and prompts
//   map/        a scene as a map, and moving its tokens
//   encounter/  the encounter that a Combat stores
//   actors/     actors as combatants
//   transport/  the socket between browsers, and calls to the service
//   widgets/    elements, the dialog's frame, and notifications
//   storage/    settings, flags and language
//   common/     shared with the panel and Roll20; rulekeeper_bridge/common/ is copied in here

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
