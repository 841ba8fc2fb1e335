// What the tests drive.

import { BackboneFirebase, Campaign } from "./campaign.js";
import * as chat from "./chat.js";
import { game, publish, store, violations } from "./game.js";
import { install, manager } from "./manager.js";

const page = { is_gm: true, campaign_id: 7, Campaign, BackboneFirebase };

window.fake = {
  ...chat,
  ...{ game, publish, store, violations, manager, page },
  open({ source, profile, isGm, hasLateHistory, hasChat }) {
    page.is_gm = isGm;
    if (!hasLateHistory) chat.redraw();
    if (!hasChat) document.querySelector("#textchat-input").remove();
    install(source, page, profile);
  },
  hasCards: (count) => !chat.traffic.inFlight && chat.cards().length >= count,
};
