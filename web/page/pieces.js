import { html } from './dom.js';

/** @import {Side} from './types.js' */

/** @type {Record<string, string>} */
export const KINDS = {
  P: 'pawn',
  N: 'knight',
  B: 'bishop',
  R: 'rook',
  Q: 'queen',
  K: 'king',
  G: 'guard',
  A: 'angel',
  J: 'joker',
};

/** @type {Side[]} */
export const SIDES = ['white', 'black'];

/**
 * @param {Side} side
 * @returns {Side}
 */
export const otherSide = (side) => (side === 'white' ? 'black' : 'white');

/**
 * @param {Side} side
 * @param {string} letter
 */
export const drawingOf = (side, letter) => `${side}-${KINDS[letter]}`;

/** @param {string} drawing Such as "white-knight" or "ball". */
export const picture = (drawing, alt = '') => html('img', { src: `pieces/${drawing}.svg`, alt, draggable: 'false' });
