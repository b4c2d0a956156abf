/**
 * What a form holds, without whatever was left blank. An empty `duration` means "unlimited", so it stays.
 * @param {unknown} value
 * @returns {unknown}
 */
export function tidy(value) {
  if (Array.isArray(value)) return value.map(tidy);
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value)
    .map(([name, part]) => [name, tidy(part)])
    .filter(
      ([name, part]) => part !== undefined && part !== "" && (name === "duration" || JSON.stringify(part) !== "{}"),
    );
  return Object.fromEntries(kept);
}
