/**
 * Lengths of time, longest first.
 * @type {[string, number][]}
 */
export const UNITS = [
  ["year", 31_536_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

// A formatter takes far longer to make than to use.
const NUMBER = new Intl.NumberFormat("en");
const LISTS = {
  conjunction: new Intl.ListFormat("en-GB"),
  disjunction: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

/** @param {number} amount */
export const figure = (amount) => NUMBER.format(amount);

/** @param {number} amount @param {string} noun */
export const count = (amount, noun) => `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A name without what two spellings of it may differ in. @param {string} name */
export const plainName = (name) =>
  name
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 1000) / 10}%`;

/** @param {string[]} names @param {"conjunction" | "disjunction"} [type] */
export const listed = (names, type = "conjunction") => LISTS[type].format(names);

/**
 * "lifeScience" as "Life Science".
 * @param {string} name
 */
export const titled = (name) =>
  name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/^./, (first) => first.toUpperCase());

/**
 * The two largest units, such as "1 day 2 hours".
 * @param {number} seconds
 */
export function duration(seconds) {
  let left = seconds;
  const words = UNITS.flatMap(([unit, length]) => {
    const whole = Math.floor(left / length);
    left %= length;
    return whole > 0 ? [count(whole, unit)] : [];
  });
  return words.slice(0, 2).join(" ") || "no time";
}

/** @param {number} amount */
const twoDigits = (amount) => String(Math.floor(amount)).padStart(2, "0");

/**
 * Game time, such as "Day 2, 03:10".
 * @param {number} seconds
 */
export const gameClock = (seconds) =>
  `Day ${Math.floor(seconds / 86_400) + 1}, ${twoDigits((seconds / 3600) % 24)}:${twoDigits((seconds / 60) % 60)}`;

/** @param {number} seconds */
export const countdown = (seconds) =>
  seconds < 3600 ? `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}` : duration(seconds);

const MOMENT = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {number} at */
export const moment = (at) => MOMENT.format(at);
