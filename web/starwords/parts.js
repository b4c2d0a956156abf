/** @param {View} view */
export const game = (view) => /** @type {StarWords.Parts} */ (view);

/** @param {Character} character */
export const sheetOf = (character) => /** @type {StarWords.Sheet} */ (character);

export const KINDS = ["star", "sun", "moon"];

/** @param {string} source */
export const kindOf = (source) => source.slice(0, -1);

/**
 * The word tables, of all sources or of one kind.
 * @param {View} view
 */
export const tables = (view, kind = "") => game(view)["library/words"].filter(({ source }) => source.startsWith(kind));

/**
 * @param {View} view
 * @param {string} source
 */
export const wordsOf = (view, source) => tables(view, source)[0];
