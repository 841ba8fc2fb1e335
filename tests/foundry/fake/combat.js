// Foundry's combat documents. As in Foundry, the turns are sorted again only when a combatant changes.

import { Collection, Document, server, view } from "./documents.js";

export class Combatant extends Document {
  static documentName = "Combatant";
  get tokenId() {
    return this.source.token.split(".").at(-1);
  }
  get token() {
    return view(this.source.token);
  }
  /** Once its token is deleted, a row stands for the actor that the token was made from. */
  get actor() {
    return this.token ? this.token.actor : view(`Actor.${this.source.actorId}`);
  }
  get name() {
    return view(this.source.token)?.name;
  }
  get hidden() {
    return this.source.hidden ?? false;
  }
  get isDefeated() {
    return Boolean(this.source.defeated || this.actor?.statuses.has("dead"));
  }
  get initiative() {
    return this.source.initiative ?? null;
  }
  onChange(verb) {
    this.parent.setupTurns();
    super.onChange(verb);
  }
}

export class Combat extends Document {
  static documentName = "Combat";
  combatants = Collection.of(`${this.uuid}.Combatant`);

  get turns() {
    return this.sorted ?? this.setupTurns();
  }
  get round() {
    return this.source.round ?? 0;
  }
  get turn() {
    return this.source.turn ?? null;
  }
  get settings() {
    return { skipDefeated: server.skipDefeated };
  }
  get combatant() {
    return this.turns[this.turn];
  }
  setupTurns() {
    return (this.sorted = this.combatants.contents.sort(this._sortCombatants));
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
  async updateEmbeddedDocuments(name, updates, { turnEvents = true } = {}) {
    const current = this.combatant;
    if (name !== "Combatant") throw new Error(`a Combat has no ${name}`);
    await Promise.all(
      updates.map(({ _id, ...changes }) => this.combatants.get(_id).update(changes)),
    );
    if (turnEvents && this.round && this.combatant !== current) server.strayTurnEvents++;
  }
  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }
  nextTurn() {
    return this.turn + 1 < this.turns.length
      ? this.update({ turn: this.turn + 1 })
      : this.nextRound();
  }
  previousTurn() {
    return this.turn ? this.update({ turn: this.turn - 1 }) : this.previousRound();
  }
  nextRound() {
    return this.update({ round: this.round + 1, turn: 0 });
  }
  previousRound() {
    return this.update({ round: this.round - 1, turn: this.turns.length - 1 });
  }
  /** One update of the Combat, so no hook of a Combatant is called. */
  async resetAll() {
    for (const row of this.combatants) row.source.initiative = null;
    await this.update({});
  }
  endCombat() {
    return this.delete();
  }
  onChange(verb) {
    super.onChange(verb);
    const [prior, current] = [this.shown, { round: this.round, turn: this.turn }];
    this.shown = current;
    if (verb !== "update" || !this.round) return;
    if (JSON.stringify(prior) === JSON.stringify(current)) return;
    for (let count = 0; count < server.deliveries; count++) {
      Hooks.callAll("combatTurnChange", this, prior, current);
    }
  }
}
