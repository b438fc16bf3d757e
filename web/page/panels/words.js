// Games, moves, scores and times as text.
import { say, t } from '../language/language.js';
import { notation, otherSide } from '../pieces.js';

/** @import {Game} from '../game/game.js' */
/** @import {Move, Result, Score, Side, Variant} from '../types.js' */

/** @type {Record<number, string>} PGN's annotation glyphs. */
export const MARK_SIGNS = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  10: '=',
  13: '∞',
  14: '+=',
  15: '=+',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
};

/** Past this, the search has found a win that is no mate. */
const WON = 20_000;

/** @param {Score} score */
export const isWon = ({ cp = 0 }) => Math.abs(cp) >= WON;

/**
 * Two files may each have a game of one name.
 * @param {Variant[]} variants
 * @param {Game} game
 */
export const variantOf = (variants, game) =>
  variants.find(({ name, definition }) => name === game.variant && definition === game.definition);

/** @type {(variants: Variant[], game: Game, title?: string) => string} */
export function variantTitle(variants, game, title) {
  const variant = game.rulebook?.variant ?? variantOf(variants, game);
  return variant ? say(variant.label) : title || game.variant;
}

/** @param {Result} result */
export const resultSigns = (result) => result.replaceAll('1/2', '½').replace('-', '–');

/** @type {(variant: Variant | undefined, result: Result) => string} */
export const resultWords = (variant, result) =>
  t(variant?.hasScore && result === '1/2-1/2' ? 'result.level' : `result.${result}`);

/**
 * In a game with goals, "1–0" would read as a score.
 * @type {typeof resultWords}
 */
export const resultText = (variant, result) => (variant?.hasScore ? resultWords(variant, result) : resultSigns(result));

/**
 * The one side that is played here, if there is one and it is known.
 * @param {Game} game
 */
export const userSide = ({ play, company }) => (play?.engine ? otherSide(play.engine) : company.ownSide);

/**
 * @param {Game} game
 * @param {Side} side
 */
export function playerName(game, side) {
  if (side === game.play?.engine) return 'Gambeta';
  return side === userSide(game) ? t('you') : game.tag(side) || t(side);
}

/** @param {Game} game */
export const pairing = (game) => `${playerName(game, 'white')} – ${playerName(game, 'black')}`;

/** @param {Move} move */
export const moveNumber = ({ number, side }) => `${number}${side === 'white' ? '.' : '…'}`;

/** @type {(variant: Variant, move: Move) => string} */
export const numberedMove = (variant, move) => `${moveNumber(move)} ${notation(variant, move.san)}`;

/** @param {number} centipawns */
export function pawns(centipawns, decimals = 2) {
  const size = (Math.abs(centipawns) / 100).toFixed(decimals);
  return Number(size) === 0 ? size : `${centipawns > 0 ? '+' : '−'}${size}`;
}

/** @param {Score} score */
export function scoreText({ cp = 0, mate, points }, decimals = 2) {
  if (mate === 0 || isWon({ cp, points })) return points > 0.5 ? '+−' : '−+';
  return mate ? `#${mate}`.replace('-', '−') : pawns(cp, decimals);
}

/** @param {number} left In milliseconds. */
export function clockText(left) {
  const milliseconds = Math.max(0, left);
  if (milliseconds < 10_000) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
