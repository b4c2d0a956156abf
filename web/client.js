/** A client for docs/protocol.md. It has no dependencies and touches no DOM. */

const MOST_UNANSWERED = 32;
const MOST_BYTES = 256 * 1024;
const PING_AFTER_MS = 5000;
const PONG_WITHIN_MS = 7000;
const RETRY_AFTER_MS = 1000;
const LONGEST_BACKOFF_MS = 5000;
const TRY_AGAIN_LATER = 1013;

/** @type {Record<number, Status>} */
const ENDINGS = { 4401: "unseated", 4404: "deleted" };

/**
 * `blocked` means that HTTP gets through and the socket does not. `unseated` and `deleted` are final.
 * @typedef {"connecting" | "live" | "reconnecting" | "blocked" | "unseated" | "deleted"} Status
 *
 * @typedef {object} State
 * @property {Status} status
 * @property {string} session
 * @property {string} seat
 * @property {number} seq
 * @property {number} from the first change that the log covers
 * @property {View | undefined} view
 * @property {Line[]} log
 * @property {string[]} online
 * @property {number} spectators
 * @property {number} skew how far the server's clock is ahead of ours
 * @property {Command[]} unanswered
 * @property {string} delay why the server cannot open the session or take a command yet, or empty
 *
 * @typedef {{ type: string, id: string, command?: Command, before?: number }} Request
 * @typedef {{ request: Request, resolve: (answer: ServerMessage) => void, reject: (why: Refusal) => void }} Asked
 * @typedef {{ load: () => Request[], save: (unanswered: Request[]) => void }} Outbox
 */

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export class Client {
  /**
   * Replaced whole at every change.
   * @type {State}
   */
  state = {
    status: "connecting",
    session: "",
    seat: "",
    seq: 0,
    from: 0,
    view: undefined,
    log: [],
    online: [],
    spectators: 0,
    skew: 0,
    unanswered: [],
    delay: "",
  };

  /** @type {Set<(state: State) => void>} */
  #listeners = new Set();
  /** @type {Map<string, Asked>} */
  #asked = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  /** The one thing due next: a ping, giving up on it, or another try at connecting. */
  #timer = 0;
  #failures = 0;
  #upgradesRefused = 0;
  #closed = false;
  #url;
  #token;
  #outbox;

  /**
   * @param {string | URL} url the server's address, ending in a slash
   * @param {string} token
   * @param {Outbox} [outbox] keeps unanswered commands, so that a later client can send them again
   */
  constructor(url, token, outbox) {
    this.#url = url;
    this.#token = token;
    this.#outbox = outbox;
    for (const request of outbox?.load() ?? []) {
      // Whoever asked is gone, and a refusal changes nothing.
      this.#ask(request).catch(() => {});
    }
    this.#connect();
  }

  /**
   * Takes a new seat as a bot.
   * @param {string} url
   * @param {string} invite
   * @param {string} name
   */
  static async join(url, invite, name) {
    const base = url.replace(/\/?(#.*)?$/, "/");
    const body = JSON.stringify({ invite, name, bot: true });
    const reply = await fetch(new URL("api/join", base), { method: "POST", body });
    const { token, code, message } = await reply.json();
    if (!reply.ok) throw new Refusal(code, message);
    return new Client(base, token);
  }

  /**
   * Calls the listener after every change, until the returned function is called.
   * @param {(state: State) => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Resolves once the command has been applied, exactly once. Rejects with a Refusal.
   * @param {Command} command
   */
  async submit(command) {
    await this.#ask({ type: "submit", id: randomId(), command });
  }

  /** @param {Command} command */
  async preview(command) {
    return /** @type {Preview} */ (await this.#ask({ type: "preview", id: randomId(), command }));
  }

  /** Puts the next older page in front of the log. */
  async history() {
    const before = this.state.from;
    const page = await this.#ask({ type: "history", id: randomId(), before });
    if (page.type === "history" && this.state.from === before) {
      this.#set({ from: page.from, log: [...page.events, ...this.state.log] });
    }
  }

  /** The last ritual that ended before a change, or the last of all, a move at a time. @param {number} [before] */
  async replay(before) {
    const answer = await this.#ask({ type: "replay", id: randomId(), before });
    return answer.type === "replay" ? answer.frames : [];
  }

  /** Checks the link at once, such as when a phone wakes. */
  wake() {
    if (this.#closed) return;
    if (!this.#socket) this.#connect();
    else if (this.state.status === "live") this.#ping();
  }

  close() {
    this.#closed = true;
    this.#hangUp();
  }

  #connect() {
    const socket = new WebSocket(new URL("ws", this.#url).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => {
      this.#upgradesRefused = 0;
      this.#send({ type: "hello", token: this.#token, since: this.state.view ? this.state.seq : undefined });
    };
    socket.onmessage = ({ data }) => {
      this.#after(PING_AFTER_MS, () => this.#ping());
      this.#receive(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      this.#set({ delay: code === TRY_AGAIN_LATER ? reason : "" });
      if (!ENDINGS[code]) return this.#reconnect();
      this.close();
      this.#set({ status: ENDINGS[code] });
    };
    this.#after(PING_AFTER_MS + PONG_WITHIN_MS, () => this.#reconnect());
  }

  #ping() {
    this.#send({ type: "ping" });
    this.#after(PONG_WITHIN_MS, () => this.#reconnect());
  }

  #reconnect() {
    this.#hangUp();
    const backoff = Math.min(LONGEST_BACKOFF_MS, 250 * 2 ** this.#failures++);
    this.#after(backoff * (0.5 + Math.random() / 2), () => this.#connect());
    if (this.state.status === "live") this.#set({ status: "reconnecting" });
    else this.#diagnose();
  }

  /** A server that was just starting can answer HTTP after a failed socket, but not three times running. */
  async #diagnose() {
    const healthy = await fetch(new URL("health", this.#url)).then(
      (reply) => reply.ok,
      () => false,
    );
    if (this.#closed || this.state.status === "live") return;
    this.#upgradesRefused = healthy ? this.#upgradesRefused + 1 : 0;
    this.#set({ status: this.#upgradesRefused >= 3 ? "blocked" : "reconnecting" });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "update":
        return this.#update(message);
      case "presence":
        return this.#set({ online: message.online, spectators: message.spectators });
      case "refused":
        return this.#refused(message);
      case "duplicate":
      case "preview":
      case "history":
      case "replay":
        return this.#answered(message.id)?.resolve(message);
    }
  }

  /** @param {ServerMessage & { type: "welcome" }} welcome */
  #welcome({ session, seat, seq, from, now, view, events }) {
    const resumed = this.state.view && from === this.state.seq + 1;
    const log = resumed ? { log: [...this.state.log, ...events] } : { log: events, from };
    this.#failures = 0;
    for (const { request } of this.#asked.values()) this.#send(request);
    this.#set({ status: "live", delay: "", session, seat, seq, view, skew: now - Date.now(), ...log });
  }

  /** @param {ServerMessage & { type: "update" }} update */
  #update(update) {
    if (update.seq !== this.state.seq + 1) return this.#reconnect();
    const parts = Object.entries({ ...this.state.view, ...update.view }).filter(([, part]) => part !== null);
    const view = /** @type {View} */ (Object.fromEntries(parts));
    this.#set({ seq: update.seq, view, log: this.state.log.concat(update.events ?? []) });
    if (update.by?.id && update.by.seat === this.state.seat) this.#answered(update.by.id)?.resolve(update);
  }

  /** @param {ServerMessage & { type: "refused" }} refusal */
  #refused({ id, code, message }) {
    if (code !== "unavailable" && code !== "rate-limited")
      return this.#answered(id)?.reject(new Refusal(code, message));
    if (code === "unavailable" && this.#asked.get(id)?.request.type === "submit") this.#set({ delay: message });
    setTimeout(() => {
      const asked = this.#asked.get(id);
      if (asked && this.state.status === "live") this.#send(asked.request);
    }, RETRY_AFTER_MS);
  }

  /** @param {Request} request @returns {Promise<ServerMessage>} */
  #ask(request) {
    return new Promise((resolve, reject) => {
      if (this.#asked.size >= MOST_UNANSWERED) {
        throw new Refusal("busy", "Too much is waiting to be sent. Try again once the table answers.");
      }
      if (new Blob([JSON.stringify(request)]).size > MOST_BYTES) {
        throw new Refusal("invalid", "That is too long to send. The limit is 256 KB.");
      }
      this.#asked.set(request.id, { request, resolve, reject });
      this.#keep(request);
      if (this.state.status === "live") this.#send(request);
    });
  }

  /** @param {string} id */
  #answered(id) {
    const asked = this.#asked.get(id);
    this.#asked.delete(id);
    if (asked) this.#keep(asked.request);
    return asked;
  }

  /** @param {Request} changed */
  #keep(changed) {
    if (changed.type !== "submit") return;
    const submits = [...this.#asked.values()].map(({ request }) => request).filter(({ type }) => type === "submit");
    this.#outbox?.save(submits);
    const unanswered = submits.flatMap(({ command }) => command ?? []);
    this.#set({ unanswered, delay: unanswered.length > 0 ? this.state.delay : "" });
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  /** @param {Partial<State>} changes */
  #set(changes) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state);
  }
}

/** Browsers withhold crypto.randomUUID on plain HTTP. */
function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("");
}
