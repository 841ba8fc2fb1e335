/** The line between the GM's page and the players' screen, within one browser. */

/** @import {Message} from "./types.js" */

const channel = new BroadcastChannel("rulekeeper.players");

/** @param {Message} message */
export const send = (message) => channel.postMessage(message);

/** @param {(message: Message) => void} listener */
export const listen = (listener) => channel.addEventListener("message", ({ data }) => listener(data));
