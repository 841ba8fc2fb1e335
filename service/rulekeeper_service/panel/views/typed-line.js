/** A line for typed commands and questions. The service reads it. */

import { playLine } from "../fight/play.js";
import { useDraft } from "../state/drafts.js";
import { app } from "../state/store.js";
import { html, useLayoutEffect, useRef, useState } from "../widgets/ui.js";

/** @import {Input} from "../common/forms/inputs.js" */
/** @import {Problem} from "../transport/api.js" */

const LINES_RECALLED = 50;

/** @param {{actor?: string, target?: string | null}} props Who acts, and at whom, unless it says. */
export function TypedLine({ actor, target }) {
  const [text = "", setText] = useDraft("line");
  const [history = [], setHistory] = useDraft("history");
  // How far back Up has gone, and what was in the box before.
  const [recalled, setRecalled] = useState({ back: 0, unsent: "" });
  const [reply, setReply] = useState({
    lines: /** @type {string[]} */ ([]),
    isRefusal: false,
    at: app.fight.state,
  });
  const show = (/** @type {string[]} */ lines, isRefusal = false) =>
    setReply({ lines, isRefusal, at: app.fight.state });

  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!text.trim()) return;
    const others = history.filter((/** @type {string} */ line) => line !== text);
    setHistory([text, ...others].slice(0, LINES_RECALLED));
    setRecalled({ back: 0, unsent: "" });
    try {
      show(await playLine(text, actor, target));
    } catch (error) {
      // The service's own words, as they tell what to type.
      const { faults, message } = /** @type {Problem} */ (error);
      show(faults?.length ? faults.map(({ detail }) => detail) : [message], true);
    }
  };
  const press = (/** @type {KeyboardEvent & Input} */ event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") event.currentTarget.blur();
    const back = recalled.back + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? NaN);
    if (!(back >= 0 && back <= history.length)) return;
    event.preventDefault();
    const unsent = recalled.back ? recalled.unsent : text;
    setRecalled({ back, unsent });
    setText(back ? history[back - 1] : unsent);
  };
  // An answer about points or places is wrong once the fight has moved on.
  const lines = reply.at === app.fight.state ? reply.lines : [];
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (lines.length) form.current?.scrollIntoView({ block: "nearest" });
  }, [reply]);
  return html`<form ref=${form} class="typed-line" aria-label="Typed command" onSubmit=${submit}>
    <input
      aria-label="Type a command"
      aria-keyshortcuts="L"
      aria-invalid=${reply.isRefusal && lines.length > 0}
      placeholder="Type a command, or help"
      autocomplete="off"
      autocapitalize="off"
      spellcheck=${false}
      enterkeyhint="send"
      value=${text}
      onClick=${(/** @type {Input} */ event) => event.currentTarget.focus()}
      onInput=${(/** @type {Input} */ event) => setText(event.currentTarget.value)}
      onKeyDown=${press}
    />
    <button>Send</button>
    ${
      lines.length > 0 &&
      html`<div class="said ${reply.isRefusal ? "failure" : ""}">
        <pre role=${reply.isRefusal ? "alert" : "status"}>${lines.join("\n")}</pre>
        <button type="button" class="quiet" aria-label="Hide the answer" onClick=${() => show([])}>×</button>
      </div>`
    }
  </form>`;
}
