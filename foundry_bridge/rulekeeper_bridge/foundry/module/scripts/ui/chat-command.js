// The chat command /rk. The service reads what follows it.

const COMMAND = /^\/rk(?:\s+|$)/i;

/** @param {(text: string) => Promise<unknown>} run */
export function registerChatCommand(run) {
  Hooks.on("chatMessage", (_log, message) => {
    // A rich-text chat box hands its line over as a paragraph.
    const line = message.startsWith("<p>")
      ? (new DOMParser().parseFromString(message, "text/html").body.textContent ?? "")
      : message;
    if (!COMMAND.test(line)) return true;
    void run(line.replace(COMMAND, ""));
    return false;
  });
}
