/** The page's own handling of keys and clicks. */

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio])";
const CLICKABLE = "button, label, summary";

/** Letters search a list only for someone who has just reached it with Tab. */
let searchingList = false;
/** @type {Element | null} */
let firstClicked = null;

/**
 * A letter presses the button that names it in `aria-keyshortcuts`.
 * @param {KeyboardEvent} event
 */
function pressShortcut(event) {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  if (key.length > 1 && key !== "Shift") searchingList = key === "Tab";
  const typing = target.closest(TEXT_FIELDS) || (searchingList && target.closest("select"));
  if (typing || ctrlKey || metaKey || altKey || !/^[a-z]$/i.test(key)) return;
  if (document.querySelector("dialog[open]")) return;
  const button = document.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  if (!repeat) button.click();
}

/**
 * The first click may open or close a dialog, and the second must not press what is there now.
 * @param {MouseEvent} event
 */
function ignoreStraySecondClick(event) {
  const clicked = /** @type {Element} */ (event.target).closest(CLICKABLE);
  if (event.detail === 1) firstClicked = clicked;
  if (event.detail < 2 || !clicked || clicked === firstClicked) return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenForInput() {
  addEventListener("keydown", pressShortcut);
  addEventListener("pointerdown", () => (searchingList = false));
  addEventListener("click", ignoreStraySecondClick, { capture: true });
}
