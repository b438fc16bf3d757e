/** @import {Side} from '../types.js' */
/** @import {Game} from './game.js' */

/** An inaccuracy, a mistake and a blunder, as PGN numbers them. */
export const FAULTS = [6, 2, 4];

/**
 * How a side played, with the count of each of FAULTS. Null until it has moved and the review is complete.
 * @param {Game} game
 * @param {Side} side
 */
export function summaryOf({ mainLine }, side) {
  const reviews = mainLine.filter(({ move }) => move?.side === side).map(({ review }) => review);
  if (reviews.length === 0 || mainLine.some(({ review }) => review?.accuracy === undefined)) return null;
  return {
    accuracy: Math.round(reviews.reduce((sum, review) => sum + (review?.accuracy ?? 0), 0) / reviews.length),
    counts: FAULTS.map((mark) => reviews.filter((review) => review?.mark === mark).length),
  };
}
