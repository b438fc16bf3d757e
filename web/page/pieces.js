// What the page knows of a piece comes from its variant's piece table.
import { html } from './dom.js';
import { say } from './language/language.js';

/** @import {PieceKind, Side, Variant} from './types.js' */

/** @type {Side[]} */
export const SIDES = ['white', 'black'];

/**
 * @param {Side} side
 * @returns {Side}
 */
export const otherSide = (side) => (side === 'white' ? 'black' : 'white');

/**
 * @param {Variant} variant
 * @param {string} letter
 */
export const kindOf = (variant, letter) =>
  /** @type {PieceKind} */ (variant.pieces.find((kind) => kind.letter === letter));

/**
 * @param {Variant} variant
 * @param {string} letter
 */
export const pieceName = (variant, letter) => say(kindOf(variant, letter).label);

/**
 * SAN with the present language's piece letters.
 * @param {Variant} variant
 * @param {string} san
 */
export const notation = (variant, san) =>
  san.replace(/O-O(-O)?|[A-Z]/g, (letter) => (kindOf(variant, letter) ? say(kindOf(variant, letter).letters) : letter));

/** @param {string} drawing Such as "white-knight" or "ball". */
export const picture = (drawing, alt = '') => html('img', { src: `pieces/${drawing}.svg`, alt, draggable: 'false' });

/**
 * A piece that has no drawing is shown as its letter.
 * @param {Variant} variant
 * @param {Side} side
 * @param {string} letter
 */
export function piecePicture(variant, side, letter, alt = '') {
  const drawing = kindOf(variant, letter).drawings[side];
  if (drawing) return picture(drawing, alt);
  return html('span', { class: `lettered ${side}`, role: 'img', 'aria-label': alt }, html('span', {}, letter));
}
