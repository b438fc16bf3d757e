import { button, byId, fill, html } from '../dom.js';
import { t } from '../language/language.js';
import { pieceName, piecePicture } from '../pieces.js';

/** @import {Layout} from './layout.js' */
/** @import {Piece, Step, Variant} from '../types.js' */

/** A column of pieces that hangs from the promotion square. */
export class PromotionPicker {
  #element = byId('promotion');
  /** @type {(step: Step | null) => void} */
  #answer = () => {};
  #pressed = false;

  constructor() {
    // The tap that opens the picker is followed by a click at the same spot, which must not choose.
    const dropStrayClick = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 0 && !this.#pressed) event.stopPropagation();
    };
    this.#element.addEventListener('click', dropStrayClick, { capture: true });
    this.#element.addEventListener('pointerdown', (event) => {
      event.stopPropagation();
      this.#pressed = true;
      if (event.target === this.#element) this.cancel();
    });
    this.#element.addEventListener('keydown', (event) => {
      event.stopPropagation();
      if (event.key === 'Escape') this.cancel();
      const buttons = [...this.#element.querySelectorAll('button')];
      const at = buttons.findIndex((choice) => choice === document.activeElement);
      const down = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
      if (down === 0) return;
      event.preventDefault();
      buttons[at + (this.#element.querySelector('.upward') ? -down : down)]?.focus();
    });
  }

  cancel() {
    this.#answer(null);
  }

  /**
   * @param {Step[]} choices
   * @param {Variant} variant
   * @param {Piece} mover It is offered last, if it may stay as it is.
   * @param {Layout} layout
   * @returns {Promise<Step | null>}
   */
  async choose(choices, variant, mover, layout) {
    const { side } = mover;
    const order = variant.promotions + mover.letter;
    const { x, y } = layout.place(choices[0].to);
    const focused = document.activeElement;
    const buttons = choices
      .map((step) => ({ step, letter: step.promotion ?? mover.letter }))
      .sort((a, b) => order.indexOf(a.letter) - order.indexOf(b.letter))
      .map(({ step, letter }) =>
        button(
          { title: pieceName(variant, letter) },
          () => this.#answer(step),
          piecePicture(variant, side, letter, pieceName(variant, letter)),
        ),
      );
    const column = html(
      'div',
      { role: 'group', 'aria-label': t('promoteTo'), class: y >= layout.ranks / 2 && 'upward' },
      ...buttons,
    );
    column.style.setProperty('--x', String(x));
    fill(this.#element, column);
    this.#element.hidden = false;
    this.#pressed = false;
    buttons[0].focus();

    const choice = await new Promise((resolve) => (this.#answer = resolve));
    this.#element.hidden = true;
    if (focused instanceof HTMLElement) focused.focus();
    return choice;
  }
}
