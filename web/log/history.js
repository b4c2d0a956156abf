/**
 * The changes that rewinds have taken back. Rewinding to a line that was itself taken back restores it, so the log is
 * read from its end.
 * @param {Line[]} log
 */
export function takenBack(log) {
  const gone = new Set();
  let counts = Infinity;
  for (const line of log.toReversed()) {
    if (line.seq > counts) gone.add(line.seq);
    else if (line.toSeq !== undefined) counts = line.toSeq;
  }
  return (/** @type {Line} */ line) => !line.table && gone.has(line.seq);
}
