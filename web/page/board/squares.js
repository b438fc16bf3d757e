import { fill, html } from '../dom.js';
import { t } from '../language/language.js';
import { SIDES, pieceName } from '../pieces.js';

/** @import {Layout} from './layout.js' */
/** @import {Scene} from './scene.js' */
/** @import {Piece, Position, Step, Variant} from '../types.js' */

/**
 * @param {Variant} variant
 * @param {Piece} piece
 */
export function describe(variant, { side, letter, shielded, transparent, frozen, pacified, power }) {
  const words = [t('pieceOf', { piece: pieceName(variant, letter), side: t(side) })];
  if (shielded) words.push(t('shielded'));
  if (transparent) words.push(t('transparent'));
  if (frozen) words.push(t('frozen'));
  if (pacified) words.push(t('pacified'));
  if (power) words.push(t('movesAs', { piece: pieceName(variant, power) }));
  return words;
}

/** The grid under the pieces. It carries the marks, and is what a keyboard and a screen reader work with. */
export class Squares {
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {Layout} layout */
  build(layout) {
    this.cells.clear();
    const cellAt = (/** @type {number} */ x, /** @type {number} */ y) => {
      const square = layout.squareAt(x, y) ?? '';
      const isLight = (square.charCodeAt(0) + Number(square.slice(1))) % 2 === 1;
      const isLastRow = y === layout.ranks - 1;
      const cell = html(
        'div',
        {
          role: 'gridcell',
          class: `square ${isLight ? 'light' : 'dark'}`,
          'data-square': square,
          tabindex: x === 0 && isLastRow ? 0 : -1,
        },
        x === 0 && html('span', { class: 'rank', 'aria-hidden': 'true' }, square.slice(1)),
        isLastRow && html('span', { class: 'file', 'aria-hidden': 'true' }, square[0]),
      );
      this.cells.set(square, cell);
      return cell;
    };
    const rowAt = (/** @type {number} */ y) =>
      html('div', { role: 'row' }, ...Array.from({ length: layout.files }, (_, x) => cellAt(x, y)));
    fill(this.element, ...Array.from({ length: layout.ranks }, (_, y) => rowAt(y)));
  }

  /**
   * @param {Variant} variant
   * @param {Position} position
   * @param {Scene} scene
   * @param {{selected: string | null, targets: Step[], canLift: (square: string) => boolean}} hand
   */
  mark(variant, position, scene, { selected, targets, canLift }) {
    const goals = Object.values(position.match?.goals ?? {});
    for (const [square, cell] of this.cells) {
      const piece = scene.pieces.find((candidate) => candidate.square === square);
      const target = targets.find((step) => step.to === square);
      const flags = SIDES.filter((side) => position.aims[side].flags.includes(square));
      const marks = {
        flag: flags.length > 0,
        last: scene.trail.some(({ from, to, kick }) => !kick && (from === square || to === square)),
        check: square === position.check && piece,
        goal: goals.includes(square),
        selected: square === selected,
        target,
        occupied: piece,
        movable: canLift(square),
      };
      for (const [name, isOn] of Object.entries(marks)) cell.classList.toggle(name, Boolean(isOn));

      const words = [square, ...(piece ? describe(variant, piece) : [])];
      if (square === scene.ball) words.push(t('ball'));
      if (marks.goal) words.push(t('goalSquare'));
      words.push(...flags.map((side) => t(`flagSquare.${side}`)));
      if (target) words.push(t('legalTarget'));
      cell.setAttribute('aria-label', words.join(', '));
      cell.setAttribute('aria-selected', String(marks.selected));
    }
  }

  /** @param {string} square */
  focus(square) {
    for (const [name, cell] of this.cells) cell.tabIndex = name === square ? 0 : -1;
    this.cells.get(square)?.focus();
  }
}
