// Foundry's notifications and dialogs. Both take HTML, as the real ones do.

const notice = (level) => (html) => {
  const item = Object.assign(document.createElement("li"), { className: level, innerHTML: html });
  document.getElementById("notifications").append(item);
};

export const notifications = { info: notice("info"), warn: notice("warn"), error: notice("error") };

export const escapeHTML = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export class DialogV2 {
  static wait({ window, position, content, buttons, render }) {
    if (!buttons?.length) throw new Error("a dialog needs a button");
    return new Promise((settle) => {
      const element = Object.assign(document.createElement("section"), { role: "dialog" });
      element.innerHTML = `<h3></h3><button class="close">Close</button><form>${content}<footer></footer></form>`;
      element.firstChild.textContent = window.title;
      const finish = (value) => {
        element.remove();
        settle(value);
      };
      for (const { action, label } of buttons) {
        const button = Object.assign(document.createElement("button"), {
          type: "submit",
          textContent: label,
        });
        button.dataset.action = action;
        element.querySelector("footer").append(button);
      }
      // The click is taken before the browser would check the form. Enter makes one too.
      element.onclick = (event) => {
        const action = event.target.closest("[data-action]")?.dataset.action;
        if (!action) return;
        event.preventDefault();
        finish(action);
      };
      // A window is centred once, and is moved back onto the screen only by `setPosition`.
      const setPosition = () => {
        const room = innerHeight - element.offsetHeight;
        const top = Math.min(parseFloat(element.style.top) || room / 2, room);
        element.style.top = `${Math.max(top, 0)}px`;
      };
      const dialog = { element, setPosition, close: async () => finish(null) };
      element.querySelector(".close").onclick = dialog.close;
      setTimeout(() => {
        document.getElementById("dialogs").append(element);
        render?.(new Event("render"), dialog);
        // Side by side windows would cover each other, so only the first floats.
        if (element.previousSibling) return;
        element.style.cssText = `position: fixed; z-index: 1; width: ${position.width}px; background: white`;
        setPosition();
      });
    });
  }
}
