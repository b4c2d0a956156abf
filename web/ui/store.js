import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/**
 * @template T
 * @typedef {{ get: () => T, set: (value: T) => void, subscribe: (listener: () => void) => () => void }} Store
 */

/**
 * A value that components can watch.
 * @template T
 * @param {T} value
 * @returns {Store<T>}
 */
export function store(value) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/**
 * A store that the browser keeps. Its key has the page's path, as two servers may share an origin.
 * Storage throws when it is blocked or full, and then the value lasts only as long as the page.
 * @template T @param {"localStorage" | "sessionStorage"} storage @param {string} name @param {T} initial
 * @returns {Store<T>}
 */
export function saved(storage, name, initial) {
  const key = `ritualist:${new URL(".", location.href).pathname}:${name}`;
  const changes = store(undefined);
  let last = { text: "null", value: initial };
  let kept = true;
  addEventListener("storage", (event) => event.key === key && changes.set(undefined));
  return {
    // Another tab may have written since, so the storage is asked every time.
    get() {
      try {
        const text = window[storage].getItem(key) ?? "null";
        if (kept && text !== last.text) last = { text, value: JSON.parse(text) ?? initial };
      } catch {}
      return last.value;
    },
    set(value) {
      last = { text: JSON.stringify(value ?? null), value: value ?? initial };
      try {
        window[storage].setItem(key, last.text);
        kept = true;
      } catch {
        kept = false;
      }
      changes.set(undefined);
    },
    subscribe: changes.subscribe,
  };
}

/** @template T @param {Pick<Store<T>, "get" | "subscribe">} watched */
export function useStore(watched) {
  const [, redraw] = useState({});
  useLayoutEffect(() => watched.subscribe(() => redraw({})), [watched]);
  return watched.get();
}

/**
 * What a promise gives, fetched again when the keys change. The last value stays until the next one comes.
 * @template T @param {() => Promise<T>} load @param {unknown[]} keys
 * @returns {{ value?: T, error?: string, reload: () => void }}
 */
export function useLoaded(load, keys) {
  const [result, setResult] = useState({});
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (why) => wanted && setResult({ error: why.message }),
    );
    return () => {
      wanted = false;
    };
  }, [...keys, turn]);
  return { ...result, reload: () => setTurn((last) => last + 1) };
}
