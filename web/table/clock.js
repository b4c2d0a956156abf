import { duration } from "../ui/words.js";

/**
 * Such as "2 hours left".
 * @param {View} view
 * @param {number} until
 */
export const timeLeft = (view, until) => {
  const left = until - (view.clock?.seconds ?? 0);
  return left > 0 ? `${duration(left)} left` : "over";
};
