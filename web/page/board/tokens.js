import { html } from '../dom.js';
import { kindOf, picture, piecePicture } from '../pieces.js';
import { Layout } from './layout.js';

/** @import {Scene} from './scene.js' */
/** @import {Piece, Variant} from '../types.js' */

/**
 * @param {HTMLElement} token
 * @param {Variant} variant
 * @param {Piece} piece
 */
function decorate(token, variant, { side, letter, shielded, transparent, frozen, pacified, power }) {
  token.classList.toggle('shielded', shielded);
  token.classList.toggle('transparent', transparent);
  token.classList.toggle('frozen', frozen);
  token.classList.toggle('pacified', pacified);
  const wanted = kindOf(variant, letter).imitates ? (power ?? '') : undefined;
  if (token.dataset.power === wanted) return;
  token.dataset.power = wanted;
  token.querySelector('.badge')?.remove();
  token.append(html('span', { class: power ? 'badge' : 'badge none' }, power && piecePicture(variant, side, power)));
}

/** The pieces and the ball. Each keeps its element from one position to the next, so that it slides. */
export class Tokens {
  /** @type {Map<string, HTMLElement>} */
  #bySquare = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {string} square */
  at(square) {
    return this.#bySquare.get(square);
  }

  clear() {
    this.#bySquare.clear();
    this.element.replaceChildren();
  }

  /**
   * @param {Variant} variant
   * @param {Scene} scene
   * @param {Layout} layout
   */
  show(variant, { pieces, ball }, layout) {
    const wanted = new Map(
      pieces.map((piece) => [piece.square, `${piece.side}-${kindOf(variant, piece.letter).name}`]),
    );
    if (ball) wanted.set(ball, 'ball');

    const loose = new Map(
      [...this.#bySquare].filter(([square, token]) => wanted.get(square) !== token.dataset.drawing),
    );
    for (const square of loose.keys()) this.#bySquare.delete(square);
    for (const [square, drawing] of wanted) {
      const piece = pieces.find((candidate) => candidate.square === square);
      const token =
        this.at(square) ??
        takeNearest(loose, drawing, square, layout) ??
        this.#create(drawing, piece ? piecePicture(variant, piece.side, piece.letter) : picture(drawing));
      token.dataset.at = square;
      Layout.put(token, layout.place(square));
      this.#bySquare.set(square, token);
    }
    for (const token of loose.values()) {
      delete token.dataset.at;
      token.animate({ opacity: 0 }, 160).onfinish = () => token.remove();
    }
    for (const piece of pieces) decorate(/** @type {HTMLElement} */ (this.at(piece.square)), variant, piece);
  }

  /**
   * @param {string} drawing
   * @param {HTMLElement} figure
   */
  #create(drawing, figure) {
    return this.element.appendChild(html('div', { class: 'token', 'data-drawing': drawing }, figure));
  }
}

/**
 * @param {Map<string, HTMLElement>} loose
 * @param {string} drawing
 * @param {string} square
 * @param {Layout} layout
 */
function takeNearest(loose, drawing, square, layout) {
  const { x, y } = layout.place(square);
  const distance = (/** @type {string} */ from) => Math.hypot(layout.place(from).x - x, layout.place(from).y - y);
  const [nearest] = [...loose]
    .filter(([, token]) => token.dataset.drawing === drawing)
    .sort(([a], [b]) => distance(a) - distance(b));
  if (nearest) loose.delete(nearest[0]);
  return nearest?.[1];
}
