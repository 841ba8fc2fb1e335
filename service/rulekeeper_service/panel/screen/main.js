/** Starts the players' screen. It draws what the GM's page sends, and never reads the fight. */

import { recall } from "../state/storage.js";
import { html, render } from "../widgets/ui.js";
import { listen, send } from "./channel.js";
import { Screen } from "./screen.js";

/** @import {Table} from "./types.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let shown = /** @type {Table | null} */ (null);

/** @param {Table | null} table */
function show(table) {
  // A picture that is loaded again flickers.
  const isSame = table?.picture && table.picture.key === shown?.picture?.key;
  shown = table && { ...table, picture: isSame && shown ? shown.picture : table.picture };
  render(html`<${Screen} table=${shown} />`, root);
}

function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}

applyTheme();
addEventListener("storage", applyTheme);
show(null);
listen((message) => {
  if (message.type === "table") show(message.table);
  // The GM's page takes "gone" to mean that no screen is left, so any other speaks up.
  if (message.type === "anyone there?" || message.type === "gone") send({ type: "here" });
});
addEventListener("pageshow", () => send({ type: "here" }));
addEventListener("pagehide", () => send({ type: "gone" }));
