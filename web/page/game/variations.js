// Promoting and deleting variations.

/** @import {Game} from './game.js' */
/** @import {Ply} from './tree.js' */

/**
 * The first move of the innermost variation that holds the position on show, and the position before it.
 * @param {Game} game
 */
export function variationOnShow({ cursor, head }) {
  const first = cursor.path().findLast((ply) => ply.parent === head || ply.parent?.children[0] !== ply);
  return first?.parent ? { first, parent: first.parent } : null;
}

/** @type {(game: Game, ply: Ply) => boolean} */
const isOnMainLine = (game, ply) => ply === game.root || game.mainLine.includes(ply);

/**
 * The best place among its rivals that a variation can take. What was played here stays the main line.
 * @param {Game} game
 * @param {Ply} parent
 */
const topPlace = (game, parent) => (game.play && parent !== game.head && isOnMainLine(game, parent) ? 1 : 0);

/** @param {Game} game */
export function canPromote(game) {
  const variation = variationOnShow(game);
  if (!variation) return false;
  const { first, parent } = variation;
  return parent.children.indexOf(first) > topPlace(game, parent) || (parent === game.head && !game.play);
}

/** @param {string[]} comments */
const joined = (...comments) => comments.filter(Boolean).join(' ');

/** @param {Game} game */
export function promote(game) {
  const variation = variationOnShow(game);
  if (!variation) return game.cursor;
  const { first, parent } = variation;
  const place = topPlace(game, parent);
  if (!game.play && isOnMainLine(game, parent)) {
    for (const ply of [first, ...first.sequel()]) ply.isTried = false;
  }
  if (place === 0) {
    // Only a variation has comments outside its moves.
    parent.comment = joined(parent.comment, first.preface);
    first.end().comment = joined(first.end().comment, first.afterword);
    first.preface = first.afterword = '';
  }
  first.place(place);
  return game.cursor;
}

/** @param {Game} game */
export function deleteVariation(game) {
  const variation = variationOnShow(game);
  variation?.first.remove();
  return variation?.parent ?? game.cursor;
}
