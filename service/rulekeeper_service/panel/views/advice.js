/** What the service would do in this turn and why, and the button that lets it play the turn. */

import { costText } from "../common/words.js";
import { performAll, playTurn } from "../fight/play.js";
import { showAdvice } from "../map/advice-link.js";
import { cellName } from "../map/geometry.js";
import { app } from "../state/store.js";
import { chance, find, nameIn, nameOf } from "../state/words.js";
import { consult } from "../transport/api.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { Failure } from "../widgets/dialog.js";
import { Assumptions, html, useLayoutEffect, useRef, useReply, useState } from "../widgets/ui.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Advice, Combatant} from "../state/types.js" */

const SUGGESTIONS = 3;

/**
 * The map shows the advice that is pointed at or focused. A finger cannot point, so its first tap
 * does that.
 * @param {Advice[]} listed
 * @param {(advice: Advice) => Promise<unknown>} follow
 */
function usePreview(listed, follow) {
  const [held, hold] = useState(/** @type {Record<string, Advice | null>} */ ({}));
  const byFinger = useRef(false);
  const set = (/** @type {typeof held} */ changes) => hold((now) => ({ ...now, ...changes }));
  const shown = [held.pointed, held.tapped, held.focused].find(
    (one) => one && listed.includes(one),
  );
  useLayoutEffect(() => {
    const play = shown && shown === held.tapped ? () => follow(shown) : undefined;
    showAdvice(shown ? { ...shown, play, drop: () => hold({}) } : null);
    return () => showAdvice(null);
  }, [shown, held.tapped]);

  const handlersFor = (/** @type {Advice} */ advice) => ({
    onPointerEnter: (/** @type {PointerEvent} */ { pointerType }) =>
      pointerType === "touch" || set({ pointed: advice }),
    onPointerLeave: () => set({ pointed: null }),
    onPointerDown: (/** @type {PointerEvent} */ { pointerType }) =>
      (byFinger.current = pointerType === "touch"),
    onFocus: () => byFinger.current || set({ focused: advice, pointed: null, tapped: null }),
    onBlur: () => set({ focused: null }),
    onClick(/** @type {MouseEvent} */ event) {
      const { state } = app.fight;
      const isOnMap = state.map && find(state, advice.command.actor)?.at;
      const isFirstTap = byFinger.current && isOnMap && held.tapped !== advice;
      byFinger.current = false;
      if (!isFirstTap) return onClickAttempt(() => follow(advice))(event);
      hold({ tapped: advice });
      document.querySelector(".battle-map")?.scrollIntoView({ block: "nearest" });
    },
  });
  return { isTapped: (/** @type {Advice} */ advice) => advice === held.tapped, handlersFor };
}

/** @param {{actor: string}} props */
function Suggestions({ actor }) {
  const { state, rules } = app.fight;
  const { value, error, stale } = useReply(
    (signal) => consult("advise", { actor, limit: SUGGESTIONS }, signal),
    [state, rules],
  );
  const follow = (/** @type {Advice} */ { label, command }) =>
    performAll(`${nameIn(state, actor)}: ${label}`, [command]);
  const { isTapped, handlersFor } = usePreview(stale ? [] : (value?.advice ?? []), follow);
  const row = (/** @type {Advice} */ advice) => {
    // Several Charges on one foe differ only in where they end.
    const { to } = advice.command;
    const end = Array.isArray(to) && cellName(state.map, /** @type {Cell} */ (to));
    const where = end && !advice.label.includes(end) && `To ${end}`;
    const figures = [where, costText(advice.cost), advice.chance && chance(advice.chance)];
    return html`<li>
      <button ...${handlersFor(advice)}>
        <b>${advice.label}</b> <small>${figures.filter(Boolean).join(" · ")}</small>
      </button>
      <p class="help">${advice.why}${isTapped(advice) && " Tap it again to play it."}</p>
    </li>`;
  };
  // Advice for an earlier state must not stay clickable.
  return html`<section class="advice" aria-label="Advice" aria-busy=${stale}>
    ${
      stale
        ? html`<p class="help">Weighing the choices…</p>`
        : html`<${Failure} error=${error} />
            ${
              value &&
              html`<ol class="settings">${value.advice.map(row)}</ol>
                <${Assumptions} items=${value.assumptions} />`
            }`
    }
  </section>`;
}

/** @param {{who: Combatant}} props */
export function TurnHelp({ who }) {
  const { encounter } = app.fight.state;
  const turn = JSON.stringify([encounter?.round, encounter?.turn]);
  const [askedIn, setAskedIn] = useState("");
  if (encounter?.turn !== who.id) return null;
  const open = askedIn === turn;
  return html`<div class="buttons turn-help">
      ${
        !who.player &&
        html`<button
          aria-keyshortcuts="P"
          title="Plays it by its tactic, and stops for the reactions of those who are asked."
          onClick=${onClickAttempt(() => playTurn(who.id))}
        >
          Play ${nameOf(who)}’s turn
        </button>`
      }
      <button aria-expanded=${open} onClick=${() => setAskedIn(open ? "" : turn)}>Advice</button>
    </div>
    ${open && html`<${Suggestions} actor=${who.id} />`}`;
}
