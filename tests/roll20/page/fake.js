// What the tests drive.

import { BackboneFirebase, Campaign } from "./campaign.js";
import * as chat from "./chat.js";
import { game, publish, store, violations } from "./game.js";
import { install, manager } from "./manager.js";

const page = { is_gm: true, campaign_id: 7, Campaign, BackboneFirebase };

// The script makes its seeds this way. Counted, they give a test the same dice on every run.
crypto.randomUUID = () => {
  localStorage.drawn = Number(localStorage.drawn ?? 0) + 1;
  return `${localStorage.drawn.padStart(8, "0")}-0000-4000-8000-000000000000`;
};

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
