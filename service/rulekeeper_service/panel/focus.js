/** Keeps the keyboard's place when the control that has the focus goes or is disabled. */

/** The last control to have the focus and then its ancestors, on the page and in a dialog. */
const trails = { page: /** @type {Element[]} */ ([]), dialog: /** @type {Element[]} */ ([]) };

/** @param {FocusEvent} event */
function remember(event) {
  const trail = event.composedPath().filter((node) => node instanceof Element);
  trails[trail.some((node) => node.matches("dialog")) ? "dialog" : "page"] = trail;
}

/** @param {Element} element */
const canHoldFocus = (element) =>
  element.getClientRects().length > 0 && !element.matches(":disabled, body, html");

/**
 * The focus goes to what held the control, and Tab goes on from there. A neighbouring button
 * would be pressed by a second Enter.
 */
function restore() {
  const focused = document.activeElement;
  if (focused && focused !== document.body && !focused.matches(":disabled")) return;
  const trail = document.querySelector("dialog[open]") ? trails.dialog : trails.page;
  const heir = trail.find(canHoldFocus);
  // If the control is still there, the GM took the focus off it.
  if (!(heir instanceof HTMLElement) || heir === trail[0]) return;
  if (!heir.hasAttribute("tabindex")) {
    heir.tabIndex = -1;
    heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
  }
  heir.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export function keepFocus(root) {
  root.addEventListener("focusin", remember);
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(restore).observe(root, changes);
}
