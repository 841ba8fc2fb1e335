// A userscript manager. A script gets what its header asks for, and none of the page's globals.

import { violations } from "./game.js";

/** Timers this long wait for `expire`; shorter ones run ten times as fast. */
const LONG_MILLISECONDS = 5000;
const HIDDEN = ["window", "globalThis", "fetch", "XMLHttpRequest", "localStorage", "Campaign"];
const longTimers = new Map();

export const manager = {
  menu: {},
  requests: [],
  /** While this is a list, replies to `play` wait in it. */
  held: null,
  /** `{status, responseText}` to give in place of the service's reply. */
  canned: null,
  shortTimersRun: 0,
  expire() {
    const due = [...longTimers.values()];
    longTimers.clear();
    due.forEach((run) => run());
  },
  release() {
    const { held } = manager;
    manager.held = null;
    held.forEach((deliver) => deliver());
  },
};

function request(hosts, { method, url, headers, data, anonymous, onload, onerror, ...rest }) {
  if (Object.keys(rest).length || !anonymous) violations.push(`Odd options for ${url}`);
  const { hostname } = new URL(url);
  if (hostname !== "127.0.0.1" || !hosts.includes(hostname)) throw new Error(`Refused: ${url}`);
  const sent = { url, headers, data, status: null };
  manager.requests.push(sent);
  // An abort is ignored on purpose: a reply may be on its way already.
  fetch(url, { method, headers, body: data }).then(async (response) => {
    sent.status = response.status;
    const reply = manager.canned ?? { status: sent.status, responseText: await response.text() };
    if (manager.held && url.endsWith("/play")) manager.held.push(() => onload(reply));
    else onload(reply);
  }, onerror);
  return { abort() {} };
}

/** Tabs with one `profile` share storage and locks, as those of one browser do. */
export function install(source, page, profile) {
  const [, header] = /^\/\/ ==UserScript==\n(.*?)\/\/ ==\/UserScript==\n/s.exec(source);
  const lines = [...header.matchAll(/^\/\/ @(\w+) +(.*)$/gm)];
  const valuesOf = (key) => lines.flatMap((line) => (line[1] === key ? line[2] : []));
  if (!valuesOf("match").includes("https://app.roll20.net/editor/*")) throw new Error("No match");
  const grantable = {
    unsafeWindow: page,
    GM_getValue: (key) => JSON.parse(localStorage[`${profile}/${key}`] ?? "null") ?? undefined,
    GM_setValue: (key, value) => localStorage.setItem(`${profile}/${key}`, JSON.stringify(value)),
    GM_registerMenuCommand: (label, run) => (manager.menu[label] = run),
    GM_xmlhttpRequest: (options) => request(valuesOf("connect"), options),
  };
  const scope = {
    ...Object.fromEntries(HIDDEN.map((name) => [name, undefined])),
    ...Object.fromEntries(valuesOf("grant").map((name) => [name, grantable[name]])),
    navigator: { locks: { request: (name, run) => navigator.locks.request(profile + name, run) } },
    setTimeout(run, milliseconds) {
      if (milliseconds >= LONG_MILLISECONDS) {
        const timer = Symbol();
        longTimers.set(timer, run);
        return timer;
      }
      return setTimeout(() => {
        manager.shortTimersRun += 1;
        run();
      }, milliseconds / 10);
    },
    clearTimeout: (timer) => longTimers.delete(timer),
  };
  new Function(...Object.keys(scope), source)(...Object.values(scope));
}
