// Games, moves, scores and times as text.
import { notation, t } from '../language/language.js';

/** @import {Game} from '../game/game.js' */
/** @import {Move, Result, Score, Side} from '../types.js' */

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

/** @param {string} name */
export const variantTitle = (name) => t(`variant.${name}`, {}, name);

/** @param {Result} result */
export const resultSigns = (result) => result.replaceAll('1/2', '½').replace('-', '–');

/**
 * @param {Game} game
 * @param {Side} side
 */
export function playerName(game, side) {
  const engine = game.play?.engine;
  if (engine) return side === engine ? 'Gambeta' : t('you');
  return game.tag(side) || t(side);
}

/** @param {Move} move */
export const moveNumber = ({ number, side }) => `${number}${side === 'white' ? '.' : '…'}`;

/** @param {Move} move */
export const numberedMove = (move) => `${moveNumber(move)} ${notation(move.san)}`;

/** @param {number} centipawns */
export function pawns(centipawns, decimals = 2) {
  const size = (Math.abs(centipawns) / 100).toFixed(decimals);
  return Number(size) === 0 ? size : `${centipawns > 0 ? '+' : '−'}${size}`;
}

/** @param {Score} score */
export function scoreText({ cp = 0, mate, points }, decimals = 2) {
  if (mate === 0 || Math.abs(cp) >= WON) return resultSigns(points > 0.5 ? '1-0' : '0-1');
  return mate ? `#${mate}`.replace('-', '−') : pawns(cp, decimals);
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  if (milliseconds < 10_000) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
