/** In whole points, and never 0% or 100% for what is not certain. @param {number} chance */
export function roughly(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}
