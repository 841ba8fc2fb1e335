// Stands in for Foundry's server: the world's records, and messages that reach clients later.

const later = () => new Promise((resume) => setTimeout(resume));

/** Foundry's update: objects merge, dots in keys nest, and all else is replaced. */
export function merge(target, changes) {
  for (const [path, value] of Object.entries(changes)) {
    if (/(^|\.)(-=|==)/.test(path)) throw new Error(`${path} is deprecated in Foundry 14`);
    const [key, ...rest] = path.split(".");
    const part = rest.length ? { [rest.join(".")]: value } : value;
    const isObject = part && typeof part === "object" && !Array.isArray(part);
    target[key] = isObject ? merge(Object(target[key] ?? {}), part) : part;
  }
  return target;
}

window.server = {
  merge,
  world: null,
  /** Records by UUID, in the order of their making. */
  records: new Map(),
  settings: new Map(),
  clients: new Set(),
  /** Every socket message, as `[sender, message]`. */
  traffic: [],
  /** By UUID, what befalls its next updates: `throw`, `veto`, or `{followedBy: changes}`. */
  mishaps: {},
  /** How many times each socket message and each hook is delivered. */
  deliveries: 1,
  inFlight: 0,
  /** Whether a test is keeping the service's replies back. */
  isServiceHeld: false,
  paused: false,
  /** The ids of the regions that moves have entered, in order. */
  entered: [],
  /** The tracker's setting. */
  skipDefeated: false,
  /** Turns that began only because rows were reordered. */
  strayTurnEvents: 0,

  /** Commits a change after a delay, then tells every client. */
  async commit(change, tell) {
    this.inFlight++;
    try {
      await later();
      const result = change();
      for (const client of this.clients) tell?.(client, result);
      await later();
      return result;
    } finally {
      this.inFlight--;
    }
  },

  /** Waits until no change, message or request to the service is on its way. */
  async settle() {
    const isAsking = () => !this.isServiceHeld && [...this.clients].some((one) => one.requests);
    do await later();
    while (this.inFlight || isAsking());
  },

  /** Every other client gets it, unless `recipients` lists users, with the id of its true sender. */
  emit(from, channel, text, recipients) {
    const gets = (client) => client !== from && (!recipients || recipients.includes(client.userId));
    this.traffic.push([from.userId, JSON.parse(text)]);
    for (let count = 0; count < this.deliveries; count++) {
      this.commit(
        () => {},
        (client) => gets(client) && client.receive(channel, text, from.userId),
      );
    }
  },

  connect(userId, name) {
    const frame = Object.assign(document.createElement("iframe"), { name });
    frame.src = `client.html?${userId}`;
    return new Promise((ready) => {
      frame.ready = ready;
      document.body.append(frame);
    });
  },

  disconnect(name) {
    const frame = document.querySelector(`iframe[name="${name}"]`);
    this.clients.delete(frame.contentWindow.client);
    frame.remove();
  },
};
