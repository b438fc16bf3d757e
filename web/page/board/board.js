import { byId, fill, whenChanged } from '../dom.js';
import { beginsWith } from '../play/analyst.js';
import { arrows, kickTrail, pitch } from './drawings.js';
import { Layout } from './layout.js';
import { PromotionPicker } from './promotion.js';
import { sceneOf } from './scene.js';
import { Squares } from './squares.js';
import { Tokens } from './tokens.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */

/** Shows the table, and turns the squares that a player picks into steps. */
export class Board {
  element = byId('board');
  squares = new Squares(byId('squares'));
  tokens = new Tokens(byId('tokens'));
  layout = new Layout(0, 0, false);
  #picker = new PromotionPicker();
  /** @type {string | null} */
  #picked = null;
  #table;
  #analyst;

  /**
   * @param {Table} table
   * @param {Analyst} analyst
   */
  constructor(table, analyst) {
    this.#table = table;
    this.#analyst = analyst;
    const rebuild = whenChanged(
      () => [table.game.id, table.game.flipped],
      () => this.#build(),
    );
    const letGo = whenChanged(
      () => [table.position, table.steps.length, table.isUsersTurn, this.layout],
      () => {
        this.#picked = null;
        this.#picker.cancel();
      },
    );
    table.on('change', () => {
      rebuild();
      letGo();
      this.draw();
    });
    table.on('advice', () => this.#drawArrows());
  }

  get #scene() {
    return sceneOf(this.#table.position, this.#table.steps);
  }

  /** Once a turn has begun only the ball can move, or the piece that may return, so it stays in hand whatever is clicked. */
  get selected() {
    if (!this.#table.takesMoves) return null;
    const last = this.#table.steps.at(-1);
    return last ? (this.#scene.ball ?? last.to) : this.#picked;
  }

  /**
   * In squares from the top left corner.
   * @param {PointerEvent} event
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const x = ((clientX - left) / width) * this.layout.files;
    const y = ((clientY - top) / height) * this.layout.ranks;
    return { x, y, square: this.layout.squareAt(x, y) };
  }

  /** @param {string} square */
  canLift(square) {
    const { pieces, ball } = this.#scene;
    const { selected } = this;
    if (!ball && this.#table.steps.length > 0) return square === selected;
    // A king may castle by taking its own rook.
    if (this.#table.turn.next.some(({ from, to, kick }) => !kick && from === selected && to === square)) return false;
    const isOwn = pieces.some((piece) => piece.square === square && piece.side === this.#table.position.side);
    return this.#table.takesMoves && (isOwn || square === ball);
  }

  /** @param {string | null} square */
  select(square) {
    this.#picked = square;
    this.draw();
  }

  /**
   * A click or a key on a square: it picks a piece up, or puts the one in hand down.
   * @param {string} square
   */
  touch(square) {
    if (this.canLift(square)) this.select(square === this.#picked ? null : square);
    else if (this.selected) this.move(this.selected, square);
  }

  /**
   * An illegal move goes to the server like any other, and comes back with its explanation.
   * @param {string} from
   * @param {string} to
   */
  async move(from, to) {
    const table = this.#table;
    const kick = from === this.#scene.ball;
    const choices = table.turn.next.filter((step) => step.from === from && step.to === to);
    this.#picked = null;
    const mover = this.#scene.pieces.find(({ square }) => square === from);
    const step =
      mover && choices.length > 1 && choices.some(({ promotion }) => promotion)
        ? await this.#picker.choose(choices, table.variant, mover, this.layout)
        : (choices[0] ?? { from, to, kick });
    if (step) table.step(step);
    this.draw();
  }

  draw() {
    const { position, variant, turn, busy } = this.#table;
    const { selected, layout } = this;
    const scene = this.#scene;
    const targets = turn.next.filter((step) => step.from === selected);
    this.squares.mark(variant, position, scene, { selected, targets, canLift: (square) => this.canLift(square) });
    this.tokens.show(variant, scene, layout);
    const canKick = this.#table.takesMoves && turn.next.some((step) => step.kick);
    if (scene.ball) this.tokens.at(scene.ball)?.classList.toggle('kickable', canKick);
    this.element.classList.toggle('kicking', selected !== null && selected === scene.ball);
    this.element.setAttribute('aria-busy', String(busy));
    fill(byId('under'), ...(position.match ? pitch(layout, position.match) : []), ...kickTrail(layout, scene.trail));
    this.#drawArrows();
  }

  #build() {
    const { files, ranks, match } = this.#table.position;
    this.layout = new Layout(files, ranks, this.#table.game.flipped);
    document.body.style.setProperty('--files', String(files));
    document.body.style.setProperty('--ranks', String(ranks));
    this.element.classList.toggle('pitch', match !== null);
    for (const id of ['under', 'over', 'sketch']) byId(id).setAttribute('viewBox', `0 0 ${files} ${ranks}`);
    this.squares.build(this.layout);
    this.tokens.clear();
  }

  /** While a turn is being built, only the lines that begin with its steps are still advice. */
  #drawArrows() {
    const { hint, report } = this.#analyst;
    const made = this.#table.steps;
    const drawn = (hint ? [hint] : (report?.lines ?? [])).map(({ steps }, index) => {
      const rest = steps.slice(made.length, index === 0 ? undefined : made.length + 1);
      return beginsWith(steps, made) && arrows(this.layout, rest, index === 0 ? 'best' : 'other');
    });
    fill(byId('over'), ...drawn.reverse());
  }
}
