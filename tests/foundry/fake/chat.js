// Foundry's dice and chat log, with its rules for who sees what and its expansion of text.

import { Document } from "./documents.js";

export class Die {
  constructor({ number, faces, results = [] }) {
    const isOnDie = ({ result }) => Number.isInteger(result) && result >= 1 && result <= faces;
    if (results.length && (results.length !== number || !results.every(isOnDie))) {
      throw new Error(`those are not the results of ${number}d${faces}`);
    }
    Object.assign(this, { number, faces, results, evaluated: results.length > 0 });
  }
}

export class Roll {
  static fromTerms(terms) {
    const evaluated = terms.every((term) => term.evaluated);
    if (!evaluated && terms.some((term) => term.evaluated)) throw new Error("mixed terms");
    return Object.assign(new Roll(), { terms, evaluated });
  }
}

/** Foundry expands these within each text node, after entities are decoded. */
function enrich(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data }) => /\[\[.*\]\]|@\w+\[.*\]|https?:\/\//.test(data))) {
    node.replaceWith(Object.assign(document.createElement("a"), { textContent: "EXPANDED" }));
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static getSpeaker({ actor }) {
    return { actor: actor.id, alias: actor.name };
  }

  static validated({ author = game.user.id, whisper = [], rolls = [], ...data }) {
    if (author !== game.user.id && !game.user.isGM) throw new Error("only a GM posts as another");
    if (!whisper.every((id) => game.users.has(id))) throw new Error("whisper takes user ids");
    if (!rolls.every((roll) => roll instanceof Roll && roll.evaluated)) {
      throw new Error("a message takes evaluated Rolls");
    }
    // Inline rolls are also made once on creation, by a search of the markup itself.
    const content = data.content?.replace(/\[\[.*?\]\]/g, "<a>EXPANDED</a>");
    const sound = rolls.length ? "sounds/dice.wav" : null;
    return { sound, ...data, content, author, whisper, rolls };
  }

  get author() {
    return game.users.get(this.source.author);
  }
  get isOwner() {
    return game.user.isGM || this.author.isSelf;
  }
  /** A private roll is listed for everyone, without its content. */
  get visible() {
    return this.source.rolls.length > 0 || this.isContentVisible;
  }
  get isContentVisible() {
    const { whisper, blind, rolls } = this.source;
    const isOwn = this.author.isSelf && !(blind && rolls.length);
    return !whisper.length || whisper.includes(game.user.id) || isOwn;
  }

  onChange(verb) {
    const old = document.getElementById(this.id);
    if (verb === "delete" || !this.visible) return old?.remove();
    if (verb === "create" && this.source.sound) window.client.sounds++;
    const html = Object.assign(document.createElement("li"), {
      id: this.id,
      className: "chat-message",
    });
    html.innerHTML = '<h4></h4><div class="message-content">privately rolled some dice</div>';
    html.firstChild.textContent = this.isContentVisible
      ? this.source.speaker?.alias
      : this.author.name;
    if (this.isContentVisible) html.lastChild.innerHTML = this.source.content;
    enrich(html.lastChild);
    Hooks.callAll("renderChatMessageHTML", this, html);
    return old ? old.replaceWith(html) : document.getElementById("chat").append(html);
  }
}
