// Dialogs that are a list of buttons: a token's commands, advice, and the bestiary.

import { titleCase } from "../common/words.js";
import { localize } from "../storage/language.js";
import { currentSelection, send } from "../transport/send.js";
import { showDialog } from "../widgets/dialog.js";
import { costSuffix, element } from "../widgets/html.js";
import { CANCELLED, commandDialog } from "./forms.js";

/**
 * @template {{name: string, label: string, group?: string, note?: string, isDimmed?: boolean}} Item
 * @param {string} title
 * @param {Item[]} items
 * @returns {Promise<Item | null>}
 */
async function pick(title, items) {
  const closer = new AbortController();
  const body = element("div", { className: "rulekeeper-menu" });
  for (const [group, members] of Map.groupBy(items, (item) => item.group)) {
    if (group) body.append(element("strong", {}, titleCase(group)));
    for (const item of members) {
      const { name, label, note, isDimmed } = item;
      const className = isDimmed ? "unavailable" : "";
      const button = { name, className, onclick: () => closer.abort(item) };
      const small = note ? [element("small", {}, note)] : [];
      body.append(element("button", { ...button, type: "button" }, label, ...small));
    }
  }
  await showDialog({ title, body, label: localize("button.cancel"), signal: closer.signal });
  return closer.signal.aborted ? closer.signal.reason : null;
}

/**
 * @param {Rulekeeper.Options} [options]
 * @param {"spells" | "feats"} [only]
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function menuDialog(options, only) {
  const selection = currentSelection();
  /** @type {{title: string, offers: Rulekeeper.Json[]}} */
  const { title, offers } = await send("menu", { ...selection, only });
  // The service tried each with default fields only, so a refused one can still be picked.
  const items = offers.map((offer) => ({
    offer,
    name: offer.type,
    label: offer.label + costSuffix(offer.cost),
    group: offer.kind,
    note: offer.why,
    isDimmed: Boolean(offer.why),
  }));
  const picked = await pick(title, items);
  if (!picked) return CANCELLED;
  const { type, presets, isUnaimed } = picked.offer;
  const targets = isUnaimed ? [] : selection.targets;
  return commandDialog({ ...presets, type }, options, { ...selection, targets });
}

/**
 * Picking a piece of advice plays it.
 * @param {Rulekeeper.Json} fields
 * @param {Rulekeeper.Options} [options]
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function adviceDialog({ actor }, options) {
  const selection = currentSelection();
  /** @type {{title: string, advice: Rulekeeper.Json[]}} */
  const { title, advice } = await send("advice", { ...selection, actor });
  const picked = await pick(
    title,
    advice.map(({ command, label, why }) => ({ command, name: command.type, label, note: why })),
  );
  if (!picked) return CANCELLED;
  return send("act", { ...selection, targets: [], command: picked.command }, options);
}

/**
 * @param {string} [template] With none, the GM picks one.
 * @returns {Promise<Rulekeeper.Result>}
 */
export async function bestiaryDialog(template) {
  const tokens = canvas?.tokens?.controlled ?? [];
  const actors = [...new Set(tokens.flatMap(({ actor }) => actor?.uuid ?? []))];
  if (!template) {
    /** @type {Rulekeeper.Json[]} */
    const foes = await send("bestiary", {});
    const names = tokens.map(({ name }) => name).join(", ");
    const picked = await pick(
      actors.length ? localize("bestiary.replace", { names }) : localize("bestiary.new"),
      foes.map(({ name, label, rank, summary }) => ({ name, label, group: rank, note: summary })),
    );
    if (!picked) return CANCELLED;
    template = picked.name;
  }
  return send("foes", { template, actors });
}
