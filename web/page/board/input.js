import { Layout } from './layout.js';

/** @import {Board} from './board.js' */

/** In squares: a press that moves less is a click. */
const DRAG_START = 0.15;

/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Clicks and drags, by mouse, pen or finger.
 * @param {Board} board
 */
export function takePointer(board) {
  const { element } = board;
  /** @type {{from: string, start: {x: number, y: number}, wasSelected: boolean, token?: HTMLElement} | null} */
  let press = null;

  /** @param {string | null} square */
  function hover(square) {
    for (const [name, cell] of board.squares.cells) cell.classList.toggle('hover', name === square);
  }

  /** @param {string | null} square */
  function release(square) {
    if (!press) return;
    const { from, wasSelected, token } = press;
    press = null;
    hover(null);
    if (square && square !== from) board.move(from, square);
    else board.select(square && !(wasSelected && !token) ? from : null);
    // Reading the layout puts a dropped piece on its square before sliding is allowed again.
    token?.getBoundingClientRect();
    token?.classList.remove('dragged');
  }

  // The board takes the focus by keyboard only, so that after a click the arrow keys still step through the moves.
  element.addEventListener('mousedown', (event) => {
    event.preventDefault();
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.closest('#promotion')) focused.blur();
  });
  element.addEventListener('pointerdown', (event) => {
    const { x, y, square } = board.pointAt(event);
    if (event.button !== 0 || !event.isPrimary || !square || !board.canLift(square)) return;
    press = { from: square, start: { x, y }, wasSelected: board.selected === square };
    board.select(square);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => {
    if (!press || !event.isPrimary) return;
    const { x, y, square } = board.pointAt(event);
    if (Math.hypot(x - press.start.x, y - press.start.y) > DRAG_START) press.token ??= board.tokens.at(press.from);
    if (!press.token) return;
    press.token.classList.add('dragged');
    Layout.put(press.token, { x: x - 0.5, y: y - 0.5 });
    hover(square);
  });
  // A target counts when the finger lifts, so that scrolling the page across the board plays nothing.
  element.addEventListener('pointerup', (event) => {
    const { square } = board.pointAt(event);
    if (event.button !== 0 || !event.isPrimary) return;
    if (press) release(square);
    else if (square && event.target instanceof Element && event.target.closest('.square')) board.touch(square);
  });
  element.addEventListener('pointercancel', () => release(null));
}

/**
 * With the focus on the board, the arrow keys move it, Enter or Space picks and puts, and Escape lets go.
 * @param {Board} board
 */
export function takeKeys(board) {
  board.squares.element.addEventListener('keydown', (event) => {
    const square = /** @type {HTMLElement} */ (event.target).dataset.square ?? '';
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROW_KEYS) {
      const { x, y } = board.layout.place(square);
      const [right, down] = ARROW_KEYS[event.key];
      board.squares.focus(board.layout.squareAt(x + right, y + down) ?? square);
    } else if (event.key === 'Enter' || event.key === ' ') {
      board.touch(square);
    } else if (event.key === 'Escape') {
      board.select(null);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });
}
