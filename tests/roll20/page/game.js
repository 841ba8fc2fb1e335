// The game's data, as Roll20's servers would keep it: shared by all tabs, and there after a reload.

const channel = new BroadcastChannel("game");
const listeners = [];

/** What the script did that the real Roll20 would garble, refuse or leak. Tests demand none. */
export const violations = [];

export const game = JSON.parse(
  localStorage.game ?? '{"graphics":{},"characters":{},"players":{},"chat":[]}',
);

function apply(news) {
  if (news.message) game.chat.push(news.message);
  else {
    const holder = news.path.reduce((part, step) => (part[step] ??= {}), game);
    Object.assign(holder, news.values);
  }
  listeners.forEach((listener) => listener(news));
}

channel.onmessage = ({ data }) => apply(data);

/** `news` is a chat `message`, or the `values` to set at a `path`. */
export function publish(news) {
  apply(news);
  channel.postMessage(news);
}

export function subscribe(listener) {
  listeners.push(listener);
}

export function store() {
  localStorage.game = JSON.stringify(game);
}
