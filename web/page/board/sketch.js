import { byId, fill, svg } from '../dom.js';
import { shapesOf, withShapeToggled } from '../game/comments.js';
import { arrows } from './drawings.js';

/** @import {Shape} from '../game/comments.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Board} from './board.js' */

/** @param {PointerEvent} event */
const colourByKeys = ({ shiftKey, altKey }) => (altKey ? (shiftKey ? 'Y' : 'B') : shiftKey ? 'R' : 'G');

/** The player's own arrows and circles, drawn with the right button, or with a pen from the Notes tab. */
export class Sketch {
  /** @type {string | null} A colour. While there is one, the board takes no moves. */
  pen = null;
  /** @type {Shape | null} */
  #stroke = null;
  #table;
  #board;

  /**
   * @param {Table} table
   * @param {Board} board
   */
  constructor(table, board) {
    this.#table = table;
    this.#board = board;
    const { element } = board;
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('pointerdown', (event) => this.#begin(event), true);
    element.addEventListener('pointermove', (event) => this.#follow(event), true);
    element.addEventListener('pointerup', (event) => this.#end(event), true);
    element.addEventListener('pointercancel', () => (this.#stroke = null));
    table.on('change', () => this.#draw());
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const { square } = this.#board.pointAt(event);
    if (!square || !event.isPrimary || !(event.button === 2 || (this.pen && event.button === 0))) return;
    event.stopImmediatePropagation();
    this.#board.element.setPointerCapture(event.pointerId);
    this.#stroke = { colour: this.pen ?? colourByKeys(event), from: square, to: square };
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (!this.#stroke) return;
    this.#stroke.to = this.#board.pointAt(event).square ?? this.#stroke.to;
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    event.stopImmediatePropagation();
    this.#follow(event);
    this.#stroke = null;
    const ply = this.#table.game.cursor;
    this.#table.edit(() => (ply.comment = withShapeToggled(ply.comment, stroke)));
  }

  #draw() {
    const { layout, squares } = this.#board;
    const shapes = [...shapesOf(this.#table.game.cursor.comment), ...(this.#stroke ? [this.#stroke] : [])];
    const drawn = shapes
      .filter(({ from, to }) => squares.cells.has(from) && squares.cells.has(to))
      .map(({ colour, from, to }) => {
        const { x, y } = layout.place(from);
        const circle = from === to && svg('circle', { cx: x + 0.5, cy: y + 0.5, r: 0.45 });
        return svg('g', { class: `colour-${colour}` }, circle || arrows(layout, [{ from, to }], 'best'));
      });
    fill(byId('sketch'), ...drawn);
  }
}
