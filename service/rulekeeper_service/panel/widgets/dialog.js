/** The frame of every dialog: modal, closed by Escape, and showing why its request failed. */

import { closeDialog } from "../state/store.js";
import { problemLines } from "../transport/problems.js";
import { html, useId, useLayoutEffect, useRef, useState } from "./ui.js";
import { useUnsaved } from "./unsaved.js";

/** @import {Problem} from "../transport/api.js" */

/** @param {{error?: Problem | null}} props */
export function Failure({ error }) {
  if (!error) return null;
  const lines = problemLines(error);
  return html`<div class="failure" role="alert">${lines.map((line) => html`<p>${line}</p>`)}</div>`;
}

/** Runs a dialog's requests one at a time, and holds the last failure. */
export function useWork() {
  const [error, setError] = useState(/** @type {Problem | null} */ (null));
  const [working, setWorking] = useState(false);
  const run = async (/** @type {() => unknown} */ work) => {
    if (working) return;
    setError(null);
    setWorking(true);
    try {
      await work();
    } catch (failure) {
      setError(/** @type {Problem} */ (failure));
    }
    setWorking(false);
  };
  return { error, working, run };
}

/**
 * A browser cannot point at a wrong field that is folded away.
 * @param {Event} event
 */
export function unfoldInvalid({ target }) {
  let fold = /** @type {Element} */ (target).closest("details");
  for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/**
 * @param {{title: string, children: unknown, buttons?: unknown, error?: Problem | null,
 *   onSubmit?: () => void, onClose?: (() => void) | null, draft?: unknown,
 *   closeText?: string, wide?: boolean}} props With `onClose` null, it cannot be dismissed.
 *   Escape asks first if anything was entered, or `draft` has changed. A dialog with its own
 *   `onClose`, such as a prompt, looks after its entries itself.
 */
export function Dialog(props) {
  const { title, children, buttons, error, onSubmit, wide } = props;
  const { onClose = closeDialog, closeText = "Cancel" } = props;
  const { noteInput, mayDiscard } = useUnsaved(title, props.draft);
  const onInput = onClose === closeDialog ? noteInput : undefined;
  const onEscape = () => onClose && mayDiscard() && onClose();
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const instead = (/** @type {typeof onClose} */ act) => (/** @type {Event} */ event) => {
    event.preventDefault();
    act?.();
  };
  // A browser lets a page refuse only one `cancel` in a row, so the key itself is taken.
  const pressEscape = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" &&
    !(event.target instanceof HTMLSelectElement) &&
    instead(onEscape)(event);
  const reopen = () => element.current?.isConnected && element.current.showModal();
  return html`<dialog
    ref=${element}
    class=${wide ? "wide" : ""}
    aria-labelledby=${id}
    onCancel=${instead(onEscape)}
    onKeyDown=${pressEscape}
    onClose=${reopen}
  >
    <form onSubmit=${instead(onSubmit ?? null)} onInput=${onInput} onInvalidCapture=${unfoldInvalid}>
      <h2 id=${id}>${title}</h2>
      <div class="content">${children}</div>
      <${Failure} error=${error} />
      <footer>
        ${buttons} ${onClose && html`<button type="button" onClick=${onClose}>${closeText}</button>`}
      </footer>
    </form>
  </dialog>`;
}

/**
 * A dialog that closes once `save` has worked.
 * @param {{title: string, verb: string, save: () => Promise<unknown>, children: unknown,
 *   draft?: unknown, buttons?: unknown, wide?: boolean}} props
 */
export function FormDialog({ verb, save, buttons, ...props }) {
  const { error, run } = useWork();
  return html`<${Dialog}
    ...${props}
    error=${error}
    onSubmit=${() => run(() => save().then(closeDialog))}
    buttons=${html`<button class="primary">${verb}</button>${buttons}`}
  />`;
}
