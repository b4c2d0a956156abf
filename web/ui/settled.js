import { useEffect, useState } from "preact/hooks";

/** Longer than it takes to see a change and stop a thumb. */
const SETTLING_MS = 500;

/**
 * False for a moment after a button appears or comes to mean something else.
 * @param {string} meaning
 */
export function useSettled(meaning) {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    setSettled("");
    const settling = setTimeout(() => setSettled(meaning), SETTLING_MS);
    return () => clearTimeout(settling);
  }, [meaning]);
  return settled === meaning;
}
