/** @import {Message} from '../types.js' */

/**
 * Where in its line of text the move or word is that a fault quotes. If that is not found, it is the start of the line.
 * @param {string} line
 * @param {Message | null} fault
 */
export function faultPlace(line, fault) {
  for (const [, number, quoted] of (fault?.text.en ?? '').matchAll(/(?:(\d+)\.+ )?'([^'\s]+)'/g)) {
    // The same move may have been played earlier in the line.
    const from = number ? Math.max(0, line.search(new RegExp(`(?<![\\w-])${number}\\s*[.…]`))) : 0;
    const start = line.indexOf(quoted, from);
    if (start >= 0) return { start, end: start + quoted.length };
  }
  return { start: 0, end: 0 };
}
