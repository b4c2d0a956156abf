/**
 * Folds levels in a row that share a script into one band.
 * @param {Sf1e.Ritual["scripts"]} scripts
 */
export function bandsOf(scripts) {
  /** @type {Sf1e.Band[]} */
  const bands = [];
  for (const { level, variant, steps } of scripts) {
    const band = bands.findLast((one) => one.variant === variant);
    if (band?.to === level - 1 && JSON.stringify(band.steps) === JSON.stringify(steps)) band.to = level;
    else bands.push({ from: level, to: level, variant, steps });
  }
  return bands;
}

/** @param {Sf1e.Band[]} bands @returns {Sf1e.Ritual["scripts"]} */
export const scriptsOf = (bands) =>
  bands
    .flatMap(({ from, to, variant, steps }) =>
      Array.from({ length: to - from + 1 }, (_, index) => ({ level: from + index, variant, steps })),
    )
    .sort((a, b) => a.level - b.level);
