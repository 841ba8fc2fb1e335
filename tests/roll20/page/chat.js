// Roll20's chat: it expands, rolls, formats and trusts whatever is not neutralised.

import { game, publish, subscribe, violations } from "./game.js";

export const GM = "Gwen (GM)";
const SYNTAX = /[@%?]\{|\[\[|\]\(|[*`<\n\r]|(^|\s)#/;
const BUTTON = /\[(\w+)\]\(!&#13;([\w /&#;]+)\) /g;
const LONGEST_LINE = 2000;
let log = document.querySelector("#textchat .content");
let lastTime = 0;

export const traffic = { inFlight: 0 };

/** Like a Firebase push id, it sorts by time. */
function nextId() {
  const now = Math.round((performance.timeOrigin + performance.now()) * 100);
  lastTime = Math.max(now, lastTime + 1);
  return `-${String(lastTime).padStart(19, "0")}`;
}

/** Tokens' ids, then queries, then inline rolls, which show the `faces` given. */
export function expanded(macro, { selected, target, answers = {}, faces = [] }) {
  const unasked = new Set(Object.keys(answers));
  const text = macro
    .replace(/@\{([^}]*)\}/g, (whole, name) => {
      const id = { "selected|token_id": selected, "target|token_id": target }[name];
      if (!id) throw new Error(`Nothing for ${whole}`);
      return id;
    })
    .replace(/\?\{([^}]*)\}/g, (_, query) => {
      const [label, ...options] = query.split("|");
      const answer = String(answers[label] ?? options[0]);
      if (options.length > 1 && !options.includes(answer)) throw new Error(`No option ${answer}`);
      unasked.delete(label);
      return answer;
    })
    .replace(/\[\[1d\d+\]\]/g, () => `<span class="inlinerollresult">${faces.shift()}</span>`);
  if (unasked.size) throw new Error(`Never asked: ${[...unasked]}`);
  return text;
}

function html(body) {
  const template = /^&\{template:default\}((?: \{\{[^{}=]+=[^{}]*\}\})+)$/.exec(body);
  if (!template) return null;
  const pairs = [...template[1].matchAll(/\{\{([^=]+)=(.*?)\}\}/g)].map((found) => found.slice(1));
  const { name, ...rows } = Object.fromEntries(pairs);
  if (Object.keys(rows).length < pairs.length - 1) violations.push(`A label repeats in ${body}`);
  const cells = Object.entries(rows).map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`);
  const linked = cells.join("").replace(BUTTON, '<a href="!&#13;$2">$1</a> ');
  const table = `<table>\n<caption>${name}</caption>${linked}</table>`;
  return `<div class="sheet-rolltemplate-default">${table}</div>`;
}

export function send(from, line, isScripted = false) {
  const [, quoted, bare, body] = /^(?:\/w (?:"([^"]+)"|(\S+)) )?(.*)$/s.exec(line);
  const card = html(body);
  if (isScripted && (!card || SYNTAX.test(line.replace(BUTTON, "")) || line.length > LONGEST_LINE)) {
    violations.push(`Live syntax, or too long: ${line}`);
  }
  if (body.startsWith("!")) return;
  const message = { id: nextId(), from, to: quoted ?? bare ?? null, html: card ?? body };
  traffic.inFlight += 1;
  setTimeout(() => {
    publish({ message });
    traffic.inFlight -= 1;
  });
}

function isGms(name) {
  return name === "gm" || name === GM || name === "The Lich";
}

export function draw({ id, from, to, html: content }) {
  if (to && !isGms(to) && !isGms(from)) return;
  const message = log.ownerDocument.createElement("div");
  const isEmote = content.startsWith("/em ");
  const kind = isEmote ? "emote" : `general${isGms(from) ? " you" : ""}`;
  message.className = `message ${to ? "private whisper" : kind}`;
  Object.assign(message.dataset, { messageid: id, from });
  if (!isEmote && log.lastElementChild?.dataset.from !== from) {
    message.innerHTML =
      '<div class="spacer"></div><div class="avatar"></div><span class="tstamp">8:15PM</span>' +
      '<span class="by"></span>';
    const whispered = isGms(from) ? `(To ${to === "gm" ? "GM" : to})` : `(From ${from})`;
    message.querySelector(".by").textContent = `${to ? whispered : from}:`;
  }
  message.insertAdjacentHTML("beforeend", `${content}<div class="flyout">Hide</div>`);
  log.append(message);
}

/** Each card in the game, as the page shows it. */
export function cards() {
  return game.chat.flatMap(({ from, to, html: content }) => {
    if (!content.startsWith('<div class="sheet-rolltemplate')) return [];
    const holder = document.createElement("template");
    holder.innerHTML = content;
    const table = holder.content.querySelector("table");
    if (table.querySelector("td :not(a), caption *")) violations.push(`Markup in ${content}`);
    const rows = [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
    // A click sends each line of the link as chat, and the first, `!`, shows nothing.
    const buttons = [...table.querySelectorAll("a")].map((a) => a.getAttribute("href").slice(2));
    return [{ speaker: from, to, title: table.caption.textContent, rows, buttons }];
  });
}

export function redraw() {
  log.replaceChildren();
  game.chat.forEach(draw);
}

subscribe(({ message }) => message && draw(message));

/** Roll20 moves the log and the chat box themselves into another window. */
export function popOut() {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.contentDocument.body.append(...document.querySelectorAll("#textchat, #textchat-input"));
}

/** A new log and a new chat box, with the history drawn again. */
export function replace() {
  for (const old of document.querySelectorAll("#textchat, #textchat-input"))
    old.replaceWith(old.cloneNode(true));
  log = document.querySelector("#textchat .content");
  redraw();
  connectBox();
}

function connectBox() {
  const box = document.querySelector("#textchat-input");
  box.querySelector("#chatSendBtn").addEventListener("click", () => {
    const input = box.querySelector("textarea");
    send(box.querySelector("#speakingas").value, input.value, true);
    input.value = "";
  });
}

connectBox();
