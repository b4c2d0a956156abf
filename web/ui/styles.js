/**
 * Loads a game system's own stylesheet, which tables of other games never need.
 * @param {URL} url
 */
export const addStyles = (url) =>
  new Promise((onload, fail) =>
    document.head.append(
      Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href: url,
        onload,
        onerror: () => fail(new Error(`${url} did not load.`)),
      }),
    ),
  );
